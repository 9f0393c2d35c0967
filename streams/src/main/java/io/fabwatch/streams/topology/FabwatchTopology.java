package io.fabwatch.streams.topology;

import io.fabwatch.core.correlation.JoblessEvents;
import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.shipper.RecordReader;
import io.fabwatch.schemas.avro.AvroSerde;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.streams.intake.InventoryIntake;
import io.fabwatch.streams.intake.JobIntake;
import io.fabwatch.streams.intake.JobcompIntake;
import io.fabwatch.streams.intake.LogIntake;
import io.fabwatch.streams.stage.ClusterStage;
import io.fabwatch.streams.stage.JobStage;
import io.fabwatch.streams.stage.NodeStage;
import io.fabwatch.streams.stage.SetAsideMeter;
import io.fabwatch.streams.stage.SourceStage;
import io.fabwatch.streams.stage.Stage;
import io.fabwatch.streams.state.BeforeCommit;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.Bundle;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.DeadLetterCounter;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.LagTracking;
import io.fabwatch.streams.state.LineCounters;
import io.fabwatch.streams.state.StateSchemas;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyDescription;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Named;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.kstream.Repartitioned;
import org.apache.kafka.streams.state.StoreBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The whole topology. Each shuffle carries less than the one before.
 *
 * <pre>
 * logs > match > by source: assemble, enrich > by node: tally > by job: judge > by cluster: parents
 *                          ^ inventory          |  ^ jobs        |  ^ jobs        |
 *                                               events, rollups  rollups          incidents
 * </pre>
 */
public final class FabwatchTopology {
  private final StreamsBuilder builder = new StreamsBuilder();
  private final KafkaConnection connection;
  private final int partitions;
  private final LagTracking lag;
  private final MeterRegistry meters;

  private FabwatchTopology(
      KafkaConnection connection, int partitions, LagTracking lag, MeterRegistry meters) {
    this.lag = lag;
    this.meters = meters;
    this.partitions = partitions;
    this.connection = connection;
  }

  /** {@code badInventory} publishes the dead letters of the inventory topic. */
  public static Topology build(
      KafkaConnection connection,
      int partitions,
      LagTracking lag,
      List<String> jobcompTopics,
      ParseSettings parsing,
      CorrelationPolicy policy,
      MeterRegistry meters,
      Consumer<DeadLetter> badInventory) {
    FabwatchTopology topology = new FabwatchTopology(connection, partitions, lag, meters);
    topology.connect(parsing, policy, badInventory);
    if (!jobcompTopics.isEmpty()) {
      topology.connectJobcomp(jobcompTopics, parsing.cluster());
    }
    return topology.builder.build();
  }

  /** A topology's description lists its stores, but does not tell this. */
  public static boolean hasChangelog(String store) {
    return !store.endsWith(BeforeCommit.SUFFIX);
  }

  /** The full names of the topics that a topology reads, its own shuffles among them. */
  public static List<String> topicsRead(Topology topology, KafkaConnection connection) {
    TopologyDescription parts = topology.describe();
    return Stream.concat(
            parts.globalStores().stream().map(TopologyDescription.GlobalStore::source),
            parts.subtopologies().stream().flatMap(part -> part.nodes().stream()))
        .flatMap(
            node ->
                node instanceof TopologyDescription.Source source
                    ? source.topicSet().stream()
                    : Stream.empty())
        .map(
            topic ->
                topic.endsWith("-repartition")
                    ? StreamsSettings.applicationId(connection) + "-" + topic
                    : topic)
        .toList();
  }

  /** Comes last, so that turning it on renumbers no other task. */
  private void connectJobcomp(List<String> topics, String cluster) {
    Counter bad = DeadLetterCounter.of(meters, "jobcomp");
    KStream<String, Object> records =
        builder.stream(topics, bytes("read-jobcomp"))
            .process(() -> new JobcompIntake(cluster, bad), Named.as("convert-jobcomp"));
    publish(records, "jobs", Topic.JOBS);
    publish(records, "bad-jobcomp", Topic.DEAD_LETTERS);
  }

