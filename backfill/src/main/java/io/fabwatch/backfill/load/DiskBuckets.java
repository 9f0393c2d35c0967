package io.fabwatch.backfill.load;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Records on disk, grouped under numbers. Memory holds only a buffer of the newest. */
final class DiskBuckets {
  private static final int BUFFER_BYTES = 8 << 20;

  private final Path folder;
  private final Map<Long, ByteArrayOutputStream> buffers = new HashMap<>();
  private final SortedSet<Long> numbers = new TreeSet<>();
  private long buffered;

  DiskBuckets(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  /** Spreads keys over few enough buckets for one folder, and enough that each stays small. */
  static long numberOf(String key) {
    return Math.floorMod(key.hashCode(), 4096);
  }

  void add(long number, byte[] record) {
    numbers.add(number);
    RecordFile.append(buffers.computeIfAbsent(number, key -> new ByteArrayOutputStream()), record);
    buffered += record.length;
    if (buffered > BUFFER_BYTES) {
      buffers.forEach(this::spill);
      buffers.clear();
      buffered = 0;
    }
  }

  /** Those in use, in order. */
  SortedSet<Long> numbers() {
    return numbers;
  }

  /** A bucket's records in the order of their adding. The caller closes the stream. */
  Stream<byte[]> read(long number) {
    ByteArrayOutputStream rest = buffers.remove(number);
    if (rest != null) {
      spill(number, rest);
    }
    return numbers.contains(number) ? RecordFile.read(file(number)) : Stream.empty();
  }

  <T> List<T> list(long number, Function<byte[], T> decode) {
    try (Stream<byte[]> records = read(number)) {
      return records.map(decode).toList();
    }
  }

  private void spill(long number, ByteArrayOutputStream buffer) {
    try {
      Files.write(
          file(number), buffer.toByteArray(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + folder, e);
    }
  }

  private Path file(long number) {
    return folder.resolve(Long.toString(number));
  }
}
