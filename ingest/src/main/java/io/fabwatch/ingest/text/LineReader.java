package io.fabwatch.ingest.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines of any length in bounded memory. A line ends at LF, CRLF or a lone CR, which progress
 * bars print; NUL, which a crashed writer leaves, is dropped.
 */
public final class LineReader {
  /** Room for the longest kept line inside a shipper's JSON. */
  public static final int BYTE_LIMIT = 1024 * 1024;

  /**
   * A line and its place.
   *
   * @param number 1-based, as an editor counts
   * @param offset where it starts, in bytes
   * @param next where the following line starts
   * @param complete false for a last line that has no end yet
   */
  public record Line(String text, long number, long offset, long next, boolean complete) {}

  private final InputStream in;
  private final Encoding encoding;
  private final byte[] buffer = new byte[64 * 1024];
  private int at;
  private int filled;
  private final BitSet marks = new BitSet();
  private boolean marked;
  private long position;
  private long start;
  private byte[] line = new byte[512];
  private int length;
  private long number = 1;
  private boolean afterReturn;
  private @Nullable Boolean returnsCount;

  /** Reads {@code in}, which stands {@code position} bytes into its file. */
  public LineReader(InputStream in, Encoding encoding, long position) {
    this.in = in;
    this.encoding = encoding;
    this.position = position;
  }

  /** The next line, or null at the end. */
  public @Nullable Line next() throws IOException {
    start = position;
    length = 0;
    if (encoding == Encoding.BYTES && !afterReturn) {
      // Most lines lie whole in the buffer and end in LF; they need no copy.
      int end = endOfText(at);
      if (end < filled && buffer[end] == '\n') {
        String text = encoding.decode(buffer, at, end - at);
        position += end + 1 - at;
        at = end + 1;
        return new Line(text, number++, start, position, true);
      }
    }
    return assemble();
  }

  /** Passes the whole lines at hand, up to the next that {@code filter} marks. Returns how many. */
  int skip(LineFilter filter) {
    if (encoding != Encoding.BYTES || afterReturn) {
      return 0;
    }
    if (!marked) {
      marks.clear();
      filter.mark(buffer, at, filled, marks);
      marked = true;
    }
    int mark = marks.nextSetBit(at);
    int end = mark < 0 ? filled : mark;
    while (end > at && buffer[end - 1] != '\n') {
      end--;
    }
    int lines = Ascii.countLineFeeds(buffer, at, end);
    number += lines;
    position += end - at;
    at = end;
    return lines;
  }

  private @Nullable Line assemble() throws IOException {
    int width = encoding.width;
    while (filled - at >= width || fill()) {
      int from = at;
      at = endOfText(from);
      keep(from, at);
      position += at - from;
      afterReturn &= at == from;
      if (filled - at < width) {
        continue;
      }
      int unit = encoding.unit(buffer, at);
      at += width;
      position += width;
      if (unit == '\n' && afterReturn) {
        number += returnsCount() ? 0 : 1;
        afterReturn = false;
        start = position;
      } else if (unit == '\r' && afterReturn && !returnsCount()) {
        start = position;
      } else if (unit != 0) {
        afterReturn = unit == '\r';
        return new Line(
            text(), unit == '\n' || returnsCount() ? number++ : number, start, position, true);
      }
    }
    return length == 0 ? null : new Line(text(), number, start, position, false);
  }

  /**
   * Once {@link #next} has given null or an incomplete line: where to go on when the file grows.
   */
  public long resumeAt() {
    return start;
  }

  private int endOfText(int from) {
    int width = encoding.width;
    for (int end = from; ; end += width) {
      end = width == 1 ? Ascii.skip(buffer, end, filled) : end;
      int unit = end + width <= filled ? encoding.unit(buffer, end) : 0;
      if (unit == '\n' || unit == '\r' || unit == 0) {
        return end;
      }
    }
  }

  /** Editors number lines by CR only in a file that has no LF. */
  private boolean returnsCount() {
    if (returnsCount == null) {
      returnsCount = number == 1 && IntStream.range(0, filled).noneMatch(i -> buffer[i] == '\n');
    }
    return returnsCount;
  }

  private boolean fill() throws IOException {
    System.arraycopy(buffer, at, buffer, 0, filled - at);
    filled -= at;
    at = 0;
    marked = false;
    while (filled < encoding.width) {
      int read = in.read(buffer, filled, buffer.length - filled);
      if (read < 0) {
        return false;
      }
      filled += read;
    }
    return true;
  }

  private void keep(int from, int to) {
    int count = Math.min(to - from, BYTE_LIMIT - length);
    if (length + count > line.length) {
      line = Arrays.copyOf(line, Math.max(length + count, Math.min(BYTE_LIMIT, line.length * 2)));
    }
    System.arraycopy(buffer, from, line, length, count);
    length += count;
  }

  private String text() {
    return encoding.decode(line, 0, length);
  }
}