  private void connect(
      ParseSettings parsing, CorrelationPolicy policy, Consumer<DeadLetter> badInventory) {
    LineCounters counters = new LineCounters(meters);
    Counter badLines = DeadLetterCounter.of(meters, "logs");
    Counter badJobs = DeadLetterCounter.of(meters, "jobs");
    Counter badRows = DeadLetterCounter.of(meters, "inventory");
    RecordReader reader =
        new RecordReader(connection.codec(), parsing.times(), parsing.fileNames());
    LineMatcher matcher = new LineMatcher(parsing);
    InventoryView view = new InventoryView();
    IncidentAnalyzer analyzer = new IncidentAnalyzer(policy, parsing.catalogue());
    SetAsideMeter jobsSetAside = new SetAsideMeter(meters, "job");
    SetAsideMeter clustersSetAside = new SetAsideMeter(meters, "cluster");

    builder.addGlobalStore(
        StateStores.INVENTORY.builder(),
        connection.name(Topic.INVENTORY),
        bytes("read-inventory"),
        () -> new InventoryIntake(connection.codec(), view, badInventory, badRows));
    KStream<String, Object> lines =
        builder.stream(connection.name(Topic.LOGS), bytes("read-logs"))
            .process(
                () ->
                    new LogIntake(
                        reader, matcher, counters, partitions, lag.unreadLogs(), badLines),
                Named.as("match"),
                beforeCommit("match"));
    KStream<String, Object> jobs =
        builder.stream(connection.name(Topic.JOBS), bytes("read-jobs"))
            .process(
                () -> new JobIntake(connection.codec(), view, partitions, badJobs),
                Named.as("allocate"),
                beforeCommit("allocate"));

    KStream<String, Object> events =
        stage(
            "assemble",
            shuffle(lines, "by-source", Bundle.class, ClockTick.class),
            lag.logPartitions(),
            SourceStage.STORES,
            output -> new SourceStage(output, parsing.stackTimeout(), policy, counters, view));
    KStream<String, Object> tallied =
        stage(
            "tally",
            shuffle(events, "by-node", Bundle.class, ClockTick.class)
                .merge(
                    shuffle(jobs, "allocations-by-node", Bundle.class),
                    Named.as("events-and-allocations")),
            partitions,
            NodeStage.STORES,
            output -> new NodeStage(output, policy, meters, view));
    KStream<String, Object> judged =
        stage(
            "correlate",
            shuffle(tallied, "by-job", Bundle.class, ClockTick.class)
                .merge(
                    shuffle(jobs, "records-by-job", Job.class), Named.as("sightings-and-records")),
            partitions,
            JobStage.STORES,
            output -> new JobStage(output, analyzer, view, jobsSetAside));
    KStream<String, Object> compared =
        stage(
            "compare",
            shuffle(
                judged,
                "by-cluster",
                IncidentReport.class,
                SupersededIncident.class,
                ClockTick.class),
            1,
            ClusterStage.STORES,
            output ->
                new ClusterStage(output, policy, view, clustersSetAside, heartbeatsOf(output)));

    // The DSL has no loop, but a sink may name a shuffle's topic, and Streams adds the prefix.
    only(
            tallied,
            "moved",
            Allocation.class,
            EventSummary.class,
            WithdrawnSummary.class,
            JoblessEvents.StoredEvent.class)
        .to(
            "by-node-repartition",
            Produced.with(Serdes.String(), AvroSerde.ofAny(StateSchemas.CODEC))
                .withName("write-moved"));

    publish(lines, "bad-logs", Topic.DEAD_LETTERS);
    publish(jobs, "bad-jobs", Topic.DEAD_LETTERS);
    publish(tallied, "events", Topic.EVENTS);
    publish(tallied, "node-rollups", Topic.ROLLUPS);
    publish(judged, "job-rollups", Topic.ROLLUPS);
    publish(compared, "heartbeats", Topic.HEARTBEATS);
    only(compared, "incidents", Incident.class, SupersededIncident.class)
        .mapValues(FabwatchTopology::incidentOrTombstone, Named.as("tombstone"))
        .to(connection.name(Topic.INCIDENTS), avro("write-incidents"));
  }

  /**
   * There is one for each task, and for each partition of the logs, so none that is stored is left
   * to go stale.
   */
  private List<Integer> heartbeatsOf(BufferedOutput task) {
    return IntStream.range(0, Math.max(partitions, lag.logPartitions()))
        .filter(number -> number % partitions == task.partition())
        .boxed()
        .toList();
  }

  /**
   * All shuffles have one fixed width, so that a site may repartition its inputs and keep its
   * state.
   */
  @SuppressWarnings("removal") // A partitioner's deprecated method is still its only abstract one.
  private KStream<String, Object> shuffle(
      KStream<String, Object> stream, String name, Class<?>... types) {
    return only(stream, "for-" + name, types)
        .repartition(
            Repartitioned.with(Serdes.String(), AvroSerde.ofAny(StateSchemas.CODEC))
                .withName(name)
                .withStreamPartitioner((topic, key, value, width) -> address(value))
                .withNumberOfPartitions(partitions));
  }

  /** All else goes by its key. */
  private static Optional<Set<Integer>> address(Object value) {
    if (value instanceof Bundle bundle) {
      return Optional.of(Set.of(bundle.to()));
    }
    return value instanceof ClockTick clockTick
        ? Optional.of(Set.of(clockTick.to()))
        : Optional.empty();
  }

  private KStream<String, Object> stage(
      String name,
      KStream<String, Object> input,
      int senders,
      List<StoreDefinition<?>> stores,
      Function<BufferedOutput, Stage> factory) {
    lag.stages().export(name, meters);
    stores.forEach(store -> builder.addStateStore(store.builder()));
    Stream<String> names = stores.stream().map(StoreDefinition::name);
    return input.process(
        () -> Stage.processor(name, senders, partitions, lag.stages(), factory),
        Named.as(name),
        Stream.concat(names, Stream.of(beforeCommit(name))).toArray(String[]::new));
  }

  private String beforeCommit(String processor) {
    StoreBuilder<?> store = BeforeCommit.storeFor(processor);
    builder.addStateStore(store);
    return store.name();
  }

  private void publish(KStream<String, Object> stream, String name, Topic topic) {
    only(stream, name, topic.type()).to(connection.name(topic), avro("write-" + name));
  }

  private static KStream<String, Object> only(
      KStream<String, Object> stream, String name, Class<?>... types) {
    Set<Class<?>> wanted = Set.of(types);
    return stream.filter(
        (key, value) -> wanted.contains(value.getClass()), Named.as("only-" + name));
  }

  private static @Nullable Object incidentOrTombstone(Object value) {
    return value instanceof Incident ? value : null;
  }

  /** The stock extractor stops the stream at a record with no timestamp. */
  private static Consumed<byte[], byte[]> bytes(String name) {
    return Consumed.with(Serdes.ByteArray(), Serdes.ByteArray())
        .withTimestampExtractor((record, partitionTime) -> Math.max(0, record.timestamp()))
        .withName(name);
  }

  private Produced<String, Object> avro(String name) {
    return Produced.with(Serdes.String(), AvroSerde.ofAny(connection.codec())).withName(name);
  }
}
