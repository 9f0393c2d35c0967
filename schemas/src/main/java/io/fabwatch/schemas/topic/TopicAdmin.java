package io.fabwatch.schemas.topic;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jspecify.annotations.Nullable;

/**
 * Creates the public topics that are missing, and leaves the others as they are.
 *
 * @param replication null for the brokers' default
 */
public record TopicAdmin(
    KafkaConnection connection, int partitions, @Nullable Integer replication) {
  private static final int TIMEOUT_SECONDS = 20;
  private static final Set<Topic> SMALL =
      Set.of(
          Topic.HEARTBEATS,
          Topic.DELIVERY,
          Topic.INVENTORY,
          Topic.DEAD_LETTERS,
          Topic.MAINTENANCE,
          Topic.PAGES,
          Topic.HOOKS,
          Topic.ACTIONS,
          Topic.REPAIRS);

  /** Returns the id of the Kafka cluster. */
  public String ensure(Collection<Topic> topics) {
    Admin admin = Admin.create(new HashMap<String, Object>(connection.client()));
    try {
      String cluster =
          result(admin.describeCluster().clusterId(), "reach Kafka at " + connection.servers());
      topics.forEach(topic -> ensure(admin, topic));
      return cluster;
    } finally {
      admin.close(Duration.ZERO);
    }
  }

  /** How many partitions a topic has, which a site may have changed. */
  public int partitionsOf(Topic topic) {
    Admin admin = Admin.create(new HashMap<String, Object>(connection.client()));
    try {
      return partitionsOf(admin, connection.name(topic));
    } finally {
      admin.close(Duration.ZERO);
    }
  }

  public static int partitionsOf(Admin admin, String topic) {
    return result(
            admin.describeTopics(List.of(topic)).allTopicNames(), "describe the topic " + topic)
        .values()
        .iterator()
        .next()
        .partitions()
        .size();
  }

  /** A topic as it would be created. */
  public NewTopic wanted(Topic topic) {
    return new NewTopic(
            connection.name(topic),
            Optional.of(SMALL.contains(topic) ? 1 : partitions),
            Optional.ofNullable(replication).map(Integer::shortValue))
        .configs(settings(topic));
  }

  /** Looks first, because a site that pre-creates topics may not let us try. */
  private void ensure(Admin admin, Topic topic) {
    String name = connection.name(topic);
    try {
      result(admin.describeTopics(List.of(name)).allTopicNames(), "describe the topic " + name);
      return;
    } catch (KafkaException e) {
      if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
        throw e;
      }
    }
    try {
      result(admin.createTopics(List.of(wanted(topic))).all(), "create the topic " + name);
    } catch (KafkaException e) {
      if (!(e.getCause() instanceof TopicExistsException)) {
        throw e;
      }
    }
  }

  private static Map<String, String> settings(Topic topic) {
    String month = Long.toString(Duration.ofDays(30).toMillis());
    String largest = Integer.toString(KafkaConnection.LARGEST_RECORD);
    return switch (topic) {
      case INVENTORY, MAINTENANCE -> Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, "compact");
      // Compaction would let a later record erase an earlier one.
      case ACTIONS, REPAIRS ->
          Map.of(
              TopicConfig.CLEANUP_POLICY_CONFIG,
              "delete",
              TopicConfig.RETENTION_MS_CONFIG,
              "-1",
              TopicConfig.RETENTION_BYTES_CONFIG,
              "-1");
      case PAGES, HOOKS ->
          Map.of(
              TopicConfig.CLEANUP_POLICY_CONFIG,
              "compact",
              TopicConfig.MAX_MESSAGE_BYTES_CONFIG,
              largest,
              TopicConfig.SEGMENT_MS_CONFIG,
              Long.toString(Duration.ofDays(1).toMillis()));
      case JOBS ->
          Map.of(
              TopicConfig.CLEANUP_POLICY_CONFIG,
              "compact,delete",
              TopicConfig.RETENTION_MS_CONFIG,
              month);
      case INCIDENTS ->
          Map.of(
              TopicConfig.CLEANUP_POLICY_CONFIG,
              "compact,delete",
              TopicConfig.RETENTION_MS_CONFIG,
              month,
              TopicConfig.MAX_MESSAGE_BYTES_CONFIG,
              largest);
      case DEAD_LETTERS ->
          Map.of(
              TopicConfig.RETENTION_MS_CONFIG,
              month,
              TopicConfig.MAX_MESSAGE_BYTES_CONFIG,
              largest);
      case HEARTBEATS, DELIVERY ->
          Map.of(TopicConfig.RETENTION_MS_CONFIG, Long.toString(Duration.ofHours(1).toMillis()));
      // Lines are keyed by file, so a broker that compacts by default would keep one of each.
      case LOGS -> Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, "delete");
      // Whatever the internal topics let through must fit here too, or it would stop the stream.
      case EVENTS, BACKFILL -> Map.of(TopicConfig.MAX_MESSAGE_BYTES_CONFIG, largest);
      case ROLLUPS -> Map.of();
    };
  }

  /**
   * Waits for an answer. {@code task} completes "could not" in the error, whose cause is Kafka's.
   */
  public static <T> T result(KafkaFuture<T> future, String task) {
    try {
      return future.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException e) {
      boolean refused =
          e.getCause() instanceof AuthorizationException
              || e.getCause() instanceof AuthenticationException;
      throw new KafkaException(
          "could not " + task + (refused ? " ('fabwatch check' tells how to fix it)" : ""),
          e.getCause());
    } catch (TimeoutException e) {
      throw new KafkaException("could not " + task + ": no answer in " + TIMEOUT_SECONDS + " s");
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }
}
