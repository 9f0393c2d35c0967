package io.fabwatch.core.text;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;

/** Bounds on users' text, and its safe display. */
public final class Texts {
  /** The longest line that is kept whole. */
  public static final int LINE_LIMIT = 64 * 1024;

  public static final String CUT_MARK = " [cut]";

  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\\t\\n]]");

  private Texts() {}

  public static String cut(String text, int limit) {
    if (text.length() <= limit) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit;
    return text.substring(0, end) + CUT_MARK;
  }

  /** Spells out control characters, which a terminal would obey, as JSON would read them. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(
            found ->
                found
                    .group()
                    .chars()
                    .mapToObj(unit -> String.format("\\\\u%04x", unit))
                    .collect(joining()));
  }
}
