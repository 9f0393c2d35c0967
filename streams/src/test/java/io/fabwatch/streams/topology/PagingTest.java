package io.fabwatch.streams.topology;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Simulated log lines, job records and an inventory in; pages out. */
class PagingTest {
  @TempDir Path state;

  private DrivenTopology live;
  private OnCall onCall;
  private int files;

  @AfterEach
  void stop() {
    live.close();
  }

  @Test
  void aJobThatFailsOnAfterItsIncidentClosedPagesAgainAndALateLineDoesNot() {
    var usual = CorrelationPolicy.DEFAULT;
    start(
        new CorrelationPolicy(
            usual.gap(),
            ofSeconds(30),
            usual.retention(),
            usual.storedEvents(),
            usual.thresholds()));
    var first = now();
    live.job(TestCluster.running("7", "n[1-32]", first.minusSeconds(600)));
    aborts("7", 1, 20, first);
    onCall.waits(ofMinutes(1));
    assertThat(onCall.lastHeard().isFiring()).isFalse();

    aborts("7", 21, 22, first.plusSeconds(5));
    onCall.waits(ofMinutes(1));
    assertThat(onCall.wokenFor()).containsExactly("job-wide []");

    aborts("7", 23, 24, now());
    onCall.waits(ofSeconds(20));
    assertThat(onCall.wokenFor()).containsExactly("job-wide []", "job-wide []");
    assertThat(onCall.incidents).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {40, 330})
  void aNodeThatKillsTenUsersJobsInTurnIsOnePageAndAnotherNodeIsASecond(int secondsApart) {
    start(CorrelationPolicy.DEFAULT);
    for (int job = 10; job < 20; job++) {
      linkKills("" + job, 3);
      if (job == 12) {
        linkKills("99", 70);
      }
      onCall.waits(ofSeconds(secondsApart));
    }
    onCall.waits(ofMinutes(6));

    assertThat(onCall.wokenFor()).containsExactly("node [n3]", "node [n70]");
    assertThat(onCall.lastHeard().isFiring()).isFalse();
    assertThat(onCall.lastHeard().hurt().jobs()).hasSize(10).startsWith("10").endsWith("19");
    assertThat(onCall.lastHeard().hurt().users()).hasSize(10).startsWith("u10").endsWith("u19");
  }

  @Test
  void aSwitchThatFailsEveryMinuteIsOneIncidentAndOnePage() {
    start(CorrelationPolicy.DEFAULT);
    for (int job = 10; job < 22; job++) {
      live.job(TestCluster.ended("" + job, "n[1-8]", "FAILED", now().minusSeconds(20), now()));
      linksFall(1, 16);
      aborts("" + job, 1, 8, now());
      onCall.waits(ofMinutes(1));
    }
    onCall.waits(ofMinutes(6));

    assertThat(onCall.wokenFor()).containsExactly("switch [s1]");
    assertThat(onCall.incidents.values()).filteredOn(Incident::page).hasSize(1);
    assertThat(onCall.lastHeard().hurt().users()).hasSize(12);
  }

  @Test
  void aSwitchThatOnlyKernelsShowIsPagedForUntilOneOfItsLinksIsBack() {
    var usual = CorrelationPolicy.DEFAULT;
    start(
        new CorrelationPolicy(
            usual.gap(), ofSeconds(30), ofMinutes(6), usual.storedEvents(), usual.thresholds()));
    linkRises(2);
    onCall.waits(ofSeconds(10));
    linksFall(1, 16);
    linkRises(40);
    onCall.waits(ofMinutes(15));

    assertThat(onCall.lastHeard().isFiring()).isTrue();
    assertThat(onCall.incidents.values())
        .filteredOn(incident -> incident.state() == Incident.State.OPEN)
        .flatExtracting(Incident::down)
        .containsExactly("s1");

    linkRises(3);
    onCall.waits(ofMinutes(15));

    assertThat(onCall.wokenFor()).containsExactly("switch [s1]");
    assertThat(onCall.lastHeard().isFiring()).isFalse();
    assertThat(onCall.incidents.values())
        .filteredOn(Incident::page)
        .singleElement()
        .satisfies(
            incident -> assertThat(incident.verdict().summary()).endsWith("It is up again."));
  }

  @Test
  void aRepairEndsTheFaultOfASwitchThatOnlyKernelsShow() {
    start(CorrelationPolicy.DEFAULT);
    linksFall(1, 16);
    onCall.waits(ofMinutes(6));
    assertThat(onCall.lastHeard().isFiring()).isTrue();

    live.line(
        PortEvent.repairLine(onCall.incidents.values().iterator().next().cluster(), "s1", now()));
    onCall.waits(ofMinutes(1));

    assertThat(onCall.lastHeard().isFiring()).isFalse();
  }

  @Test
  void aSwitchLeavesAJobThatHadEndedItsOwnPage() {
    start(CorrelationPolicy.DEFAULT);
    var ended = now().minusSeconds(90);
    live.job(TestCluster.ended("1", "n[9-40]", "FAILED", ended.minusSeconds(600), ended));
    live.job(TestCluster.running("2", "n[1-8]", ended));
    aborts("1", 9, 40, ended);
    linksFall(1, 16);
    aborts("2", 1, 8, now());
    onCall.waits(ofMinutes(1));

    assertThat(onCall.wokenFor()).containsExactlyInAnyOrder("job-wide []", "switch [s1]");
    assertThat(onCall.incidents.values())
        .filteredOn(incident -> incident.verdict().kind() == Verdict.Kind.SWITCH)
        .flatExtracting(Incident::jobs)
        .containsExactly("2");
  }

  private void start(CorrelationPolicy policy) {
    live = new DrivenTopology(state, policy);
    onCall = new OnCall(live);
    live.inventory(TestCluster.inventory());
    live.settle();
  }

  private void linkKills(String job, int node) {
    live.job(
        TestCluster.ended(
            job, "n[" + node + "-" + (node + 3) + "]", "FAILED", now().minusSeconds(20), now()));
    linksFall(node, node);
    aborts(job, node + 1, node + 3, now());
  }

  private void linksFall(int from, int to) {
    IntStream.rangeClosed(from, to)
        .forEach(node -> live.line(TestCluster.kernel("n" + node, now(), TestCluster.LINK_DOWN)));
  }

  private void linkRises(int node) {
    live.line(TestCluster.kernel("n" + node, now(), TestCluster.LINK_UP));
  }

  private void aborts(String job, int from, int to, Instant time) {
    var lines =
        IntStream.rangeClosed(from, to)
            .boxed()
            .flatMap(
                node ->
                    CrayMpichOutput.stack(job, node, "n" + node, "PTLTE_NOT_FOUND", time).stream())
            .toList();
    live.lines(TestCluster.file("/step" + files++ + "/slurm-" + job + ".out", time, lines));
  }

  private Instant now() {
    return live.now().truncatedTo(ChronoUnit.SECONDS);
  }
}
