package io.fabwatch.app.run;

import static java.util.Objects.requireNonNull;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.publish.RepairRelay;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.ConsumerLag;
import io.fabwatch.schemas.topic.DeadLetters;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.streams.state.BoundedRocksDb;
import io.fabwatch.streams.state.LagTracking;
import io.fabwatch.streams.topology.FabwatchTopology;
import io.fabwatch.streams.topology.StateFolder;
import io.fabwatch.streams.topology.StreamsSettings;
import io.fabwatch.streams.widen.Widening;
import io.micrometer.core.instrument.Gauge;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.InvalidTxnStateException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Parses and correlates. */
final class StreamsRole {
  private static final Logger LOG = LoggerFactory.getLogger(StreamsRole.class);

  private final StreamsSettings settings;
  private final ParseSettings parsing;
  private final CorrelationPolicy policy;
  private final List<String> jobcompTopics;
  private final List<String> extraLogTopics;

  StreamsRole(Config config, ParseSettings parsing) {
    this.parsing = parsing;
    settings = new ServerConfig(config).streams();
    policy = new SiteConfig(config).policy();
    jobcompTopics = new ServerConfig(config).jobcompTopics();
    extraLogTopics = new ServerConfig(config).extraLogTopics();
  }

  void start(RoleContext shared) throws IOException {
    KafkaConnection connection = shared.connection();
    Lifecycle lifecycle = shared.lifecycle();
    shared.topics().ensure(EnumSet.allOf(Topic.class));
    requireWidth(connection, shared.topics().partitions());
    Stream.of(Topic.DEAD_LETTERS, Topic.EVENTS, Topic.INCIDENTS, Topic.ROLLUPS, Topic.HEARTBEATS)
        .forEach(connection::prepare);
    if (!extraLogTopics.isEmpty()) {
      connection.prepare(Topic.LOGS);
    }
    DeadLetters deadLetters = lifecycle.own(new DeadLetters(connection));
    // The Processor API does not tell a task its lag, so the tasks ask the client that runs them.
    AtomicReference<KafkaStreams> client = new AtomicReference<>();
    ConsumerLag consumers = new ConsumerLag(() -> requireNonNull(client.get()).metrics());
    LagTracking lag =
        new LagTracking(
            shared.topics().partitionsOf(Topic.LOGS),
            partition -> consumers.in(connection.name(Topic.LOGS), partition),
            shared.readiness().stages());
    Topology topology =
        FabwatchTopology.build(
            connection,
            shared.topics().partitions(),
            lag,
            jobcompTopics,
            extraLogTopics,
            parsing,
            policy,
            shared.meters(),
            deadLetters);
    Properties properties = settings.properties(connection, topology);
    KafkaStreams streams = new KafkaStreams(topology, properties);
    client.set(streams);
    StateFolder stores = new StateFolder(streams, properties);
    lifecycle.own(stores::stop);
    consumers.export("streams", FabwatchTopology.topicsRead(topology, connection), shared.meters());
    Gauge.builder("fabwatch.rocksdb.memory", BoundedRocksDb::usedBytes)
        .baseUnit("bytes")
        .register(shared.meters());
    streams.setStateListener(
        (state, before) -> {
          shared.readiness().streamsRunning(state == KafkaStreams.State.RUNNING);
          // Streams can give up by itself, and a process that only seems alive is never restarted.
          if (state == KafkaStreams.State.ERROR) {
            stores.distrust();
            lifecycle.fail(new IOException("the stream processor stopped"));
          }
        });
    streams.setUncaughtExceptionHandler(
        failure -> {
          // The transaction is aborted, so a new thread takes up the same records afterwards.
          if (isOutage(failure)) {
            LOG.warn("restarting a stream thread: {}", Failures.describe(failure));
            return StreamThreadExceptionResponse.REPLACE_THREAD;
          }
          stores.distrust();
          lifecycle.fail(new IOException("the stream processor stopped", failure));
          return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
        });
    stores.start();

    RepairRelay relay = new RepairRelay(connection, parsing.cluster());
    lifecycle.spawn("repair relay", relay::run, thread -> relay.stop());
  }

  /** Streams would refuse too, but its advice is to delete the state. */
  private static void requireWidth(KafkaConnection connection, int partitions) {
    try (Widening widening = new Widening(connection)) {
      int width = widening.width().orElse(partitions);
      if (width != partitions) {
        throw new BadInput(
            "topics.partitions is "
                + partitions
                + ", but the state has "
                + width
                + "; set it back, or run 'fabwatch widen' for a multiple");
      }
    }
  }

  private static boolean isOutage(@Nullable Throwable failure) {
    return failure != null
        && (failure instanceof RegistryException
            || failure instanceof RetriableException
            // The broker was away for so long that it has aborted the transaction by itself.
            || failure instanceof InvalidTxnStateException
            || isOutage(failure.getCause()));
  }
}
