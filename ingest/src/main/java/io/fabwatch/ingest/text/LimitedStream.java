package io.fabwatch.ingest.text;

import java.io.IOException;
import java.io.InputStream;

/** Fails once more than a limit has been read, since a small archive can unpack to any size. */
final class LimitedStream extends InputStream {
  private final InputStream in;
  private final long limit;
  private long read;

  LimitedStream(InputStream in, long limit) {
    this.in = in;
    this.limit = limit;
  }

  static IOException tooLarge(long limit) {
    return new IOException("it holds more than " + (limit >> 20) + " MiB of text");
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    read += Math.max(0, count);
    if (read > limit) {
      throw tooLarge(limit);
    }
    return count;
  }

  @Override
  public int available() throws IOException {
    return in.available();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
