package io.fabwatch.streams.topology;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.avro.AvroSerde;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.streams.state.BeforeCommit;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.LagTracking;
import io.fabwatch.streams.state.StageLag;
import io.fabwatch.streams.state.StateSchemas;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyTestDriver;

/**
 * The real topology and its RocksDB stores, under Kafka's test driver.
 *
 * <p>Its shuffles are four wide, as a site's are, so records are bundled and reordered by
 * partition. But the driver gives all partitions to one task, with one set of stores. That a record
 * reaches the task which has its state shows only on a broker.
 */
public final class DrivenTopology implements Engine {
  static final int PARTITIONS = 4;
  public static final KafkaConnection CONNECTION =
      new KafkaConnection(
          Map.of("bootstrap.servers", "127.0.0.1:1"),
          "fabwatch",
          new AvroCodec(AvroSchemas.PUBLIC, null));

  static final Instant FAR_AHEAD = ARRIVAL.plus(Duration.ofDays(3650));

  final List<DeadLetter> badInventory = new ArrayList<>();
  final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  final Topology topology;

  /** What the consumer of the logs gives as its lag. */
  long unreadLogs;

  private final TopologyTestDriver driver;
  private final Duration closeAfter;
  private final Map<String, Incident> incidents = new HashMap<>();
  private Instant now = ARRIVAL;

  public DrivenTopology(Path stateDir) {
    this(stateDir, CorrelationPolicy.DEFAULT);
  }

  DrivenTopology(Path stateDir, CorrelationPolicy policy) {
    this(stateDir, policy, PARSING);
  }

  DrivenTopology(Path stateDir, CorrelationPolicy policy, ParseSettings parsing) {
    closeAfter = policy.closeAfter();
    topology =
        FabwatchTopology.build(
            CONNECTION,
            PARTITIONS,
            new LagTracking(1, partition -> OptionalLong.of(unreadLogs), new StageLag()),
            List.of("alps"),
            List.of("cray-fabric-health"),
            parsing,
            policy,
            meters,
            badInventory::add);
    var settings =
        new StreamsSettings(
            stateDir,
            "test",
            16,
            Map.of(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, "at_least_once"));
    driver = new TopologyTestDriver(topology, settings.properties(CONNECTION), ARRIVAL);
    for (int task = 1; task < PARTITIONS; task++) {
      clockTick("by-node", task, FAR_AHEAD);
      clockTick("by-job", task, FAR_AHEAD);
    }
    pass(Duration.ofSeconds(1));
  }

  /** Speaks for a task that feeds a shuffle, since the driver runs only task 0 of each stage. */
  void clockTick(String shuffle, int from, Instant readUpTo) {
    send(
        StreamsSettings.applicationId(CONNECTION) + "-" + shuffle + "-repartition",
        "",
        StateSchemas.CODEC.write("", new ClockTick(from, 0, ARRIVAL, readUpTo)));
  }

  void send(Topic topic, String key, byte[] value) {
    send(CONNECTION.name(topic), key, value);
  }

  public void send(String topic, String key, byte[] value) {
    driver
        .createInputTopic(topic, new StringSerializer(), new ByteArraySerializer())
        .pipeInput(key, value, ARRIVAL);
  }

  void pass(Duration time) {
    // A leap is an outage. So assembly's timers get short steps, and silence the longest that
    // count.
    long steps = Math.min(time.dividedBy(ClockTick.INTERVAL), 20);
    var rest = time.minus(ClockTick.INTERVAL.multipliedBy(steps));
    long strides =
        Math.min(rest.dividedBy(ClockTick.STALL), closeAfter.dividedBy(ClockTick.STALL) + 10);
    stall(rest.minus(ClockTick.STALL.multipliedBy(strides)));
    LongStream.range(0, strides).forEach(stride -> advance(ClockTick.STALL));
    LongStream.range(0, steps).forEach(step -> advance(ClockTick.INTERVAL));
    // One tick for each stage that may hold what the one before has just released.
    IntStream.range(0, 5).forEach(tick -> advance(Duration.ofMillis(300)));
  }

  /** Time in which the pipeline does not run. */
  void stall(Duration time) {
    advance(time);
  }

  Instant now() {
    return now;
  }

  private void advance(Duration time) {
    now = now.plus(time);
    driver.advanceWallClockTime(time);
  }

  <T> List<KeyValue<String, T>> read(Topic topic, Class<T> type) {
    return driver
        .createOutputTopic(
            CONNECTION.name(topic),
            new StringDeserializer(),
            AvroSerde.of(CONNECTION.codec(), type).deserializer())
        .readKeyValuesToList();
  }

  @Override
  public void inventory(List<Nic> rows) {
    rows.forEach(nic -> send(Topic.INVENTORY, nic.key(), CONNECTION.write(Topic.INVENTORY, nic)));
  }

  @Override
  public void settle() {
    pass(Duration.ofSeconds(2));
  }

  @Override
  public void job(Job job) {
    send(Topic.JOBS, job.runId(), CONNECTION.write(Topic.JOBS, job));
  }

  @Override
  public void line(LogLine line) {
    send(Topic.LOGS, null, CONNECTION.write(Topic.LOGS, line));
  }

  @Override
  public List<Incident> incidents() {
    pass(Duration.ofSeconds(2));
    pass(Duration.ofSeconds(10));
    pass(Duration.ofMinutes(6));
    read(Topic.INCIDENTS, Incident.class)
        .forEach(record -> incidents.compute(record.key, (id, old) -> record.value));
    // Former ids tell of the order of arrival, which `analyze` knows nothing of.
    return incidents.values().stream()
        .map(incident -> incident.formerly(Stream.empty()))
        .sorted(Incident.NEWEST_FIRST)
        .toList();
  }

  @Override
  public long count(LineOutcome outcome) {
    return (long) meters.counter("fabwatch.lines." + Words.of(outcome).replace('-', '.')).count();
  }

  @Override
  public void close() {
    driver.close();
  }

  /** The bytes of each record that was written, to any topic or to any store's changelog. */
  List<String> written() {
    return driver.producedTopicNames().stream()
        .flatMap(
            topic ->
                driver
                    .createOutputTopic(
                        topic, new ByteArrayDeserializer(), new ByteArrayDeserializer())
                    .readKeyValuesToList()
                    .stream())
        .flatMap(record -> Stream.of(record.key, record.value))
        .filter(Objects::nonNull)
        .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1))
        .toList();
  }

  /** How many rows each store holds, if any. */
  Map<String, Integer> rows() {
    var rows = new TreeMap<String, Integer>();
    for (var name : driver.getAllStateStores().keySet()) {
      if (driver.getAllStateStores().get(name) instanceof BeforeCommit) {
        continue;
      }
      try (var all = driver.getKeyValueStore(name).all()) {
        all.forEachRemaining(row -> rows.merge(name, 1, Integer::sum));
      }
    }
    return rows;
  }
}
