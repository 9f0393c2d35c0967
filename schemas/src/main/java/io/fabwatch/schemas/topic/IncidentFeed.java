package io.fabwatch.schemas.topic;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.registry.RegistryException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads incidents from their topic as they are revised, from the moment it is made. */
public final class IncidentFeed {
  private static final Logger LOG = LoggerFactory.getLogger(IncidentFeed.class);

  private final KafkaConnection connection;
  private final KafkaConsumer<byte[], byte[]> consumer;

  public IncidentFeed(KafkaConnection connection) {
    this.connection = connection;
    consumer =
        connection.consumer(Map.of(), Map.of(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "latest"));
    List<TopicPartition> partitions =
        consumer.partitionsFor(connection.name(Topic.INCIDENTS)).stream()
            .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
            .toList();
    consumer.assign(partitions);
    consumer.endOffsets(partitions).forEach(consumer::seek);
  }

  /** Ends {@link #run} with a {@code WakeupException}. Any thread may call it. */
  public void stop() {
    consumer.wakeup();
  }

  public void run(Consumer<Incident> reader) {
    try (consumer) {
      while (true) {
        for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofSeconds(1))) {
          try {
            Optional.ofNullable(record.value())
                .map(value -> connection.codec().read(record, Incident.class))
                .ifPresent(reader);
          } catch (Undecodable | RegistryException e) {
            LOG.warn("an incident is not shown: {}", e.getMessage());
          }
        }
      }
    }
  }
}
