package io.fabwatch.streams.topology;

import static io.fabwatch.streams.topology.Engine.ARRIVAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.Times;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a line gets its time and its order, in {@code analyze} and live. */
class LineTimesTest {
  private static final String FILE = "/scratch/slurm-7.out";
  private static final String NODES = "n[1-24]";
  private static final Instant MARCH = Instant.parse("2025-03-04T05:06:07Z");
  private static final String TIMELESS =
      "MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:"
          + "MPIDI_OFI_handle_cq_error:Input/output error - UNDELIVERABLE)";

  @TempDir Path state;

  @Test
  void anOldFileThatAShipperStampsWithNowKeepsItsOwnTimes() {
    var lines = concat(List.of(TIMELESS), burst(MARCH), List.of(TIMELESS));

    assertThat(incidents(List.of(failed(MARCH)), TestCluster.file(FILE, ARRIVAL, lines)))
        .extracting(Incident::start, Incident::end, Incident::nodeCount, Incident::user)
        .containsExactly(tuple(MARCH, MARCH, 20, "u7"));
  }

  @Test
  void whatIsAppendedToAnOldFileIsOfToday() {
    var later = ARRIVAL.plusSeconds(120);
    var lines =
        concat(TestCluster.file(FILE, ARRIVAL, burst(MARCH)), List.of(at(later, 90_000, TIMELESS)));

    assertThat(incidents(List.of(TestCluster.running("7", NODES, MARCH.minusSeconds(60))), lines))
        .extracting(Incident::start)
        .containsExactly(later, MARCH);
  }

  @ParameterizedTest
  @ValueSource(ints = {-26, 9})
  void aStampOutranksAnotherZonesTimeAndARepeatWithoutItCountsOnce(int hours) {
    var text = burst(ARRIVAL.plus(Duration.ofHours(hours)));
    var lines = concat(TestCluster.file(FILE, ARRIVAL, text), TestCluster.file(FILE, null, text));

    assertThat(incidents(List.of(TestCluster.running("7", NODES, MARCH)), lines))
        .extracting(Incident::start, Incident::user, i -> i.signatures().get(0).count())
        .containsExactly(tuple(ARRIVAL, "u7", 20L));
  }

  @ParameterizedTest
  @ValueSource(ints = {-480, -60, 330})
  void aJobsRecordCorrectsAnotherZonesTime(int minutes) {
    var lines = TestCluster.file(FILE, null, burst(MARCH.plus(Duration.ofMinutes(minutes))));

    assertThat(inEitherOrder(List.of(failed(MARCH)), lines))
        .extracting(Incident::start, Incident::user, Incident::page)
        .containsExactly(tuple(MARCH, "u7", true));
  }

  @Test
  void aFailureThatPredatesItsRunningJobIsOfNow() {
    var lines = TestCluster.file(FILE, null, burst(ARRIVAL.minus(Duration.ofHours(8))));

    assertThat(
            inEitherOrder(
                List.of(TestCluster.running("7", NODES, ARRIVAL.minusSeconds(1200))), lines))
        .extracting(Incident::start, Incident::user, Incident::page)
        .containsExactly(tuple(ARRIVAL, "u7", true));
  }

  @ParameterizedTest
  @ValueSource(ints = {-8, 9})
  void liveTheArrivalTellsTheZoneOfALongJob(int hours) {
    try (var live = new DrivenTopology(state)) {
      live.inventory(TestCluster.inventory());
      live.lines(TestCluster.file(FILE, null, burst(ARRIVAL.plus(Duration.ofHours(hours)))));
      live.settle();
      live.job(TestCluster.running("7", NODES, ARRIVAL.minus(Duration.ofHours(5))));

      assertThat(live.incidents()).extracting(Incident::start).containsExactly(ARRIVAL);
    }
  }

  @Test
  void aKernelLineTellsTheZoneOfALongJobAndGivesTheVerdict() {
    var lines =
        concat(
            TestCluster.file(FILE, null, burst(MARCH.minus(Duration.ofHours(8)))),
            List.of(TestCluster.kernel("n22", MARCH.minusSeconds(3), TestCluster.LINK_DOWN)));
    var job =
        TestCluster.ended(
            "7", NODES, "TIMEOUT", MARCH.minusSeconds(10_000), MARCH.plusSeconds(10_000));

    assertThat(inEitherOrder(List.of(job), lines))
        .extracting(i -> i.verdict().suspects(), Incident::end)
        .containsExactly(tuple(List.of("n22"), MARCH));
  }

  @Test
  void twoFailuresInAnotherZoneStayAsFarApart() {
    var printed = MARCH.minus(Duration.ofHours(8));
    var lines =
        TestCluster.file(FILE, null, concat(burst(printed.minusSeconds(3600)), burst(printed)));

    assertThat(incidents(List.of(failed(MARCH, Duration.ofHours(3))), lines))
        .extracting(Incident::start)
        .containsExactly(MARCH, MARCH.minusSeconds(3600));
  }

  @Test
  void anEarlierRunWithNoRecordIsKnownByItsNodes() {
    var earlier = MARCH.minus(Duration.ofHours(8));
    var rerun = TestCluster.ended("7", "n[2-25]", "FAILED", MARCH.minusSeconds(600), MARCH);

    assertThat(incidents(List.of(rerun), TestCluster.file(FILE, null, burst(earlier))))
        .extracting(Incident::start, Incident::user)
        .containsExactly(tuple(earlier, null));
  }

