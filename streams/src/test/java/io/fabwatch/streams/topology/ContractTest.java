package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.LineOutcome;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each case runs through the topology, {@code analyze} and {@code backfill}, with an inventory.
 * They must give the same incidents and the same counts.
 */
class ContractTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final List<String> BURST = CrayMpichOutput.burst("7", 20, TIME);

  /** What a shipper tells of a line, which decides how a repeat can be known. */
  enum Envelope {
    OFFSETS,
    ONE_TIMESTAMP,
    FILE_ONLY,
    NOTHING;

    List<LogLine> wrap(String file, List<String> lines) {
      return IntStream.range(0, lines.size())
          .mapToObj(
              i ->
                  new LogLine(
                      this == ONE_TIMESTAMP ? TIME : null,
                      null,
                      this == NOTHING ? null : "writer",
                      this == NOTHING ? null : file,
                      this == OFFSETS ? i * 200L : null,
                      null,
                      null,
                      lines.get(i)))
          .toList();
    }
  }

  @TempDir Path state;

  private final List<Job> jobs = new ArrayList<>();
  private long duplicates;

  @ParameterizedTest
  @EnumSource(Envelope.class)
  void twentyNodesAreOneIncidentHoweverOftenTheLinesCome(Envelope envelope) {
    var lines = envelope.wrap("slurm-7.out", BURST);
    var once = incidents(lines);

    assertThat(once)
        .extracting(
            i -> i.verdict().kind(),
            Incident::jobs,
            Incident::nodes,
            Incident::rankCount,
            Incident::start,
            Incident::signatures)
        .containsExactly(
            tuple(
                Verdict.Kind.JOB_WIDE,
                List.of("7"),
                "n[1-20]",
                20,
                TIME,
                List.of(new Incident.SignatureCount("mpich.ofi-poll", "PTLTE_NOT_FOUND", 20))));
    assertThat(incidents(lines.stream().flatMap(line -> Stream.of(line, line)).toList()))
        .isEqualTo(once);
    assertThat(incidents(concat(lines, lines))).isEqualTo(once);
    assertThat(incidents(concat(lines.subList(0, 41), lines.subList(40, 80)))).isEqualTo(once);
  }

  @Test
  void withOffsetsEveryRepeatedMatchIsADuplicate() {
    var lines = Envelope.OFFSETS.wrap("slurm-7.out", BURST);
    incidents(concat(lines, lines));

    assertThat(duplicates).isEqualTo(20 * 3);
  }

  @Test
  void aRerunThatRewritesTheFileIsANewIncident() {
    var rerun = CrayMpichOutput.burst("7", 20, TIME.plusSeconds(3600));

    assertThat(
            incidents(
                concat(
                    Envelope.OFFSETS.wrap("slurm-7.out", BURST),
                    Envelope.OFFSETS.wrap("slurm-7.out", rerun))))
        .extracting(Incident::nodeCount)
        .containsExactly(20, 20);
  }

  @Test
  void twentyJobsAreTwentyIsolatedIncidentsEvenInOneFileThatNamesNone() {
    var lines =
        IntStream.rangeClosed(1, 20)
            .boxed()
            .flatMap(
                i -> CrayMpichOutput.stack("10" + i, 0, "n" + i, "PTLTE_NOT_FOUND", TIME).stream())
            .toList();

    assertThat(incidents(Envelope.OFFSETS.wrap("all.log", lines)))
        .hasSize(20)
        .allMatch(i -> i.verdict().kind() == Verdict.Kind.ISOLATED);
  }

  @Test
  void aLineFromNextYearInTheSameFileHidesNothing() {
    var ahead = CrayMpichOutput.stack("7", 99, "n99", "CANCELED", TIME.plus(Duration.ofDays(365)));

    assertThat(incidents(Envelope.OFFSETS.wrap("slurm-7.out", concat(ahead, BURST))))
        .extracting(Incident::nodeCount)
        .containsExactly(1, 20);
  }

  @Test
  void stacksAreNeverAssembledAcrossSources() {
    var first =
        Envelope.OFFSETS.wrap("slurm-1.out", CrayMpichOutput.stack("1", 0, "n1", "CANCELED", TIME));
    var second =
        Envelope.OFFSETS.wrap(
            "slurm-2.out", CrayMpichOutput.stack("2", 0, "n2", "UNDELIVERABLE", TIME));

    assertThat(incidents(List.of(first.get(0), second.get(0), second.get(3), first.get(3))))
        .extracting(Incident::nodes, i -> i.signatures().get(0).code())
        .containsExactlyInAnyOrder(tuple("n1", "CANCELED"), tuple("n2", "UNDELIVERABLE"));
  }

  @Test
  void theShippersHostReportsOnlyForARecordWithARank() {
    var cause = BURST.get(3);

    assertThat(
            incidents(
                List.of(
                    new LogLine(TIME, null, "writer", "slurm-1.out", 0L, null, null, cause),
                    new LogLine(TIME, null, "N5.site.org", "out", 0L, "2.0", 5, cause))))
        .extracting(Incident::jobs, Incident::nodes)
        .containsExactlyInAnyOrder(tuple(List.of("1"), ""), tuple(List.of("2"), "n5"));
  }

  @Test
  void aKernelLineJoinsTheJobOnItsNodeAndClustersStayApart() {
    jobs.add(TestCluster.running("7", "n[1-30]", TIME.minusSeconds(60)));
    var linkDown = "cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN";

    assertThat(
            incidents(
                concat(
                    Envelope.OFFSETS.wrap("slurm-7.out", BURST),
                    List.of(
                        new LogLine(
                            TIME, null, "n30", "/var/log/messages", 0L, null, null, linkDown),
                        new LogLine(
                            TIME, "other", "n30", "/var/log/messages", 0L, null, null, linkDown)))))
        .extracting(Incident::cluster, Incident::jobs, Incident::nodes)
        .containsExactlyInAnyOrder(
            tuple("default", List.of("7"), "n[1-20,30]"), tuple("other", List.of(), "n30"));
  }

  @Test
  void aFileThatNamesNoJobAndNoTimeIsStillOneIncident() {
    var lines =
        IntStream.range(0, 3)
            .boxed()
            .flatMap(
                rank ->
                    Stream.of(
                        "Abort(1) on node "
                            + rank
                            + ": Fatal error in internal_Recv: Other MPI error, error stack:",
                        BURST.get(3)))
            .toList();

    assertThat(incidents(Envelope.FILE_ONLY.wrap("run.log", lines)))
        .extracting(Incident::jobs, Incident::rankCount, Incident::start)
        .containsExactly(tuple(List.of(), 3, Engine.ARRIVAL));
  }

  @Test
  void linksThatFallTogetherUnderTwoJobsAreTheirSwitch() {
    jobs.add(TestCluster.running("7", "n[1-4]", TIME.minusSeconds(60)));
    jobs.add(TestCluster.running("8", "n[5-8]", TIME.minusSeconds(60)));
    var incidents =
        incidents(
            Stream.of("n1", "n2", "n5", "n6")
                .flatMap(
                    host ->
                        Stream.of(
                            TestCluster.kernel(host, TIME, TestCluster.LINK_DOWN),
                            TestCluster.kernel(host, TIME.plusSeconds(40), TestCluster.LINK_UP)))
                .toList());

    assertThat(incidents)
        .filteredOn(incident -> incident.parent() == null)
        .extracting(i -> i.verdict().kind(), i -> i.verdict().suspects(), Incident::jobs)
        .containsExactly(tuple(Verdict.Kind.SWITCH, List.of("s1"), List.of("7", "8")));
  }

  @Test
  void aLineUnderANodesOtherNameJoinsTheJobOnThatNode() {
    jobs.add(TestCluster.running("7", "n[1-4]", TIME.minusSeconds(60)));

    assertThat(
            incidents(
                List.of(TestCluster.kernel(TestCluster.xname(3), TIME, TestCluster.LINK_DOWN))))
        .extracting(Incident::jobs, Incident::nodes)
        .containsExactly(tuple(List.of("7"), "n3"));
  }

  private List<Incident> incidents(List<LogLine> lines) {
    var local = new LocalEngine();
    try (var live = new DrivenTopology(state)) {
      for (var engine : List.of(local, live)) {
        engine.inventory(TestCluster.inventory());
        jobs.forEach(engine::job);
        if (!jobs.isEmpty()) {
          engine.settle();
        }
        lines.forEach(engine::line);
      }
      var incidents = local.incidents();
      assertThat(live.incidents()).as("live").isEqualTo(incidents);
      assertThat(local.backfilled()).as("backfill").isEqualTo(incidents);
      assertThat(LineOutcome.values())
          .allSatisfy(outcome -> assertThat(live.count(outcome)).isEqualTo(local.count(outcome)));
      assertThat(Stream.of(LineOutcome.values()).mapToLong(live::count).sum())
          .isEqualTo(lines.size());
      duplicates = live.count(LineOutcome.DUPLICATE);
      return incidents;
    }
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
