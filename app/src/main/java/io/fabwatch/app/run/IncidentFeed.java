package io.fabwatch.app.run;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads incidents from their topic as they are revised, from the moment it is made. */
public final class IncidentFeed {
  private static final Logger LOG = LoggerFactory.getLogger(IncidentFeed.class);

  private final KafkaConnection connection;
  private final KafkaConsumer<byte[], byte[]> consumer;

  private IncidentFeed(KafkaConnection connection) {
    this.connection = connection;
    Map<String, Object> settings = new HashMap<>(connection.client());
    settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
    consumer =
        new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    List<TopicPartition> partitions =
        consumer.partitionsFor(connection.name(Topic.INCIDENTS)).stream()
            .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
            .toList();
    consumer.assign(partitions);
    consumer.endOffsets(partitions).forEach(consumer::seek);
  }

  public static void start(
      KafkaConnection connection, Lifecycle lifecycle, Consumer<Incident> reader) {
    IncidentFeed feed = new IncidentFeed(connection);
    lifecycle.spawn("incident feed", () -> feed.run(reader), thread -> feed.consumer.wakeup());
  }

  private void run(Consumer<Incident> reader) {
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
