package io.fabwatch.streams.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.state.ExpiringCounters;
import io.fabwatch.streams.stage.ClusterInput;
import io.fabwatch.streams.stage.Routed;
import io.fabwatch.streams.stage.Stage;
import io.fabwatch.streams.stage.StageProcessor;
import io.fabwatch.streams.topology.DrivenTopology;
import io.fabwatch.streams.topology.StreamsSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.TopologyTestDriver;
import org.apache.kafka.streams.processor.api.Processor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These fail if a new Streams no longer calls {@link BeforeCommit}. */
class BufferedOutputTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final StoreDefinition<ExpiringCounters.Count> COUNTS = StateStores.LINE_COUNTS;

  private static final InputWrappers<ClusterInput> INPUTS = new InputWrappers<>(ClusterInput.class);

  private final AtomicInteger ticks = new AtomicInteger();
  private Processor<String, Routed.ByCluster, String, Routed.ByCluster> processor;
  private TopologyTestDriver driver;

  @BeforeEach
  void start(@TempDir Path state) {
    Serde<Routed.ByCluster> values =
        Serdes.serdeFrom(
            (topic, routed) -> StateSchemas.CODEC.write(topic, routed.value().value()),
            (topic, bytes) ->
                new Routed.ByCluster(INPUTS.shuffled(StateSchemas.CODEC.readAny(bytes))));
    var topology =
        new Topology()
            .addSource("in", new StringDeserializer(), values.deserializer(), "in")
            .addProcessor("stage", this::newProcessor, "in")
            .addStateStore(COUNTS.builder(), "stage")
            .addStateStore(BeforeCommit.storeFor("stage"), "stage")
            .addSink("out", "out", new StringSerializer(), values.serializer(), "stage");
    driver =
        new TopologyTestDriver(
            topology,
            new StreamsSettings(state, "test", 16, Map.of()).properties(DrivenTopology.CONNECTION),
            TIME);
  }

  @AfterEach
  void stop() {
    driver.close();
  }

  @Test
  void whatIsHeldBackIsWrittenOnceAndInTheSameTransaction() {
    var sent = new ArrayList<Bundle>();
    var packer = new Bundle.Packer(1, sent::add);
    IntStream.range(0, 50).forEach(i -> packer.add("key", new SupersededIncident("c", "id " + i)));
    packer.flush();

    driver
        .createInputTopic("in", new StringSerializer(), new ByteArraySerializer())
        .pipeInput("", StateSchemas.CODEC.write("", sent.get(0)));

    assertThat(ticks).hasValue(0);
    assertThat(written("out")).isEqualTo(sent);
    assertThat(written("fabwatch.streams-source-lines-changelog"))
        .containsExactly(new ExpiringCounters.Count(50, TIME));
  }

  @Test
  void aClosedProcessorsTimersStopThoughItsTaskLivesOn() {
    driver.advanceWallClockTime(Duration.ofSeconds(1));
    processor.close();
    driver.advanceWallClockTime(Duration.ofSeconds(1));

    assertThat(ticks).hasValue(1);
  }

  @Test
  void timersSlowDownWhileOnlyClockTicksComeAndSpeedUpAtTheFirstRecord() {
    var in = driver.createInputTopic("in", new StringSerializer(), new ByteArraySerializer());
    assertThat(timerRunsInTwentySeconds()).isEqualTo(200);

    driver.advanceWallClockTime(TaskTimers.IDLE_AFTER);
    in.pipeInput("", StateSchemas.CODEC.write("", new ClockTick(0, 0, TIME, TIME)));
    assertThat(timerRunsInTwentySeconds()).isEqualTo(2);

    in.pipeInput(
        "",
        StateSchemas.CODEC.write(
            "", new ClockTick(0, 0, TIME.plusSeconds(2), TIME.plusSeconds(2))));
    assertThat(ticks).as("a watermark that moves runs them too").hasValue(3);

    in.pipeInput("", StateSchemas.CODEC.write("", new SupersededIncident("c", "id")));
    assertThat(timerRunsInTwentySeconds()).isEqualTo(200);

    driver.advanceWallClockTime(TaskTimers.IDLE_AFTER);
    processor.close();
    assertThat(timerRunsInTwentySeconds()).isZero();
  }

  private int timerRunsInTwentySeconds() {
    ticks.set(0);
    IntStream.range(0, 200).forEach(i -> driver.advanceWallClockTime(Duration.ofMillis(100)));
    return ticks.get();
  }

  private Processor<String, Routed.ByCluster, String, Routed.ByCluster> newProcessor() {
    processor =
        new StageProcessor<ClusterInput, Routed.ByCluster, Routed.ByCluster>(
            "stage",
            INPUTS,
            1,
            1,
            new StageLag(),
            output -> {
              var counts =
                  new ExpiringCounters(
                      output.table(COUNTS), Duration.ofHours(1), Duration.ofHours(1));
              output.onTick(now -> ticks.incrementAndGet());
              var next = output.shuffle(Routed.ByCluster::new);
              return new Stage<ClusterInput>() {
                @Override
                public void accept(String key, ClusterInput input, Instant now) {
                  counts.take("all", 1000, TIME);
                  next.pack(input);
                }

                @Override
                public void readUpTo(Instant watermark) {}
              };
            });
    return processor;
  }

  private List<Object> written(String topic) {
    return driver
        .createOutputTopic(
            topic, new StringDeserializer(), (name, bytes) -> StateSchemas.CODEC.readAny(bytes))
        .readValuesToList();
  }
}
