package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RankDiedVerdictTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @ParameterizedTest
  @EnumSource(names = {"OOM", "CRASHED", "MISUSE", "MPI_ABORT", "KILLED", "ABORTED", "EXITED"})
  void aDeathExplainsItsSurvivorsInEitherOrder(Fate fate) {
    story.dies("1", "n30", 30, fate).survivors("1", 0, 24);
    story.survivors("2", 0, 24).dies("2", "n30", 30, fate);

    assertThat(story.verdicts()).containsExactly("rank-died [n30]", "rank-died [n30]");
  }

  @ParameterizedTest
  @EnumSource(names = {"CRASHED", "MPI_ABORT", "KILLED", "ABORTED", "EXITED"})
  void aDeathAfterTheRanksOwnErrorIsFallout(Fate fate) {
    story.survivors("1", 0, 24).dies("1", "n3", 3, fate);

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
  }

  @ParameterizedTest
  @EnumSource(names = {"KILLED", "ABORTED", "EXITED", "TERMINATED"})
  void soIsADeathInTheLaunchersTeardown(Fate fate) {
    story.survivors("1", 0, 24).dies("1", "n0", null, Fate.CANCELLED).dies("1", "n30", 30, fate);

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void whereTheErrorNamesNoRankTheSameHostCountsAsTheSameRank() {
    story.fails("1", "n1", null, "ETIMEDOUT", null).dies("1", "n1", 7, Fate.ABORTED);

    assertThat(story.verdicts()).containsExactly("isolated []");
  }

  @Test
  void aKillStillCountsWhenItsNeighbourReportedItAndWasKilledInTeardown() {
    story
        .fails("1", "n1", 4, "ECONNRESET", null)
        .dies("1", "n1", 5, Fate.KILLED)
        .dies("1", "n0", null, Fate.CANCELLED)
        .dies("1", "n1", 4, Fate.KILLED);

    assertThat(story.only().verdict().summary())
        .startsWith("Rank 5 of job 1 was killed by SIGKILL on n1.");
  }

  @Test
  void aKillOnManyNodesAtOnceCameFromOutside() {
    story.survivors("1", 0, 1);
    IntStream.range(2, 8).forEach(node -> story.dies("1", "n" + node, node, Fate.KILLED));

    assertThat(story.verdicts()).containsExactly("isolated []");
  }

  @Test
  void anMpiStackThatWasCutShortDoesNotCancelThePage() {
    story
        .survivors("1", 0, 24)
        .add(
            "1",
            "n30",
            30,
            EventClass.PROCESS,
            null,
            null,
            Map.of("fate", "aborted", "call", "PMPI_Wait"));

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void theHostComesFromOtherLinesOrIsNotNamed() {
    story.dies("1", null, 5, Fate.MPI_ABORT).survivors("1", 0, 1);
    story
        .dies("2", null, 5, Fate.MPI_ABORT)
        .survivors("2", 0, 1)
        .add(
            "2",
            "n9",
            null,
            EventClass.LAUNCHER,
            null,
            null,
            Map.of("fate", "terminated", "ranks", "4-7"));

    assertThat(story.verdicts()).containsExactly("rank-died [n9]", "rank-died []");
  }

  @Test
  void theKernelsOwnLineMakesItCertain() {
    story.job("1", "ada", "n[0-9]").survivors("1", 0, 5).dies(null, "n9", null, Fate.OOM);

    assertThat(story.only().verdict())
        .extracting(Verdict::suspects, Verdict::confidence)
        .containsExactly(List.of("n9"), Verdict.Confidence.HIGH);
  }

  @Test
  void aDeathMoreThanTheGapAwayExplainsNothing() {
    story.dies("1", "n30", 30, Fate.OOM).after(Duration.ofMinutes(6)).survivors("1", 0, 24);

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void withNoFabricErrorItSaysWhatEndedTheJob() {
    story.dies("1", "n3", 3, Fate.CRASHED).dies("1", "n0", null, Fate.CANCELLED);
    story.dies("2", "n0", null, Fate.TIME_LIMIT).dies("2", "n1", 1, Fate.KILLED);

    assertThat(story.result().incidents()).isEmpty();
    assertThat(story.result().endings())
        .extracting(Ending::summary)
        .containsExactly("Rank 3 of job 1 crashed on n3.", "Job 2 reached its time limit.");
  }

  @Test
  void aCrashOnAHostThatHadLostItsPeersOrInTheirTeardownIsFallout() {
    story.fails("1", "n1", null, "UNDELIVERABLE", null).dies("1", "n1", 9, Fate.CRASHED);
    story
        .fails("2", "n1", 1, "UNDELIVERABLE", null)
        .dies("2", "n0", null, Fate.CANCELLED)
        .dies("2", "n5", 5, Fate.CRASHED);

    assertThat(story.verdicts()).containsExactly("isolated []", "isolated []");
  }

  @Test
  void pidsTellTheProcessesOfOneHostApartHoweverTheyArePadded() {
    story.add(
        "1", "n1", null, EventClass.PROCESS, null, null, Map.of("fate", "aborted", "pid", "00071"));
    story.add("1", "n1", null, EventClass.TRANSPORT, "ECONNRESET", null, Map.of("pid", "72"));
    story.fails("1", "n1", null, "EPIPE", null);
    story.add("2", "n1", null, EventClass.TRANSPORT, "ECONNRESET", null, Map.of("pid", "71"));
    story.add(
        "2", "n1", null, EventClass.PROCESS, null, null, Map.of("fate", "crashed", "pid", "00071"));

    assertThat(story.verdicts()).containsExactly("isolated []", "rank-died [n1]");
  }
}
