package io.fabwatch.streams.topology;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.counters.CounterLimits;
import io.fabwatch.ingest.counters.CounterLines;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.shipper.RecordReader;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSerde;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.streams.intake.ExtraTopicIntake;
import io.fabwatch.streams.intake.InventoryIntake;
import io.fabwatch.streams.intake.JobIntake;
import io.fabwatch.streams.intake.JobcompIntake;
import io.fabwatch.streams.intake.LogIntake;
import io.fabwatch.streams.stage.ClusterInput;
import io.fabwatch.streams.stage.ClusterStage;
import io.fabwatch.streams.stage.JobInput;
import io.fabwatch.streams.stage.JobStage;
import io.fabwatch.streams.stage.NodeInput;
import io.fabwatch.streams.stage.NodeStage;
import io.fabwatch.streams.stage.Routed;
import io.fabwatch.streams.stage.Routed.ByCluster;
import io.fabwatch.streams.stage.Routed.ByJob;
import io.fabwatch.streams.stage.Routed.ByNode;
import io.fabwatch.streams.stage.Routed.BySource;
import io.fabwatch.streams.stage.Routed.FromClusterStage;
import io.fabwatch.streams.stage.Routed.FromExtraTopics;
import io.fabwatch.streams.stage.Routed.FromJobStage;
import io.fabwatch.streams.stage.Routed.FromJobcomp;
import io.fabwatch.streams.stage.Routed.FromJobs;
import io.fabwatch.streams.stage.Routed.FromLogs;
import io.fabwatch.streams.stage.Routed.FromNodeStage;
import io.fabwatch.streams.stage.Routed.FromSourceStage;
import io.fabwatch.streams.stage.Routed.ToDeadLetters;
import io.fabwatch.streams.stage.Routed.ToEvents;
import io.fabwatch.streams.stage.Routed.ToHeartbeats;
import io.fabwatch.streams.stage.Routed.ToIncidents;
import io.fabwatch.streams.stage.Routed.ToJobs;
import io.fabwatch.streams.stage.Routed.ToLogs;
import io.fabwatch.streams.stage.Routed.ToRollups;
import io.fabwatch.streams.stage.SetAsideMeter;
import io.fabwatch.streams.stage.SourceInput;
import io.fabwatch.streams.stage.SourceStage;
import io.fabwatch.streams.stage.Stage;
import io.fabwatch.streams.stage.StageProcessor;
import io.fabwatch.streams.state.BeforeCommit;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.DeadLetterCounter;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.LagTracking;
import io.fabwatch.streams.state.LineCounters;
import io.fabwatch.streams.state.StageInput;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.Serde;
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
 * logs > match > by source: assemble > by node: summarise > by job: analyze > by cluster: parents
 *                ^ inventory           |  ^ jobs            |  ^ jobs         |
 *                                      events, rollups      rollups           incidents
 * </pre>
 */
public final class FabwatchTopology {
  private static final StageShuffle<SourceInput, BySource> BY_SOURCE =
      StageShuffle.of(BySource.class, BySource::new, SourceInput.class);
  private static final StageShuffle<NodeInput, ByNode> BY_NODE =
      StageShuffle.of(ByNode.class, ByNode::new, NodeInput.class);
  private static final StageShuffle<JobInput, ByJob> BY_JOB =
      StageShuffle.of(ByJob.class, ByJob::new, JobInput.class);
  private static final StageShuffle<ClusterInput, ByCluster> BY_CLUSTER =
      StageShuffle.of(ByCluster.class, ByCluster::new, ClusterInput.class);

