package io.fabwatch.app.check;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicAdmin;
import io.fabwatch.streams.state.LagTracking;
import io.fabwatch.streams.topology.FabwatchTopology;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.TopologyDescription;

/**
 * A topic that fabwatch needs, as it would create it.
 *
 * @param internal whether it is Kafka Streams' own, whose partitions must be exactly these
 * @param rights what {@code run} does with it
 */
public record TopicPlan(NewTopic topic, boolean internal, Set<AclOperation> rights) {
  private static final String REPARTITION = "-repartition";

  /** The public topics, and then those of Kafka Streams. It asks no server. */
  public static List<TopicPlan> all(ServerConfig servers) {
    KafkaConnection connection = servers.connection();
    TopicAdmin admin = servers.topicAdmin(connection);
    List<TopicPlan> plans = new ArrayList<>();
    for (Topic topic : Topic.values()) {
      plans.add(new TopicPlan(admin.wanted(topic), false, rights(topic, servers)));
    }
    Properties streams = servers.streams().properties(connection);
    internalNames(connection, admin.partitions())
        .forEach(name -> plans.add(internal(name, streams, admin)));
    return plans;
  }

  public String name() {
    return topic.name();
  }

  /** The arguments with which kafka-topics.sh creates it. */
  public String arguments() {
    StringBuilder line =
        new StringBuilder("--topic " + name() + " --partitions " + topic.numPartitions());
    if (topic.replicationFactor() > 0) {
      line.append(" --replication-factor ").append(topic.replicationFactor());
    }
    new TreeMap<>(topic.configs())
        .forEach((key, value) -> line.append(" --config ").append(key).append('=').append(value));
    return line.toString();
  }

  private static Set<AclOperation> rights(Topic topic, ServerConfig servers) {
    return switch (topic) {
      case INVENTORY, BACKFILL -> EnumSet.of(AclOperation.READ);
      case JOBS -> fedFrom(servers.jobcompTopics());
      case DEAD_LETTERS -> EnumSet.of(AclOperation.WRITE);
      // Repairs reach the stages as lines of the logs.
      case LOGS,
          EVENTS,
          INCIDENTS,
          ROLLUPS,
          HEARTBEATS,
          DELIVERY,
          MAINTENANCE,
          PAGES,
          ACTIONS,
          REPAIRS,
          HOOKS ->
          EnumSet.of(AclOperation.READ, AclOperation.WRITE);
    };
  }

  /** The pipeline writes to an input only what it converts from other topics. */
  private static Set<AclOperation> fedFrom(List<String> topics) {
    return topics.isEmpty()
        ? EnumSet.of(AclOperation.READ)
        : EnumSet.of(AclOperation.READ, AclOperation.WRITE);
  }

  /** The names depend on no rule or threshold, so a mistake in those does not stand in the way. */
  private static Set<String> internalNames(KafkaConnection connection, int partitions) {
    SiteConfig defaults = new SiteConfig(Config.load(null, Map.of()));
    TopologyDescription topology =
        FabwatchTopology.build(
                connection,
                partitions,
                LagTracking.none(),
                List.of(),
                List.of(),
                defaults.parsing(),
                defaults.policy(),
                new SimpleMeterRegistry(),
                letter -> {})
            .describe();
    Set<String> names = new TreeSet<>();
    for (TopologyDescription.Subtopology part : topology.subtopologies()) {
      for (TopologyDescription.Node node : part.nodes()) {
        if (node instanceof TopologyDescription.Sink sink && sink.topic().endsWith(REPARTITION)) {
          names.add(sink.topic());
        } else if (node instanceof TopologyDescription.Processor processor) {
          processor.stores().stream()
              .filter(FabwatchTopology::hasChangelog)
              .forEach(store -> names.add(store + "-changelog"));
        }
      }
    }
    return names;
  }

  /** Kafka Streams has no public way to tell its defaults; a test compares these with its own. */
  private static TopicPlan internal(String name, Properties streams, TopicAdmin admin) {
    Map<String, String> settings = new HashMap<>();
    Set<AclOperation> rights = EnumSet.of(AclOperation.READ, AclOperation.WRITE);
    settings.put(TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG, "CreateTime");
    if (name.endsWith(REPARTITION)) {
      settings.put(TopicConfig.CLEANUP_POLICY_CONFIG, "delete");
      settings.put(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(50 << 20));
      // Nothing expires, since Streams itself deletes what it has read.
      settings.put(TopicConfig.RETENTION_MS_CONFIG, "-1");
      rights.add(AclOperation.DELETE);
    } else {
      settings.put(TopicConfig.CLEANUP_POLICY_CONFIG, "compact");
    }
    streams.forEach(
        (key, value) -> {
          if (key instanceof String path && path.startsWith(StreamsConfig.TOPIC_PREFIX)) {
            settings.put(path.substring(StreamsConfig.TOPIC_PREFIX.length()), value.toString());
          }
        });
    Optional<Short> replication =
        Optional.ofNullable(streams.get(StreamsConfig.REPLICATION_FACTOR_CONFIG))
            .map(
                factor ->
                    new StreamsConfig(streams)
                        .getInt(StreamsConfig.REPLICATION_FACTOR_CONFIG)
                        .shortValue());
    return new TopicPlan(
        new NewTopic(
                streams.get(StreamsConfig.APPLICATION_ID_CONFIG) + "-" + name,
                Optional.of(admin.partitions()),
                replication)
            .configs(settings),
        true,
        rights);
  }
}
