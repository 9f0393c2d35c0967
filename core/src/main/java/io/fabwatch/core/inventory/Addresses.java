package io.fabwatch.core.inventory;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One spelling for each address, however a log or an inventory writes it. */
final class Addresses {
  static final List<String> ATTRIBUTES = List.of("nic_address", "lid", "ip", "gid");

  private static final Pattern NUMBER = Pattern.compile("0x\\p{XDigit}{1,16}|\\d{1,19}");
  private static final Pattern IPV4 =
      Pattern.compile("(?:[0:]+ffff:)?(\\d{1,3}(?:\\.\\d{1,3}){3})");
  private static final Pattern IPV6 = Pattern.compile("\\p{XDigit}{0,4}(?::\\p{XDigit}{0,4}){2,7}");

  private Addresses() {}

  /** The addresses of a NIC. */
  static Stream<String> of(Map<String, String> attributes) {
    return ATTRIBUTES.stream()
        .flatMap(
            attribute ->
                Stream.of(attributes.getOrDefault(attribute, "").split(","))
                    .flatMap(
                        text -> spell(text, attribute.equals("lid") ? "lid" : "nic").stream()));
  }

  /**
   * Empty for a host name. {@code numberIs} says whether a bare number is a {@code lid} or a {@code
   * nic}.
   */
  static Optional<String> spell(String address, String numberIs) {
    String text = address.strip().toLowerCase(Locale.ROOT).replaceFirst("[%@/].*", "");
    if (NUMBER.matcher(text).matches()) {
      BigInteger number =
          text.startsWith("0x") ? new BigInteger(text.substring(2), 16) : new BigInteger(text);
      return Optional.of(numberIs.equals("lid") ? "LID " + number : "NIC 0x" + number.toString(16));
    }
    Matcher ipv4 = IPV4.matcher(text);
    if (ipv4.matches()) {
      return Optional.of(ipv4.group(1));
    }
    return IPV6.matcher(text).matches()
        ? Optional.of(Ipv6.spell(text).orElse(text))
        : Optional.empty();
  }
}
