package io.fabwatch.streams.topology;

import static io.fabwatch.streams.topology.DrivenTopology.CONNECTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the live pipeline does. */
class TopologyTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final List<String> STACK = CrayMpichOutput.stack("7", 1, "n1", "CANCELED", TIME);

  private DrivenTopology live;

  @BeforeEach
  void start(@TempDir Path state) {
    live = new DrivenTopology(state);
  }

  @AfterEach
  void stop() {
    live.close();
  }

  @Test
  void anEventCarriesTheInventoryOfItsOwnTime() {
    for (var nic :
        List.of(
            new Nic("default", "n1", "csv", null, 0, null, Map.of("shs", "2.1.3")),
            new Nic(
                "default", "n1", "csv", null, 0, TIME.plusSeconds(1), Map.of("shs", "2.2.0")))) {
      live.send(Topic.INVENTORY, nic.key(), CONNECTION.write(Topic.INVENTORY, nic));
    }
    ship(STACK);

    assertThat(live.read(Topic.EVENTS, Event.class))
        .extracting(record -> record.value.labels())
        .containsExactly(Map.of("shs", "2.1.3"));
  }

  @Test
  void aKernelsEventEndsWithItsJobThoughTheRecordComesLater() {
    var line =
        new LogLine(
            TIME,
            null,
            "n1",
            "/var/log/messages",
            0L,
            null,
            null,
            "kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN");
    live.send(Topic.LOGS, line.file(), CONNECTION.write(Topic.LOGS, line));
    var start = TIME.minusSeconds(60);
    live.job(new Job("default", "7", null, null, null, null, null, null, start, null, "n1", null));
    live.job(
        new Job(
            "default",
            "8",
            null,
            null,
            null,
            null,
            null,
            null,
            TIME.plusSeconds(60),
            null,
            "n1",
            null));
    live.job(
        new Job(
            "default",
            "7",
            null,
            null,
            null,
            null,
            null,
            null,
            start,
            TIME.minusSeconds(5),
            "n1",
            null));

    var events = live.read(Topic.EVENTS, Event.class);

    assertThat(events).extracting(record -> record.value.job()).containsExactly(null, "7", null);
    assertThat(events).extracting(record -> record.key).containsOnly(events.get(0).key);
  }

  @Test
  void aStackThatNeverEndsIsFlushed() {
    ship(STACK.subList(0, 2));
    live.pass(Duration.ofSeconds(1));
    assertThat(live.read(Topic.EVENTS, Event.class)).isEmpty();

    live.pass(Duration.ofSeconds(5));
    assertThat(live.read(Topic.EVENTS, Event.class))
        .extracting(record -> record.value.host())
        .containsExactly("n1");
  }

  @Test
  void aCauseThatComesAfterAStallStillFindsItsHeader() {
    ship(STACK.subList(0, 2));
    live.pass(Duration.ofSeconds(40));
    ship(STACK.subList(2, 4));

    var events = live.read(Topic.EVENTS, Event.class);
    assertThat(events)
        .extracting(record -> record.key, record -> record.value.eventClass())
        .containsExactly(
            tuple(events.get(0).key, EventClass.PROCESS),
            tuple(events.get(0).key, EventClass.TRANSPORT));
    assertThat(live.incidents())
        .extracting(Incident::nodes, i -> i.verdict().kind())
        .containsExactly(tuple("n1", Verdict.Kind.ISOLATED));
  }

  @Test
  void anOutageIsNoSilence() {
    ship(STACK.subList(0, 2));
    live.stall(Duration.ofHours(1));
    live.pass(Duration.ofSeconds(2));
    ship(STACK.subList(2, 4));

    assertThat(live.read(Topic.EVENTS, Event.class))
        .extracting(record -> record.value.eventClass())
        .containsExactly(EventClass.TRANSPORT);
  }

  @Test
  void earlierEvidenceTombstonesTheOldId() {
    ship(STACK);
    live.pass(Duration.ofSeconds(1));
    var old = live.read(Topic.INCIDENTS, Incident.class).get(0).key;

    ship(CrayMpichOutput.stack("7", 2, "n2", "CANCELED", TIME.minusSeconds(10)));
    live.pass(Duration.ofSeconds(1));

    assertThat(live.read(Topic.INCIDENTS, Incident.class))
        .extracting(record -> record.key.equals(old), record -> record.value == null)
        .containsExactly(tuple(false, false), tuple(true, true));
  }

  @Test
  void poisonOnAnyInputBecomesADeadLetterAndTheStreamGoesOn() {
    byte[] poison = {0, 0, 0, 0, 9, 1};
    Stream.of(Topic.LOGS, Topic.JOBS, Topic.INVENTORY)
        .forEach(topic -> live.send(topic, "key", poison));
    live.job(new Job("default", "7", null, null, null, null, null, null, TIME, null, "n[1-", null));
    ship(STACK);

    var letters = new ArrayList<>(live.badInventory);
    live.read(Topic.DEAD_LETTERS, DeadLetter.class).forEach(record -> letters.add(record.value));
    assertThat(letters)
        .extracting(DeadLetter::topic)
        .containsExactly("fabwatch.inventory", "fabwatch.logs", "fabwatch.jobs", "fabwatch.jobs");
    assertThat(letters.subList(0, 3))
        .allSatisfy(
            letter -> {
              assertThat(letter.value()).isEqualTo(ByteBuffer.wrap(poison));
              assertThat(letter.reason()).contains("schema id 9");
            });
    assertThat(letters.get(3).reason()).contains("not a hostlist");
    assertThat(live.incidents()).hasSize(1);
    assertThat(live.meters.counter("fabwatch.lines.in").count()).isEqualTo(5);
    assertThat(Stream.of(LineOutcome.values()).map(live::count)).containsExactly(3L, 1L, 0L, 1L);
  }

  @Test
  void slurmsOwnKafkaRecordsBecomeJobRecords() {
    var record =
        "{'jobid':7,'cluster':'alps','username':'ada','nodes':'n[1-4]','state':'FAILED','@start':'2025-03-04T05:00:00','@end':'2025-03-04T05:07:00'}";
    ship(STACK);
    live.send("alps", null, record.replace('\'', '"').getBytes(UTF_8));
    live.send("alps", null, "{}".getBytes(UTF_8));

    assertThat(live.incidents())
        .extracting(Incident::user, Incident::jobNodeCount)
        .containsExactly(tuple("ada", 4));
    assertThat(live.read(Topic.DEAD_LETTERS, DeadLetter.class))
        .extracting(letter -> letter.value.topic())
        .containsExactly("alps");
  }

  @Test
  void heartbeatsPassEveryStage() {
    live.pass(Duration.ofSeconds(2));

    assertThat(live.read(Topic.HEARTBEATS, Heartbeat.class))
        .extracting(record -> record.value.partition())
        .containsOnly(0);
  }

  /** Kafka's internal topics and the folders of local state are named after this description. */
  @Test
  void theTopologyKeepsItsNames() throws IOException {
    assertThat(live.topology.describe().toString())
        .isEqualToIgnoringWhitespace(Files.readString(Path.of("src/test/resources/topology.txt")));
  }

  private void ship(List<String> lines) {
    lines.forEach(line -> live.send(Topic.LOGS, "slurm-7.out", line.getBytes(UTF_8)));
  }
}
