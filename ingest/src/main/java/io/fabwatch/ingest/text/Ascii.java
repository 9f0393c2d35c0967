package io.fabwatch.ingest.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Scans of a log's bytes, eight at a time. */
public final class Ascii {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long SPACES = 0x2020202020202020L;
  private static final long TOP_BITS = 0x8080808080808080L;

  private static final long ONES = 0x0101010101010101L;

  private Ascii() {}

  /** The index of the first byte that is below a space or above 127, or else {@code to}. */
  public static int skip(byte[] bytes, int from, int to) {
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      long word = (long) WORDS.get(bytes, at);
      // A byte below a space borrows, which sets its top bit and disturbs only later bytes.
      long others = ((word - SPACES) | word) & TOP_BITS;
      if (others != 0) {
        return at + Long.numberOfTrailingZeros(others) / Byte.SIZE;
      }
    }
    while (at < to && bytes[at] >= ' ') {
      at++;
    }
    return at;
  }

  /** The index after the first line feed from {@code from} on, or else {@code to}. */
  public static int afterLine(byte[] bytes, int from, int to) {
    int at = skip(bytes, from, to);
    while (at < to && bytes[at] != '\n') {
      at = skip(bytes, at + 1, to);
    }
    return Math.min(at + 1, to);
  }

  /** Only for bytes below 128. */
  static int countLineFeeds(byte[] bytes, int from, int to) {
    int count = 0;
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      // Adding 127 sets the top bit of every byte but a zero.
      count +=
          Long.bitCount(~(((long) WORDS.get(bytes, at) ^ ('\n' * ONES)) + ~TOP_BITS) & TOP_BITS);
    }
    for (; at < to; at++) {
      count += bytes[at] == '\n' ? 1 : 0;
    }
    return count;
  }
}
