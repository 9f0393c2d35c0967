package io.fabwatch.streams.topology;

import static io.fabwatch.streams.topology.Engine.ARRIVAL;
import static io.fabwatch.streams.topology.Engine.PARSING;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of an open incident when the pipeline, one task or one verdict stops. */
class InterruptionsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final String BREAKS_THE_VERDICT = "UNDELIVERABLE";

  private DrivenTopology live;

  @BeforeEach
  void openAnIncident(@TempDir Path state) {
    var parsing =
        new ParseSettings(
            PARSING.cluster(),
            PARSING.times(),
            PARSING.fileNames(),
            BrokenCatalogue.at(BREAKS_THE_VERDICT, PARSING.catalogue()),
            PARSING.stackTimeout(),
            false);
    live = new DrivenTopology(state, CorrelationPolicy.DEFAULT, parsing);
    live.inventory(TestCluster.inventory());
    live.job(TestCluster.running("7", "n[1-8]", TIME.minusSeconds(600)));
    live.job(TestCluster.running("8", "n[65-72]", TIME.minusSeconds(600)));
    fail("7", "n1", "CANCELED");
    live.pass(ofSeconds(20));
    assertThat(states()).containsOnly(Incident.State.OPEN);
  }

  @AfterEach
  void stop() {
    live.close();
  }

  @Test
  void anOutageIsNoSilence() {
    live.stall(ofHours(1));
    live.pass(ofMinutes(4));
    assertThat(states()).isEmpty();

    live.pass(ofMinutes(1));
    assertThat(states()).containsExactly(Incident.State.CLOSED);
  }

  @Test
  void aBacklogIsNoSilenceAndShowsInTheHeartbeats() {
    heartbeats();
    live.unreadLogs = 1_000_000;
    for (int minute = 0; minute < 6; minute++) {
      live.lines(TestCluster.file("slurm-9.out", TIME, List.of("step " + minute)));
      live.pass(ofMinutes(1));
    }
    assertThat(states()).isEmpty();
    assertThat(heartbeats()).isEmpty();

    live.unreadLogs = 0;
    live.pass(ofMinutes(6));
    assertThat(states()).containsExactly(Incident.State.CLOSED);
    assertThat(heartbeats()).last().matches(time -> time.isAfter(ARRIVAL.plus(ofMinutes(12))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"by-node", "by-job"})
  void oneStalledTaskIsNoSilenceAndShowsInTheHeartbeats(String shuffle) {
    var stalled = heartbeats().reduce((earlier, later) -> later).orElseThrow();
    live.clockTick(shuffle, 2, stalled);
    live.pass(ofMinutes(6));
    assertThat(states()).isEmpty();
    assertThat(heartbeats()).isEmpty();

    live.clockTick(shuffle, 2, DrivenTopology.FAR_AHEAD);
    live.pass(ofMinutes(6));
    assertThat(states()).containsExactly(Incident.State.CLOSED);
  }

  @Test
  void aVerdictThatThrowsSetsOnlyItsOwnJobAside() {
    fail("8", "n65", BREAKS_THE_VERDICT);
    live.settle();
    fail("7", "n2", "CANCELED");

    assertThat(live.incidents()).extracting(Incident::nodes).containsExactly("n[1-2]");
    assertThat(live.meters.get("fabwatch.set.aside").tag("kind", "job").gauge().value()).isOne();
  }

  @Test
  void deadLettersAreCountedByTopic() {
    byte[] poison = {0, 0, 0, 0, 9, 1};
    Stream.of(Topic.LOGS, Topic.JOBS, Topic.JOBS, Topic.INVENTORY)
        .forEach(topic -> live.send(topic, "key", poison));
    Stream.of(1, 2, 3).forEach(i -> live.send("alps", null, poison));

    assertThat(
            Stream.of("logs", "jobs", "inventory", "jobcomp")
                .map(topic -> live.meters.counter("fabwatch.dead.letters", "topic", topic).count()))
        .containsExactly(1.0, 2.0, 1.0, 3.0);
  }

  private void fail(String job, String node, String code) {
    int rank = Integer.parseInt(node.substring(1));
    var file = "/" + node + "/slurm-" + job + ".out";
    live.lines(TestCluster.file(file, TIME, CrayMpichOutput.stack(job, rank, node, code, TIME)));
  }

  /** Of the revisions since the last call. */
  private List<Incident.State> states() {
    return live.read(Topic.INCIDENTS, Incident.class).stream()
        .map(record -> record.value.state())
        .toList();
  }

  private Stream<Instant> heartbeats() {
    return live.read(Topic.HEARTBEATS, Heartbeat.class).stream().map(record -> record.value.sent());
  }
}
