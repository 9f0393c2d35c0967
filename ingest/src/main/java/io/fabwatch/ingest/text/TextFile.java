package io.fabwatch.ingest.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A text file or standard input, which may be compressed and in any supported encoding. */
public final class TextFile implements AutoCloseable {
  public static final String STANDARD_INPUT = "-";

  /** Tables and configuration are read whole; this is far above the largest machine's. */
  private static final int WHOLE_LIMIT = 512 * 1024 * 1024;

  private final String name;
  private final InputStream in;
  private final Encoding encoding;
  private final Content content;
  private final LineReader reader;
  private long linesRead;

  private TextFile(String name, InputStream raw, long limit) throws IOException {
    this.name = name;
    InputStream stream = unpacked(raw);
    byte[] start = peek(stream, Content.SAMPLE);
    encoding = Encoding.of(Arrays.copyOf(start, Math.min(start.length, Encoding.SAMPLE)));
    content = Content.of(start, encoding);
    in = new LimitedStream(stream, limit);
    reader = new LineReader(in, encoding, 0);
  }

  /** The bytes of a stream's text. Refuses the archives that it cannot read. */
  public static InputStream unpacked(InputStream raw) throws IOException {
    InputStream stream = new BufferedInputStream(raw);
    try {
      return new BufferedInputStream(
          Compression.of(peek(stream, Compression.SAMPLE)).unpack(stream));
    } catch (IOException e) {
      raw.close();
      throw e;
    }
  }

  public static TextFile open(String name) {
    try {
      if (name.equals(STANDARD_INPUT)) {
        return new TextFile(name, System.in, Long.MAX_VALUE);
      }
      if (Files.isDirectory(Path.of(name))) {
        throw new IOException("this is a folder, not a file");
      }
      return new TextFile(name, Files.newInputStream(Path.of(name)), Long.MAX_VALUE);
    } catch (IOException e) {
      throw BadInput.of(name, e);
    } catch (InvalidPathException e) {
      throw new BadInput(name + ": not a file name here: " + e.getReason());
    }
  }

  /**
   * Text that is no file, such as an upload. Past {@code limit} bytes, once unpacked, it is
   * refused.
   */
  public static TextFile of(String name, InputStream raw, long limit) {
    try {
      return new TextFile(name, raw, limit);
    } catch (IOException e) {
      throw BadInput.of(name, e);
    }
  }

  public String name() {
    return name;
  }

  public Content content() {
    return content;
  }

  public static String readWhole(String name) {
    return readWhole(name, WHOLE_LIMIT);
  }

  static String readWhole(String name, int limit) {
    int most = (int) Math.min(limit, HeapGuard.longestText());
    try (TextFile file = open(name)) {
      long size = name.equals(STANDARD_INPUT) ? 0 : Files.size(Path.of(name));
      if (size > limit) {
        throw tooLarge(name, limit);
      }
      byte[] bytes = size > most ? new byte[0] : file.in.readNBytes(most);
      if (size > most || file.in.read() >= 0) {
        throw most < limit ? HeapGuard.tooSmallFor(name) : tooLarge(name, limit);
      }
      return file.encoding.decodeLines(bytes);
    } catch (IOException e) {
      throw BadInput.of(name, e);
    } catch (OutOfMemoryError e) {
      throw HeapGuard.tooSmallFor(name);
    }
  }

  private static BadInput tooLarge(String name, int limit) {
    return new BadInput(name + ": " + LimitedStream.tooLarge(limit).getMessage() + "; split it");
  }

  public void forEachLine(Consumer<LineReader.Line> action) {
    for (LineReader.Line line = next(); line != null; line = next()) {
      action.accept(line);
    }
  }

  /** The next line, or null at the end. */
  public LineReader.@Nullable Line next() {
    try {
      LineReader.Line line = reader.next();
      linesRead = line == null ? linesRead : line.number();
      return line;
    } catch (IOException e) {
      throw BadInput.of(name + ":" + (linesRead + 1), e);
    }
  }

  /** Passes some lines that {@code filter} does not mark, undecoded. Returns how many. */
  public int skip(LineFilter filter) {
    int lines = reader.skip(filter);
    linesRead += lines;
    return lines;
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw BadInput.of(name, e);
    }
  }

  /** What one read gives, so that a live pipe is not kept waiting for more. */
  private static byte[] peek(InputStream in, int most) throws IOException {
    byte[] start = new byte[most];
    in.mark(start.length);
    int read = in.read(start);
    in.reset();
    return Arrays.copyOf(start, Math.max(0, read));
  }
}
