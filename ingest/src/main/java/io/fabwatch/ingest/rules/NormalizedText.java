package io.fabwatch.ingest.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * Text as the prefilter sees it: in lower case, with each number as {@code 0} and each stretch of
 * white space as one blank. So {@code :\d+:\d+\]} is a plain word to it, and a rare one.
 */
final class NormalizedText {
  /** Stands for every control character, and all beyond ASCII. No word holds it. */
  static final char FOREIGN = 127;

  private static final char[] ASCII = new char[128];

  static {
    for (char c = 0; c < ASCII.length; c++) {
      ASCII[c] =
          Character.isDigit(c)
              ? '0'
              : c >= '\t' && c <= '\r' ? ' ' : c < ' ' ? FOREIGN : Character.toLowerCase(c);
    }
  }

  private NormalizedText() {}

  static char of(char c) {
    return c < ASCII.length ? ASCII[c] : FOREIGN;
  }

  /** Whether a run of this folded character counts as one. */
  static boolean runs(char folded) {
    return folded == '0' || folded == ' ';
  }

  static String of(String text) {
    byte[] folded = new byte[text.length()];
    int length = 0;
    char last = FOREIGN;
    for (int i = 0; i < text.length(); i++) {
      char c = of(text.charAt(i));
      folded[length] = (byte) c;
      length += c != last || !runs(c) ? 1 : 0;
      last = c;
    }
    return new String(folded, 0, length, ISO_8859_1);
  }

  /** Two folded texts as one. */
  static String join(String left, String right) {
    boolean merges =
        !right.isEmpty() && runs(right.charAt(0)) && left.endsWith(right.substring(0, 1));
    return left.concat(merges ? right.substring(1) : right);
  }
}
