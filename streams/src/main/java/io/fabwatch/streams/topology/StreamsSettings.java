package io.fabwatch.streams.topology;

import io.fabwatch.core.text.Ids;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.streams.state.BoundedRocksDb;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;

/**
 * The Streams configuration that the topology is built for.
 *
 * @param host this machine's name
 * @param overrides the site's own Streams properties
 */
public record StreamsSettings(
    Path stateDir, String host, int rocksDbMegabytes, Map<String, String> overrides) {

  public Properties properties(KafkaConnection connection) {
    Properties properties = new Properties();
    properties.put(StreamsConfig.APPLICATION_ID_CONFIG, applicationId(connection));
    properties.put(StreamsConfig.STATE_DIR_CONFIG, stateDir.toString());
    properties.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
    properties.put(StreamsConfig.ENSURE_EXPLICIT_INTERNAL_RESOURCE_NAMING_CONFIG, true);

    // No stage joins by timestamp, so none need wait for another input.
    properties.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, -1L);
    properties.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, BoundedRocksDb.class);
    properties.put(BoundedRocksDb.MEGABYTES, rocksDbMegabytes);
    properties.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 20_000);
    // Fetches keep their default size. Nothing more is fetched from a broker while its last answer
    // is being worked through, so large ones of the logs would starve the later stages.
    // A partition that is paused is left out of a fetch, which then waits on the quiet ones.
    properties.put(StreamsConfig.BUFFERED_RECORDS_PER_PARTITION_CONFIG, 5000);
    // The default of 10 s is less than a revision of a whole cluster can take on a busy host.
    properties.put(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, 30_000);
    properties.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    properties.put(ProducerConfig.BATCH_SIZE_CONFIG, 128 << 10);
    properties.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, KafkaConnection.LARGEST_RECORD);
    properties.put(StreamsConfig.topicPrefix("max.message.bytes"), KafkaConnection.LARGEST_RECORD);
    // Only closed segments are compacted, and by default one stays open for a week or a gigabyte.
    properties.put(StreamsConfig.topicPrefix(TopicConfig.SEGMENT_BYTES_CONFIG), 32 << 20);
    properties.put(StreamsConfig.topicPrefix(TopicConfig.SEGMENT_MS_CONFIG), 3_600_000);
    properties.putAll(connection.client());
    properties.putAll(overrides);
    return properties;
  }

  /**
   * The configuration to run this topology with. A member that returns under its old id causes no
   * rebalance, and only a rebalance creates the topics of new stores and assigns new inputs. So
   * each shape of the topology has its own id.
   */
  public Properties properties(KafkaConnection connection, Topology topology) {
    Properties properties = properties(connection);
    // With a stable id, a restart after a crash need not wait for the old session to time out.
    properties.putIfAbsent(
        ConsumerConfig.GROUP_INSTANCE_ID_CONFIG,
        Ids.digest(instanceId(), topology.describe().toString()));
    return properties;
  }

  public static String applicationId(KafkaConnection connection) {
    return connection.prefix() + ".streams";
  }

  /** Two instances cannot share a state folder, so the folder and the host identify one. */
  public String instanceId() {
    return Ids.digest(host, stateDir.toAbsolutePath().toString());
  }
}
