package io.fabwatch.alerts.delivery;

import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** The right to decide, which goes with the first partition of the topic of the decisions. */
final class LeaderElection implements AutoCloseable {
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final TopicPartition partition;
  private boolean held;
  private boolean lost;

  LeaderElection(KafkaConnection connection, Topic topic, String group) {
    partition = new TopicPartition(connection.name(topic), 0);
    consumer =
        connection.consumer(
            Map.of(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 10_000),
            Map.of(
                ConsumerConfig.GROUP_ID_CONFIG,
                group,
                ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                "latest",
                // So that a standby's arrival does not replace the leader.
                ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG,
                CooperativeStickyAssignor.class.getName()));
    consumer.subscribe(List.of(partition.topic()), new Handover());
  }

  /** Waits a little to become the leader, and returns whether a new term can begin. */
  boolean take(Duration wait) {
    consumer.poll(wait);
    lost = false;
    return held;
  }

  /**
   * Lets time pass, and returns whether this process has led without a break since its term began.
   */
  boolean keep(Duration wait) {
    consumer.poll(wait);
    return held && !lost;
  }

  @Override
  public void close() {
    consumer.close(CloseOptions.timeout(Duration.ofSeconds(2)));
  }

  private final class Handover implements ConsumerRebalanceListener {
    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
      consumer.pause(partitions);
      held |= partitions.contains(partition);
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
      if (partitions.contains(partition)) {
        held = false;
        lost = true;
      }
    }
  }
}
