package io.fabwatch.streams.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.common.utils.Utils;

/**
 * Records on their way to one partition of a shuffle, each in its own encoding. Kafka's cost for a
 * record is more than most stages' own, and a bundle pays it once.
 */
public record Bundle(int to, List<ByteBuffer> records) {
  /** A poll can bring a thousand bundles at once. */
  private static final int FULL_BYTES = 64 << 10;

  @SuppressWarnings("ByteBufferBackingArray")
  // Avro gives each record an array of its own.
  void forEach(Consumer<Object> action) {
    records.forEach(record -> action.accept(StateSchemas.CODEC.readAny(record.array())));
  }

  /** Fills a bundle for each partition. */
  static final class Packer {
    private final int partitions;
    private final Consumer<Bundle> full;
    private final Map<Integer, List<ByteBuffer>> open = new HashMap<>();
    private int bytes;

    Packer(int partitions, Consumer<Bundle> full) {
      this.partitions = partitions;
      this.full = full;
    }

    void add(String key, Object value) {
      byte[] record = StateSchemas.CODEC.write("", value);
      open.computeIfAbsent(partitionOf(key, partitions), to -> new ArrayList<>())
          .add(ByteBuffer.wrap(record));
      bytes += record.length;
      if (bytes >= FULL_BYTES) {
        flush();
      }
    }

    void flush() {
      open.forEach((to, records) -> full.accept(new Bundle(to, records)));
      open.clear();
      bytes = 0;
    }
  }

  /** Where Kafka would put a record with this key, and so where the key's state is. */
  public static int partitionOf(String key, int partitions) {
    return partitions == 1 ? 0 : Utils.toPositive(Utils.murmur2(key.getBytes(UTF_8))) % partitions;
  }
}
