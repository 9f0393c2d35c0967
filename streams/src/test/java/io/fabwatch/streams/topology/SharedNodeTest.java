package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which job a kernel's line goes to, when two records claim its node. */
class SharedNodeTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final Instant EARLIER = TIME.minus(Duration.ofDays(3));
  private static final Job OLDER = TestCluster.running("50", "n[1-8]", EARLIER);
  private static final Job NEWER = TestCluster.running("60", "n[1-4]", TIME.minusSeconds(600));

  @TempDir Path state;

  @Test
  void aRecordThatLostItsEndDoesNotHideALaterJobsLinkFault() {
    assertThat(incidents(TestCluster.LINK_DOWN, OLDER, NEWER))
        .extracting(Incident::jobs, i -> i.verdict().suspects(), Incident::page)
        .containsExactly(tuple(List.of("60"), List.of("n1"), true));
  }

  @Test
  void anEndThatShowsTheNodeWasSharedTakesTheLineFromBoth() {
    var end = TestCluster.ended("50", "n[1-8]", "COMPLETED", EARLIER, TIME.plusSeconds(60));

    assertThat(incidents(TestCluster.LINK_DOWN, OLDER, NEWER, end))
        .extracting(Incident::jobs, i -> i.verdict().kind())
        .containsExactlyInAnyOrder(
            tuple(List.of(), Verdict.Kind.NODE), tuple(List.of("60"), Verdict.Kind.ISOLATED));
  }

  @Test
  void aDeathThatMayBeTheOlderJobsDoesNotExplainTheNewerOnesErrors() {
    assertThat(incidents("Out of memory: Killed process 42 (solver)", OLDER, NEWER))
        .extracting(Incident::jobs, i -> i.verdict().kind())
        .containsExactly(tuple(List.of("60"), Verdict.Kind.ISOLATED));
  }

  @Test
  void aLongJobKeepsItsNodeAfterAShortOneHasSharedIt() {
    var guest =
        TestCluster.ended("55", "n1", "COMPLETED", EARLIER.plusSeconds(9), EARLIER.plusSeconds(99));

    assertThat(
            incidents(TestCluster.LINK_DOWN, TestCluster.running("60", "n[1-4]", EARLIER), guest))
        .extracting(Incident::jobs, i -> i.verdict().suspects(), Incident::page)
        .containsExactly(tuple(List.of("60"), List.of("n1"), true));
  }

  /** The kernel of n1 prints a line, job 60 fails on n2, and then the records come. */
  private List<Incident> incidents(String kernelLine, Job... records) {
    return Engine.both(
        state,
        engine -> {
          engine.inventory(TestCluster.inventory());
          engine.line(TestCluster.kernel("n1", TIME, kernelLine));
          engine.lines(
              TestCluster.file(
                  "slurm-60.out", TIME, CrayMpichOutput.stack("60", 2, "n2", "CANCELED", TIME)));
          for (var record : records) {
            engine.settle();
            engine.job(record);
          }
        });
  }
}
