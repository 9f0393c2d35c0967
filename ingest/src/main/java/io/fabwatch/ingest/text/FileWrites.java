package io.fabwatch.ingest.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The JDK names the file when an open fails, but not when a write does, as on a full disk. */
public final class FileWrites {
  /** Something that writes. */
  public interface Writing {
    void run() throws IOException;
  }

  private FileWrites() {}

  public static IOException failure(Path file, IOException cause) {
    return new IOException("cannot write " + file, cause);
  }

  /** Writes a whole file, and returns it. */
  public static Path text(Path file, CharSequence text) throws IOException {
    naming(file, () -> Files.writeString(file, text));
    return file;
  }

  public static void naming(Path file, Writing writing) throws IOException {
    try {
      writing.run();
    } catch (IOException e) {
      throw failure(file, e);
    } catch (UncheckedIOException e) {
      throw failure(file, requireNonNull(e.getCause()));
    }
  }
}
