package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However a scheduler spells a job's id, the evidence reaches that job and none of its kin. */
class SchedulerIdsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");

  @TempDir Path state;

  @Test
  void aNodeThatOneTaskLostIsNotBlamedForTheTaskWithTheArraysOwnId() {
    var incidents =
        incidents(
            List.of(failed("500_2", "503", "n[1-2]"), failed("500_6", "500", "n[33-34]")),
            TestCluster.file("slurm-500_2.out", TIME, stack("503", "n1")),
            TestCluster.file("slurm-500_6.out", TIME, stack("500", "n33")),
            controller("Killing JobId=500_2(503) on failed node n2"));

    assertThat(incidents)
        .extracting(Incident::jobs, i -> i.verdict().kind(), i -> i.verdict().suspects())
        .contains(tuple(List.of("500_2"), Verdict.Kind.NODE, List.of("n2")))
        .hasSize(2);
    assertThat(incidents)
        .filteredOn(incident -> incident.jobs().equals(List.of("500_6")))
        .extracting(i -> i.verdict().kind(), Incident::page)
        .containsExactly(tuple(Verdict.Kind.ISOLATED, false));
  }

  @Test
  void aNodeThatOnePartLostExplainsTheErrorsOfAnother() {
    var incidents =
        incidents(
            List.of(failed("600+0", "600", "n[1-2]"), failed("600+1", "601", "n[33-34]")),
            TestCluster.file("slurm-600.out", TIME, stack("600", "n1")),
            controller("Killing JobId=600+1(601) on failed node n34"));

    assertThat(incidents)
        .extracting(Incident::jobs, i -> i.verdict().kind(), i -> i.verdict().suspects())
        .containsExactly(tuple(List.of("600"), Verdict.Kind.NODE, List.of("n34")));
  }

  @Test
  void aPartOfAStepNamesItsJobInAFileThatDoesNot() {
    var lines =
        List.of(
            cause(),
            "[2025-03-04T05:06:07.100] error: *** STEP 700.0+1 ON n3 CANCELLED AT"
                + " 2025-03-04T05:06:07 ***");

    assertThat(
            incidents(
                List.of(failed("700", "700", "n[1-4]")),
                TestCluster.file("coupled.log", TIME, lines)))
        .extracting(Incident::jobs, Incident::user)
        .containsExactly(tuple(List.of("700"), "u700"));
  }

  @Test
  void theFilesOfAPbsArrayGoToTheirSubjobs() {
    var names = List.of("fit.o800.0", "fit.e800.1", "800[2].pbs01.OU", "800[3].pbs01.ER");
    var subjobs =
        IntStream.range(0, 4).mapToObj(i -> failed("800_" + i, null, "n" + (16 * i + 1))).toList();
    var lines =
        names.stream()
            .flatMap(name -> TestCluster.file(name, TIME, List.of(cause())).stream())
            .toList();

    assertThat(incidents(subjobs, lines))
        .filteredOn(incident -> incident.scope() == Incident.Scope.JOB)
        .extracting(Incident::user)
        .containsExactlyInAnyOrder("u800_0", "u800_1", "u800_2", "u800_3");
  }

  @SafeVarargs
  private List<Incident> incidents(List<Job> jobs, List<LogLine>... files) {
    return Engine.both(
        state,
        engine -> {
          engine.inventory(TestCluster.inventory());
          jobs.forEach(engine::job);
          engine.settle();
          for (var file : files) {
            engine.lines(file);
          }
        });
  }

  private static Job failed(String id, @Nullable String rawId, String nodes) {
    return TestCluster.job(
        id, rawId, nodes, "FAILED", TIME.minusSeconds(3600), TIME.plusSeconds(60));
  }

  private static List<String> stack(String rawId, String host) {
    return CrayMpichOutput.stack(rawId, 0, host, "UNDELIVERABLE", TIME);
  }

  /** The last line of a stack, which names no job and no host. */
  private static String cause() {
    return stack("1", "n1").get(3);
  }

  private static List<LogLine> controller(String message) {
    var line = "[2025-03-04T05:06:06.500] " + message;
    return List.of(
        new LogLine(TIME, null, "ctl", "/var/log/slurm/slurmctld.log", 0L, null, null, line));
  }
}
