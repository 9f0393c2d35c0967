package io.fabwatch.ingest.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import org.eclipse.jgit.util.RawParseUtils;

/**
 * How wide a file's characters are, which decides where its lines end. Each line is decoded by
 * itself, because the programs that write to one log need not agree on a charset.
 */
public enum Encoding {
  /** UTF-8, or Windows-1252 (a superset of Latin-1) for a line that is not valid UTF-8. */
  BYTES(Charset.forName("windows-1252"), 1),
  UTF_16_LITTLE(UTF_16LE, 2),
  UTF_16_BIG(UTF_16BE, 2);

  /** How much of a file's start {@link #of} wants to see. */
  public static final int SAMPLE = 256;

  /** Of 100. ICU gives UTF-16 a few points for any bytes at all. */
  private static final int LIKELY = 50;

  private final Charset charset;
  final int width;

  Encoding(Charset charset, int width) {
    this.charset = charset;
    this.width = width;
  }

  public static Encoding of(byte[] start) {
    CharsetMatch match = new CharsetDetector().setText(start).detect();
    return switch (match == null || match.getConfidence() < LIKELY ? "" : match.getName()) {
      case "UTF-16LE" -> UTF_16_LITTLE;
      case "UTF-16BE" -> UTF_16_BIG;
      default -> BYTES;
    };
  }

  /** The text of one line or record, without a byte order mark. */
  public String decode(byte[] bytes, int from, int length) {
    String text =
        this == BYTES
            ? RawParseUtils.decode(charset, bytes, from, from + length)
            : new String(bytes, from, length, charset);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** The text of a whole file, with its line ends as they are. */
  String decodeLines(byte[] bytes) {
    StringBuilder text = new StringBuilder(bytes.length / width);
    int from = 0;
    for (int end = width; end <= bytes.length; end += width) {
      int unit = unit(bytes, end - width);
      if (unit == '\n' || unit == '\r') {
        text.append(decode(bytes, from, end - from));
        from = end;
      }
    }
    return text.append(decode(bytes, from, bytes.length - from)).toString();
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
