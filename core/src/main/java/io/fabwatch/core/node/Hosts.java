package io.fabwatch.core.node;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Host names compare without case or domain. */
public final class Hosts {
  private static final int NAME_LIMIT = 253;
  private static final Pattern ADDRESS =
      Pattern.compile("\\d{1,3}(?:\\.\\d{1,3}){3}|[0-9a-f]{0,4}:[0-9a-f:.]{2,40}");

  private Hosts() {}

  /** The short, lower-case name; an address unchanged; null for text that is neither. */
  public static @Nullable String canonical(@Nullable String text) {
    if (text == null) {
      return null;
    }
    String host = text.strip().toLowerCase(Locale.ROOT);
    int domain = host.indexOf('.');
    if ((domain >= 0 || host.indexOf(':') >= 0) && ADDRESS.matcher(host).matches()) {
      return host;
    }
    if (!isName(host)) {
      return null;
    }
    return domain < 0 ? host : host.substring(0, domain);
  }

  private static boolean isName(String host) {
    for (int i = 0; i < host.length(); i++) {
      char c = host.charAt(i);
      boolean word = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
      if (!word && (i == 0 || (c != '.' && c != '-'))) {
        return false;
      }
    }
    return !host.isEmpty() && host.length() <= NAME_LIMIT;
  }
}
