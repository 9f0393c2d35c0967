package io.fabwatch.schemas.topic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Failures;
import io.fabwatch.core.text.Texts;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.registry.RegistryException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads the committed records of whole topics, from their beginning and then as they grow. */
public final class TopicReader implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(TopicReader.class);
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** A record; its value is null in a tombstone. */
  public record Entry(Topic topic, String key, @Nullable Object value, Instant time) {}

  private final KafkaConnection connection;
  private final Map<String, Topic> topics = new HashMap<>();
  private final KafkaConsumer<byte[], byte[]> consumer;

  public TopicReader(KafkaConnection connection, Topic... wanted) {
    this.connection = connection;
    Stream.of(wanted).forEach(topic -> topics.put(connection.name(topic), topic));
    // A request for the end offsets queues behind the fetch that is waiting.
    consumer = connection.consumer(Map.of(), Map.of(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 100));
  }

  /** The latest value of each key of a compacted topic. */
  public static <T> List<T> latest(KafkaConnection connection, Topic topic, Class<T> type) {
    Map<String, T> values = new TreeMap<>();
    try (TopicReader reader = new TopicReader(connection, topic)) {
      reader.catchUp(
          entry -> values.compute(entry.key(), (key, old) -> type.cast(entry.value())), () -> true);
    }
    return List.copyOf(values.values());
  }

  /**
   * Reads up to the topics' present ends, unless {@code wanted} turns false, and returns whether it
   * got there. After a failure of Kafka or the registry, the next call misses nothing.
   */
  public boolean catchUp(Consumer<Entry> reader, BooleanSupplier wanted) {
    List<TopicPartition> partitions =
        topics.keySet().stream()
            .flatMap(topic -> consumer.partitionsFor(topic, PATIENCE).stream())
            .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
            .toList();
    if (!consumer.assignment().containsAll(partitions)) {
      consumer.assign(partitions);
    }
    Map<TopicPartition, Long> ends = consumer.endOffsets(partitions, PATIENCE);
    Instant lastRecord = Instant.now();
    while (ends.entrySet().stream()
        .anyMatch(end -> consumer.position(end.getKey(), PATIENCE) < end.getValue())) {
      if (!wanted.getAsBoolean()) {
        return false;
      }
      ConsumerRecords<byte[], byte[]> records = consumer.poll(Duration.ofMillis(100));
      decode(records).forEach(reader);
      if (!records.nextOffsets().isEmpty()) {
        lastRecord = Instant.now();
      } else if (Instant.now().isAfter(lastRecord.plus(PATIENCE.multipliedBy(4)))) {
        throw new TimeoutException("Kafka at " + connection.servers() + " stopped sending");
      }
    }
    return true;
  }

  private List<Entry> decode(ConsumerRecords<byte[], byte[]> records) {
    List<Entry> entries = new ArrayList<>();
    try {
      records.forEach(record -> decode(record).ifPresent(entries::add));
      return entries;
    } catch (RegistryException e) {
      records
          .partitions()
          .forEach(each -> consumer.seek(each, records.records(each).get(0).offset()));
      throw e;
    }
  }

  private Optional<Entry> decode(ConsumerRecord<byte[], byte[]> record) {
    Topic topic = requireNonNull(topics.get(record.topic()));
    try {
      Object value = record.value() == null ? null : connection.codec().read(record, topic.type());
      // A broken hostlist would otherwise fail every decision from here on.
      if (value instanceof Incident incident) {
        Hostlist.expand(incident.nodes());
      } else if (value instanceof Maintenance window) {
        Hostlist.expand(window.hosts());
      }
      String key = new String(requireNonNullElse(record.key(), new byte[0]), UTF_8);
      return Optional.of(new Entry(topic, key, value, Instant.ofEpochMilli(record.timestamp())));
    } catch (Undecodable | IllegalArgumentException e) {
      LOG.warn(
          "skipping {}/{}/{}: {}",
          record.topic(),
          record.partition(),
          record.offset(),
          Texts.printable(Failures.describe(e)));
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    consumer.close(CloseOptions.timeout(Duration.ofSeconds(1)));
  }
}
