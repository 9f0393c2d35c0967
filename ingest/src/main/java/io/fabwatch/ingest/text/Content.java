package io.fabwatch.ingest.text;

import java.util.Arrays;

/** What the start of a file looks like. */
public enum Content {
  TEXT,
  /** It may yet be a log, since a job can print garbage before its errors. */
  BINARY,
  /** Never a log, although a library holds the text of all its error messages. */
  PROGRAM;

  /** How much of a file's start {@link #of} wants to see. */
  static final int SAMPLE = 8192;

  private static final byte[] ELF = {0x7f, 'E', 'L', 'F'};

  /** Of random bytes, about 9 in 100 are control characters that no terminal program prints. */
  private static final double MOST_CONTROLS = 0.02;

  static Content of(byte[] start, Encoding encoding) {
    if (Arrays.equals(ELF, Arrays.copyOf(start, ELF.length))) {
      return PROGRAM;
    }
    int characters = 0;
    int controls = 0;
    for (int at = 0; at + encoding.width <= start.length; at += encoding.width) {
      int unit = encoding.unit(start, at);
      // Truncating a log under its writer leaves a run of NULs, so they count for neither side.
      characters += unit == 0 ? 0 : 1;
      controls += isUnusualControl(unit) ? 1 : 0;
    }
    return controls > 1 && controls > MOST_CONTROLS * characters ? BINARY : TEXT;
  }

  /** From the bell to shift-in, and escape, are what progress bars and colours are made of. */
  private static boolean isUnusualControl(int unit) {
    return (unit > 0 && unit < 0x07)
        || (unit > 0x0f && unit < 0x20 && unit != 0x1b)
        || unit == 0x7f;
  }
}
