package io.fabwatch.streams.widen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.PartitionReading;
import io.fabwatch.streams.state.Bundle;
import io.fabwatch.streams.state.InputWrappers;
import io.fabwatch.streams.state.RowOwner;
import io.fabwatch.streams.state.Shuffled;
import io.fabwatch.streams.state.StageInput;
import io.fabwatch.streams.state.StateSchemas;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * Moves the contents of a topic that has grown, in one transaction for each of its old partitions.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A commit fails if any send has.
final class PartitionMover implements AutoCloseable {
  private static final int TRANSACTION_MILLIS = 600_000;

  private final String application;
  private final int from;
  private final int to;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final KafkaProducer<byte[], byte[]> producer;

  PartitionMover(KafkaConnection connection, String application, int from, int to) {
    this.application = application;
    this.from = from;
    this.to = to;
    consumer = connection.consumer(Map.of(), Map.of(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 10));
    producer =
        connection.transactionalProducer(
            application + "-widen",
            Map.of(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, TRANSACTION_MILLIS));
    producer.initTransactions();
  }

  /** Returns how many rows of a changelog went to new partitions. */
  long moveRows(String topic, RowOwner owner) {
    long moved = 0;
    for (int old = 0; old < from; old++) {
      Map<String, byte[]> rows = new HashMap<>();
      int partition = old;
      read(
          new TopicPartition(topic, old),
          null,
          record -> {
            String key = new String(record.key(), UTF_8);
            if (!placesOf(key, owner, partition).equals(List.of(partition))) {
              rows.compute(key, (same, before) -> record.value());
            }
          });
      producer.beginTransaction();
      rows.forEach(
          (key, value) -> {
            List<Integer> places = placesOf(key, owner, partition);
            places.forEach(
                place ->
                    producer.send(new ProducerRecord<>(topic, place, key.getBytes(UTF_8), value)));
            if (!places.contains(partition)) {
              producer.send(new ProducerRecord<>(topic, partition, key.getBytes(UTF_8), null));
            }
          });
      producer.commitTransaction();
      moved += rows.size();
    }
    return moved;
  }

  /**
   * Sends a shuffle's unread inputs again, each under its key, and returns how many. Clock ticks
   * are dropped.
   */
  @SuppressWarnings(
      "removal") // Only a member could ask for the group's metadata, and none may be there.
  <I extends StageInput> long moveUnread(
      String topic, InputWrappers<I> inputs, Map<TopicPartition, OffsetAndMetadata> read) {
    AtomicLong moved = new AtomicLong();
    for (int old = 0; old < from; old++) {
      TopicPartition partition = new TopicPartition(topic, old);
      producer.beginTransaction();
      long end =
          read(
              partition,
              read.get(partition),
              record -> {
                Shuffled<I> shuffled = inputs.shuffled(StateSchemas.CODEC.readAny(record.value()));
                shuffled.forEachInput(
                    inputs,
                    input -> {
                      String key =
                          shuffled.partition().isPresent()
                              ? input.key()
                              : new String(record.key(), UTF_8);
                      producer.send(
                          new ProducerRecord<>(
                              topic,
                              Bundle.partitionOf(key, to),
                              key.getBytes(UTF_8),
                              StateSchemas.CODEC.write(topic, input.value())));
                      moved.incrementAndGet();
                    });
              });
      producer.sendOffsetsToTransaction(
          Map.of(partition, new OffsetAndMetadata(end)), new ConsumerGroupMetadata(application));
      producer.commitTransaction();
    }
    return moved.get();
  }

  /** The one partition that a row's key leads to, or else all that take over from its old one. */
  private List<Integer> placesOf(String row, RowOwner owner, int old) {
    return owner
        .of(row)
        .map(key -> List.of(Bundle.partitionOf(key, to)))
        .orElseGet(
            () -> IntStream.iterate(old, next -> next < to, next -> next + from).boxed().toList());
  }

  /** Reads a partition up to its present end, which it returns. */
  private long read(
      TopicPartition partition,
      @Nullable OffsetAndMetadata start,
      Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
    consumer.assign(List.of(partition));
    if (start == null) {
      consumer.seekToBeginning(List.of(partition));
    } else {
      consumer.seek(partition, start.offset());
    }
    Map<TopicPartition, Long> ends = consumer.endOffsets(List.of(partition));
    PartitionReading.upTo(ends, consumer, visitor);
    return requireNonNull(ends.get(partition));
  }

  @Override
  public void close() {
    consumer.close();
    producer.close(Duration.ofSeconds(5));
  }
}
