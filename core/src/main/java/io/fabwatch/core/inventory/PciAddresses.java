package io.fabwatch.core.inventory;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One spelling for a PCI address, with or without its domain, or inside an interface's name. */
final class PciAddresses {
  private static final Pattern ADDRESS =
      Pattern.compile("(?:(\\p{XDigit}{4,8}):)?(\\p{XDigit}{2}):(\\p{XDigit}{2})\\.([0-7])");

  /** As in ibp94s0 or enP2p1s0f1np1, whose numbers are decimal. */
  private static final Pattern INTERFACE =
      Pattern.compile(
          "(?:en|ib)(?:P(\\d{1,5}))?p(\\d{1,3})s(\\d{1,2})(?:f(\\d))?(?:np\\d+|d\\d+)?");

  private PciAddresses() {}

  static Optional<String> spell(String text) {
    Matcher address = ADDRESS.matcher(text);
    if (address.matches()) {
      return Optional.of(spell(address, 16));
    }
    Matcher named = INTERFACE.matcher(text);
    return named.matches() ? Optional.of(spell(named, 10)) : Optional.empty();
  }

  private static String spell(Matcher parts, int radix) {
    return hex(parts.group(1), radix)
        + ":"
        + hex(parts.group(2), radix)
        + ":"
        + hex(parts.group(3), radix)
        + "."
        + hex(parts.group(4), radix);
  }

  private static String hex(@Nullable String digits, int radix) {
    return Long.toHexString(Long.parseLong(requireNonNullElse(digits, "0"), radix));
  }
}
