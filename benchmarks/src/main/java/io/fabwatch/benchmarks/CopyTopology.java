package io.fabwatch.benchmarks;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.local.simulate.Workload;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.Produced;

/** The yardstick: a topology that only copies the logs topic, with the real one's guarantees. */
public final class CopyTopology implements AutoCloseable {
  private final KafkaConnection connection;
  private final String group;
  private final FabwatchProcess child;
  private final Admin admin;

  /** Returns once its process has copied a first few records. */
  CopyTopology(BenchmarkContext context, Config config) throws IOException, InterruptedException {
    ServerConfig servers = new ServerConfig(config);
    connection = servers.connection();

    group =
        servers.streams().properties(connection).getProperty(StreamsConfig.APPLICATION_ID_CONFIG);
    child = new FabwatchProcess(context, config, "benchmark", "--only-copy");
    admin = Admin.create(new HashMap<String, Object>(connection.client()));
    time(Traffic.of(Workload.TINY));
  }

  /** That process's work. It writes to a topic that nothing here reads. */
  public static void run(Config config, Lifecycle lifecycle)
      throws IOException, InterruptedException {
    ServerConfig servers = new ServerConfig(config);
    KafkaConnection connection = servers.connection();
    StreamsBuilder builder = new StreamsBuilder();
    builder.stream(
            connection.name(Topic.LOGS), Consumed.with(Serdes.ByteArray(), Serdes.ByteArray()))
        .to(connection.name(Topic.BACKFILL), Produced.with(Serdes.ByteArray(), Serdes.ByteArray()));
    Topology topology = builder.build();
    Properties settings = servers.streams().properties(connection, topology);
    // It has no later stages that large fetches could starve.
    settings.put(ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, 4 << 20);
    lifecycle.own(new KafkaStreams(topology, settings)).start();
    lifecycle.await();
  }

  /** The seconds from the backlog's release until its copy is committed. */
  double time(Traffic traffic) throws IOException, InterruptedException {
    try (LogFeed feed = LogFeed.heldBack(connection)) {
      feed.publish(traffic);
      Stopwatch watch = feed.release();
      child.await("every record to be copied", () -> hasCommitted(feed.lastOffsets()));
      return watch.seconds();
    }
  }

  private boolean hasCommitted(Map<TopicPartition, Long> lastOffsets)
      throws IOException, InterruptedException {
    try {
      Map<TopicPartition, OffsetAndMetadata> next =
          admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get();
      return lastOffsets.entrySet().stream()
          .allMatch(
              last ->
                  next.get(last.getKey()) != null
                      && next.get(last.getKey()).offset() > last.getValue());
    } catch (ExecutionException e) {
      throw new IOException("could not read the copy's offsets", e.getCause());
    }
  }

  @Override
  public void close() {
    admin.close();
    child.close();
  }
}
