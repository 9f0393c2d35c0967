package io.fabwatch.ingest.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;

/** The encodings in which logs and tables reach us. */
public enum Encoding {
  /** UTF-8, or Windows-1252 (a superset of Latin-1) for a line that is not valid UTF-8. */
  BYTES(UTF_8, 1),
  UTF_16_LITTLE(UTF_16LE, 2),
  UTF_16_BIG(UTF_16BE, 2);

  /** How much of a file's start {@link #of} wants to see. */
  public static final int SAMPLE = 256;

  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final Charset charset;
  final int width;

  Encoding(Charset charset, int width) {
    this.charset = charset;
    this.width = width;
  }

  /** By the byte order mark, or else by the zero that UTF-16 puts in every other byte. */
  public static Encoding of(byte[] start) {
    if (start.length >= 2 && start[0] == (byte) 0xFF && start[1] == (byte) 0xFE) {
      return UTF_16_LITTLE;
    }
    if (start.length >= 2 && start[0] == (byte) 0xFE && start[1] == (byte) 0xFF) {
      return UTF_16_BIG;
    }
    int[] zeros = new int[2];
    for (int i = 0; i < start.length; i++) {
      zeros[i % 2] += start[i] == 0 ? 1 : 0;
    }
    int most = start.length * 2 / 5;
    return zeros[1] - zeros[0] > most
        ? UTF_16_LITTLE
        : zeros[0] - zeros[1] > most ? UTF_16_BIG : BYTES;
  }

  public String decode(byte[] bytes, int from, int length) {
    String text = new String(bytes, from, length, charset);
    if (this == BYTES && text.indexOf('\uFFFD') >= 0 && looksWindows(text, bytes, from, length)) {
      text = new String(bytes, from, length, WINDOWS);
    }
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** Text with any well-formed wide character is UTF-8 that was damaged or cut. */
  private static boolean looksWindows(String text, byte[] bytes, int from, int length) {
    byte[] again = text.getBytes(UTF_8);
    return text.chars().allMatch(c -> c < 0x80 || c == 0xFFFD)
        && !Arrays.equals(again, 0, again.length, bytes, from, from + length);
  }

  /** The code unit that starts at {@code at}. */
  int unit(byte[] bytes, int at) {
    return switch (this) {
      case BYTES -> bytes[at] & 0xFF;
      case UTF_16_LITTLE -> (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8;
      case UTF_16_BIG -> (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
    };
  }
}
