package io.fabwatch.backfill.load;

import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;

/** The format of the spool's files: each record follows its length. */
final class RecordFile {
  private static final AvroCodec CODEC = new AvroCodec(AvroSchemas.PUBLIC, null);

  private RecordFile() {}

  static byte[] encode(Object value) {
    return CODEC.write("spool", value);
  }

  static <T> Function<byte[], T> decoder(Class<T> type) {
    return bytes -> CODEC.read(bytes, type);
  }

  static void append(OutputStream out, byte[] record) {
    try {
      out.write(ByteBuffer.allocate(Integer.BYTES).putInt(record.length).array());
      out.write(record);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to the spool", e);
    }
  }

  /** The caller closes the stream. */
  static Stream<byte[]> read(Path file) {
    try {
      InputStream in = new BufferedInputStream(Files.newInputStream(file));
      return Stream.iterate(next(in, file), record -> record.length > 0, previous -> next(in, file))
          .onClose(() -> close(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Empty at the end. */
  private static byte[] next(InputStream in, Path file) {
    try {
      byte[] length = in.readNBytes(Integer.BYTES);
      if (length.length == 0) {
        return length;
      }
      int size = length.length == Integer.BYTES ? ByteBuffer.wrap(length).getInt() : 0;
      byte[] record = in.readNBytes(Math.max(0, size));
      if (size <= 0 || record.length < size) {
        throw new IOException(file + " is damaged; remove it and run again");
      }
      return record;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void close(InputStream in) {
    try {
      in.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