  private final StreamsBuilder builder = new StreamsBuilder();
  private final List<Routes<?>> outputs = new ArrayList<>();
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
      List<String> extraLogTopics,
      ParseSettings parsing,
      CorrelationPolicy policy,
      MeterRegistry meters,
      Consumer<DeadLetter> badInventory) {
    FabwatchTopology topology = new FabwatchTopology(connection, partitions, lag, meters);
    topology.connect(parsing, policy, badInventory);
    if (!jobcompTopics.isEmpty()) {
      topology.connectJobcomp(jobcompTopics, parsing.cluster());
    }
    if (!extraLogTopics.isEmpty()) {
      topology.connectExtraLogs(extraLogTopics, parsing);
    }
    topology.outputs.forEach(Routes::requireAllTaken);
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

  /** Comes late, so that turning it on renumbers no task that has state. */
  private void connectJobcomp(List<String> topics, String cluster) {
    Counter bad = DeadLetterCounter.of(meters, "jobcomp");
    Routes<FromJobcomp> records =
        routes(
            FromJobcomp.class,
            builder.stream(topics, bytes("read-jobcomp"))
                .process(() -> new JobcompIntake(cluster, bad), Named.as("convert-jobcomp")));
    publish(records, ToJobs.class, "jobs", Topic.JOBS);
    publish(records, ToDeadLetters.class, "bad-jobcomp", Topic.DEAD_LETTERS);
  }

  /** Comes last, and has no state either. */
  private void connectExtraLogs(List<String> topics, ParseSettings parsing) {
    Counter bad = DeadLetterCounter.of(meters, "extra-logs");
    RecordReader reader =
        new RecordReader(connection.codec(), parsing.times(), parsing.fileNames());
    Routes<FromExtraTopics> lines =
        routes(
            FromExtraTopics.class,
            builder.stream(topics, bytes("read-extra-logs"))
                .process(() -> new ExtraTopicIntake(reader, bad), Named.as("unwrap-extra-logs")));
    publish(lines, ToLogs.class, "logs", Topic.LOGS);
    publish(lines, ToDeadLetters.class, "bad-extra-logs", Topic.DEAD_LETTERS);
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
    CounterLimits limits = new CounterLimits(parsing.counterLimits());
    CounterLines counterLines = new CounterLines(parsing);
    InventoryView view = new InventoryView();
    IncidentAnalyzer analyzer = new IncidentAnalyzer(policy, parsing.rules());
    SetAsideMeter jobsSetAside = new SetAsideMeter(meters, "job");
    SetAsideMeter clustersSetAside = new SetAsideMeter(meters, "cluster");

    builder.addGlobalStore(
        StateStores.INVENTORY.builder(),
        connection.name(Topic.INVENTORY),
        bytes("read-inventory"),
        () -> new InventoryIntake(connection.codec(), view, badInventory, badRows));
    Routes<FromLogs> lines =
        routes(
            FromLogs.class,
            builder.stream(connection.name(Topic.LOGS), bytes("read-logs"))
                .process(
                    () ->
                        new LogIntake(
                            reader, matcher, counterLines, counters, partitions, lag, badLines),
                    Named.as("match"),
                    beforeCommit("match")));
    Routes<FromJobs> jobs =
        routes(
            FromJobs.class,
            builder.stream(connection.name(Topic.JOBS), bytes("read-jobs"))
                .process(
                    () -> new JobIntake(connection.codec(), view, partitions, badJobs),
                    Named.as("allocate"),
                    beforeCommit("allocate")));

    Routes<FromSourceStage> events =
        stage(
            "assemble",
            BY_SOURCE,
            shuffle(lines, BY_SOURCE, "by-source"),
            lag.logPartitions(),
            SourceStage.STORES,
            FromSourceStage.class,
            output ->
                new SourceStage(
                    output, parsing.stackTimeout(), limits, matcher, policy, counters, view));
    Routes<FromNodeStage> summaries =
        stage(
            "tally",
            BY_NODE,
            shuffle(events, BY_NODE, "by-node")
                .merge(
                    shuffle(jobs, BY_NODE, "allocations-by-node"),
                    Named.as("events-and-allocations")),
            partitions,
            NodeStage.STORES,
            FromNodeStage.class,
            output -> new NodeStage(output, policy, meters, view));
    Routes<FromJobStage> reports =
        stage(
            "correlate",
            BY_JOB,
            shuffle(summaries, BY_JOB, "by-job")
                .merge(shuffle(jobs, BY_JOB, "records-by-job"), Named.as("sightings-and-records")),
            partitions,
            JobStage.STORES,
            FromJobStage.class,
            output -> new JobStage(output, analyzer, view, jobsSetAside));
    Routes<FromClusterStage> incidents =
        stage(
            "compare",
            BY_CLUSTER,
            shuffle(reports, BY_CLUSTER, "by-cluster"),
            1,
            ClusterStage.STORES,
            FromClusterStage.class,
            output ->
                new ClusterStage(output, policy, view, clustersSetAside, heartbeatsOf(output)));

    loop(events, BY_SOURCE, "by-source", "source-ticks");
    loop(summaries, BY_NODE, "by-node", "moved");
    loop(reports, BY_JOB, "by-job", "job-ticks");
    publish(lines, ToDeadLetters.class, "bad-logs", Topic.DEAD_LETTERS);
    publish(jobs, ToDeadLetters.class, "bad-jobs", Topic.DEAD_LETTERS);
    publish(summaries, ToEvents.class, "events", Topic.EVENTS);
    publish(summaries, ToRollups.class, "node-rollups", Topic.ROLLUPS);
    publish(reports, ToRollups.class, "job-rollups", Topic.ROLLUPS);
    publish(incidents, ToHeartbeats.class, "heartbeats", Topic.HEARTBEATS);
    incidents
        .take(ToIncidents.class, "incidents")
        .mapValues(FabwatchTopology::incidentOrTombstone, Named.as("tombstone"))
        .to(
            connection.name(Topic.INCIDENTS),
            Produced.with(Serdes.String(), AvroSerde.of(connection.codec(), Incident.class))
                .withName("write-incidents"));
  }

  /**
   * There is one for each task, and for each partition of the logs, so none that is stored is left
   * to go stale.
   */
  private List<Integer> heartbeatsOf(BufferedOutput<?> task) {
    return IntStream.range(0, Math.max(partitions, lag.logPartitions()))
        .filter(number -> number % partitions == task.partition())
        .boxed()
        .toList();
  }

  /**
   * All shuffles have one fixed width, so that a site may repartition its inputs and keep its
   * state.
   */
  private <I extends StageInput, R extends Routed.ToStage<I>> KStream<String, R> shuffle(
      Routes<?> from, StageShuffle<I, R> to, String name) {
    return from.take(to.route(), "for-" + name)
        .repartition(
            Repartitioned.with(Serdes.String(), to.serde())
                .withName(name)
                .withStreamPartitioner(to.partitioner())
                .withNumberOfPartitions(partitions));
  }

  /** The DSL has no loop, but a sink may name a shuffle's topic, and Streams adds the prefix. */
  private <I extends StageInput, R extends Routed.ToStage<I>> void loop(
      Routes<?> from, StageShuffle<I, R> to, String shuffle, String name) {
    from.take(to.route(), name)
        .to(
            shuffle + "-repartition",
            Produced.with(Serdes.String(), to.serde(), to.partitioner()).withName("write-" + name));
  }

  private <I extends StageInput, R extends Routed.ToStage<I>, O extends Routed> Routes<O> stage(
      String name,
      StageShuffle<I, R> shuffle,
      KStream<String, R> input,
      int senders,
      List<StoreDefinition<?>> stores,
      Class<O> output,
      Function<BufferedOutput<O>, Stage<I>> factory) {
    lag.stages().export(name, meters);
    stores.forEach(store -> builder.addStateStore(store.builder()));
    Stream<String> names = stores.stream().map(StoreDefinition::name);
    return routes(
        output,
        input.process(
            () ->
                new StageProcessor<I, R, O>(
                    name, shuffle.inputs(), senders, partitions, lag.stages(), factory),
            Named.as(name),
            Stream.concat(names, Stream.of(beforeCommit(name))).toArray(String[]::new)));
  }

  private <O extends Routed> Routes<O> routes(Class<O> type, KStream<String, O> output) {
    Routes<O> routes = new Routes<>(output, type);
    outputs.add(routes);
    return routes;
  }

  private String beforeCommit(String processor) {
    StoreBuilder<?> store = BeforeCommit.storeFor(processor);
    builder.addStateStore(store);
    return store.name();
  }

  private <O extends Routed, R extends O> void publish(
      Routes<O> from, Class<R> route, String name, Topic topic) {
    from.take(route, name)
        .to(
            connection.name(topic),
            Produced.<String, R>with(Serdes.String(), publicSerde()).withName("write-" + name));
  }

  private <R extends Routed> Serde<R> publicSerde() {
    AvroCodec codec = connection.codec();
    return Serdes.serdeFrom(
        (topic, routed) -> codec.write(topic, requireNonNull(routed.value())),
        (topic, bytes) -> {
          throw new UnsupportedOperationException("a sink reads nothing");
        });
  }

  private static @Nullable Incident incidentOrTombstone(ToIncidents routed) {
    return routed.value();
  }

  /** The stock extractor stops the stream at a record with no timestamp. */
  private static Consumed<byte[], byte[]> bytes(String name) {
    return Consumed.with(Serdes.ByteArray(), Serdes.ByteArray())
        .withTimestampExtractor((record, partitionTime) -> Math.max(0, record.timestamp()))
        .withName(name);
  }
}