  @Test
  void anEarlierRunWithNoRecordIsKnownByTheRightTimesOfTheNext() {
    var earlier = MARCH.minus(Duration.ofHours(8));
    var lines = TestCluster.file(FILE, null, concat(burst(earlier), burst(MARCH)));

    assertThat(incidents(List.of(failed(MARCH)), lines))
        .extracting(Incident::start)
        .containsExactly(MARCH, earlier);
  }

  @ParameterizedTest
  @ValueSource(ints = {12, -3 * 24 * 60})
  void aLineJustAfterTheJobOrDaysBeforeItStaysWhereItIs(int minutes) {
    var printed = MARCH.plus(Duration.ofMinutes(minutes));
    var job = failed(MARCH, Duration.ofHours(3));

    assertThat(incidents(List.of(job), TestCluster.file(FILE, null, burst(printed))))
        .extracting(Incident::start)
        .containsExactly(printed);
  }

  @Test
  void aFailureAcrossTheAutumnClockChangeIsOneIncident() {
    var berlin =
        new ParseSettings(
            TestCluster.CLUSTER,
            new Times(ZoneId.of("Europe/Berlin")),
            Engine.PARSING.fileNames(),
            Engine.PARSING.catalogue(),
            Engine.PARSING.stackTimeout(),
            false);
    var change = Instant.parse("2025-10-26T01:00:00Z");
    var lines =
        concat(
            burst(change.plus(Duration.ofHours(2)).minusSeconds(5)).subList(0, 40),
            burst(change.plus(Duration.ofHours(1)).plusSeconds(5)).subList(40, 80));
    try (var live = new DrivenTopology(state, CorrelationPolicy.DEFAULT, berlin)) {
      live.inventory(TestCluster.inventory());
      live.job(failed(change, Duration.ofHours(5)));
      live.lines(TestCluster.file(FILE, null, lines));

      assertThat(live.incidents())
          .extracting(Incident::start, Incident::end, Incident::nodeCount)
          .containsExactly(tuple(change.minusSeconds(5), change.plusSeconds(5), 20));
    }
  }

  @Test
  void offsetsThatStartAgainDoNotMakeTheCleanUpTheCause() {
    var cancelled = "slurmstepd: error: *** STEP 7.0 ON n1 CANCELLED AT 2025-03-04T05:06:09 ***";
    var lines =
        concat(
            TestCluster.file(FILE, MARCH, concat(burst(MARCH), List.of(cancelled))),
            List.of(at(MARCH.plusSeconds(10), 0, "srun: error: n23: task 23: Killed")));

    assertThat(incidents(List.of(failed(MARCH)), lines))
        .extracting(i -> i.verdict().kind(), i -> i.verdict().suspects())
        .containsExactly(tuple(Verdict.Kind.JOB_WIDE, List.of()));
  }

  @Test
  void afterOffsetsStartAgainTheSameTextAtTheSameOffsetIsNewButAResendIsNot() {
    var later = MARCH.plusSeconds(10);
    var before = List.of(at(MARCH, 200, TIMELESS), at(MARCH, 400, TIMELESS));
    var after = List.of(at(later, 0, TIMELESS), at(later, 200, TIMELESS));
    var readAgain = List.of(at(later, 200, TIMELESS), at(later, 400, TIMELESS));

    assertThat(incidents(List.of(failed(MARCH)), concat(before, readAgain, after, before, after)))
        .extracting(i -> i.signatures().get(0).count())
        .containsExactly(4L);
  }

  /** The job records come before the lines and then after them, which must make no difference. */
  private List<Incident> inEitherOrder(List<Job> jobs, List<LogLine> lines) {
    var jobsFirst =
        Engine.both(
            state.resolve("jobs-first"),
            engine -> {
              engine.inventory(TestCluster.inventory());
              jobs.forEach(engine::job);
              engine.settle();
              engine.lines(lines);
            });
    assertThat(incidents(jobs, lines)).isEqualTo(jobsFirst);
    return jobsFirst;
  }

  private List<Incident> incidents(List<Job> jobs, List<LogLine> lines) {
    return Engine.both(
        state.resolve("lines-first"),
        engine -> {
          engine.inventory(TestCluster.inventory());
          engine.lines(lines);
          engine.settle();
          jobs.forEach(engine::job);
        });
  }

  private static Job failed(Instant time) {
    return failed(time, Duration.ofMinutes(40));
  }

  private static Job failed(Instant time, Duration after) {
    return TestCluster.ended("7", NODES, "FAILED", time.minus(after), time.plusSeconds(30));
  }

  private static List<String> burst(Instant printed) {
    return CrayMpichOutput.burst("7", 20, printed);
  }

  private static LogLine at(Instant stamp, long offset, String text) {
    return new LogLine(stamp, null, null, FILE, offset, null, null, text);
  }

  @SafeVarargs
  private static <T> List<T> concat(List<T>... lists) {
    var all = new ArrayList<T>();
    for (var list : lists) {
      all.addAll(list);
    }
    return all;
  }
}
