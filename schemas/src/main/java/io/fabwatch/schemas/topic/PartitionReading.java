package io.fabwatch.schemas.topic;

import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** Reads partitions up to known ends. */
public final class PartitionReading {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private PartitionReading() {}

  /** From where the consumer stands in each. */
  public static void upTo(
      Map<TopicPartition, Long> ends,
      KafkaConsumer<byte[], byte[]> consumer,
      Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
    long heard = System.nanoTime();
    while (ends.entrySet().stream()
        .anyMatch(end -> consumer.position(end.getKey(), PATIENCE) < end.getValue())) {
      ConsumerRecords<byte[], byte[]> records = consumer.poll(Duration.ofMillis(200));
      ends.forEach(
          (partition, end) ->
              records.records(partition).stream()
                  .filter(record -> record.offset() < end)
                  .forEach(visitor));
      if (!records.nextOffsets().isEmpty()) {
        heard = System.nanoTime();
      } else if (System.nanoTime() - heard > PATIENCE.toNanos()) {
        throw new KafkaException("Kafka stopped answering while " + ends.keySet() + " was read");
      }
    }
  }
}
