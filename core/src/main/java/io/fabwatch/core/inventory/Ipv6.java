package io.fabwatch.core.inventory;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads IPv6 addresses and GIDs, however they are abbreviated. It never looks a name up. */
public final class Ipv6 {
  private static final Pattern LITERAL = Pattern.compile("\\p{XDigit}*:[\\p{XDigit}:.]+");

  private Ipv6() {}

  /** Eight groups with no leading zeros, or the dotted form of a mapped IPv4 address. */
  public static Optional<String> spell(String text) {
    try {
      return LITERAL.matcher(text).matches()
          ? Optional.of(InetAddress.getByName("[" + text + "]").getHostAddress())
          : Optional.empty();
    } catch (UnknownHostException malformed) {
      return Optional.empty();
    }
  }
}
