package io.fabwatch.ingest.ship;

import io.fabwatch.ingest.ship.FilePosition.Sent;
import io.fabwatch.ingest.text.Compression;
import io.fabwatch.ingest.text.Encoding;
import io.fabwatch.ingest.text.LineReader;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.TaggedInputStream;
import org.jspecify.annotations.Nullable;

/** The text of an open file, the same whether or not it is packed. It ends at any damage. */
final class FileContent implements Closeable {
  private static final int SAMPLE = 1024;

  private final FileChannel file;
  private final Compression compression;
  private InputStream unpacker = InputStream.nullInputStream();
  private @Nullable IOException damage;

  private FileContent(FileChannel file, Compression compression) {
    this.file = file;
    this.compression = compression;
  }

  static FileContent open(Path path) throws IOException {
    FileChannel file = FileChannel.open(path);
    try {
      return new FileContent(
          file, Compression.of(Channels.newInputStream(file).readNBytes(Compression.SAMPLE)));
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  boolean isPacked() {
    return compression != Compression.NONE;
  }

  /** What has stopped the unpacking early, if anything. */
  @Nullable IOException damage() {
    return damage;
  }

  long length() throws IOException {
    return isPacked() ? IOUtils.consume(from(0)) : file.size();
  }

  /** Valid until another method is called. */
  LineReader linesFrom(long offset) throws IOException {
    Encoding encoding = Encoding.of(from(0).readNBytes(Encoding.SAMPLE));
    return new LineReader(from(offset), encoding, offset);
  }

  /** The description of this text up to {@code end}; null if it is shorter. */
  @Nullable Sent upTo(long offset, long end) throws IOException {
    int length = (int) Math.min(SAMPLE, offset);
    byte[] head = from(0).readNBytes(length);
    InputStream in = from(offset - length);
    byte[] tail = in.readNBytes(length);
    if (tail.length < length
        || (isPacked() ? IOUtils.skip(in, end - offset) < end - offset : file.size() < end)) {
      return null;
    }
    return new Sent(offset, end, checksum(head, tail), checksum(firstLine(head)));
  }

  /** Its size alone cannot tell: a truncated file may have regrown. */
  boolean holds(Sent sent) throws IOException {
    Sent here = upTo(sent.offset(), sent.end());
    return here != null && here.fingerprint() == sent.fingerprint();
  }

  boolean continues(FilePosition position) throws IOException {
    return position.size() == FilePosition.UNKNOWN
        ? fromVersion1(position.sent()) != null
        : holds(position.sent());
  }

  /**
   * Whether this looks like a copy that was taken before the last of the sent lines was written.
   */
  boolean stopsShortOf(Sent sent) throws IOException {
    return checksum(firstLine(from(0).readNBytes(SAMPLE))) == sent.firstLine()
        && length() < sent.end();
  }

  /** Whether {@code other} starts with this text. */
  boolean isStartOf(FileContent other) throws IOException {
    long length = length();
    Sent whole = upTo(length, length);
    return whole != null && other.holds(whole);
  }

  /** A checkpoint of version 1 counted a packed file's bytes as they are on disk. */
  @Nullable Sent fromVersion1(Sent old) throws IOException {
    if (isPacked()
        && file.size() == old.offset()
        && new FileContent(file, Compression.NONE).holds(old)) {
      long length = length();
      return upTo(length, length);
    }
    return holds(old) ? upTo(old.offset(), old.end()) : null;
  }

  @Override
  public void close() throws IOException {
    try (file) {
      unpacker.close();
    }
  }

  private InputStream from(long offset) throws IOException {
    if (!isPacked()) {
      return Channels.newInputStream(file.position(offset));
    }
    unpacker.close();
    unpacker = unpackToDamage();
    return IOUtils.skip(unpacker, offset) == offset ? unpacker : InputStream.nullInputStream();
  }

  private static byte[] firstLine(byte[] head) {
    int end = 0;
    while (end < head.length && head[end] != '\n' && head[end] != '\r') {
      end++;
    }
    return Arrays.copyOf(head, end);
  }

  private static long checksum(byte[]... parts) {
    CRC32 checksum = new CRC32();
    Arrays.stream(parts).forEach(checksum::update);
    return checksum.getValue();
  }

  /** Unpacks from the start of the file, and leaves the file open. A failed disk is no damage. */
  private InputStream unpackToDamage() throws IOException {
    TaggedInputStream disk =
        new TaggedInputStream(
            CloseShieldInputStream.wrap(Channels.newInputStream(file.position(0))));
    try {
      return new ProxyInputStream(compression.unpack(new BufferedInputStream(disk))) {
        @Override
        protected void handleIOException(IOException e) throws IOException {
          disk.throwIfCauseOf(e);
          damage = e;
          in.close();
          in = InputStream.nullInputStream();
        }
      };
    } catch (IOException e) {
      disk.throwIfCauseOf(e);
      damage = e;
      return InputStream.nullInputStream();
    }
  }
}
