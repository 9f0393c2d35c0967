package io.fabwatch.app.cli;

import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.text.FileWrites;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;

/** Standard output that reports its first failure, which a {@link PrintWriter} would swallow. */
final class StandardOutput extends FileOutputStream {
  private final PrintWriter err;
  private volatile boolean failed;

  StandardOutput(PrintWriter err) {
    super(FileDescriptor.out);
    this.err = err;
  }

  boolean failed() {
    return failed;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException e) {
      // A reader such as head may stop when it has enough.
      if (!failed && !"Broken pipe".equals(e.getMessage())) {
        failed = true;
        new Terminal(err, err).say(Failures.describe(FileWrites.failure(target(), e)));
      }
      throw e;
    }
  }

  private static Path target() {
    Path stream = Path.of("/dev/stdout");
    try {
      return stream.toRealPath();
    } catch (IOException e) {
      return stream;
    }
  }
}
