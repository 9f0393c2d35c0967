package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeVerdictTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @Test
  void aLinkFaultUnderAJobNamesItsNodeNotTheReporters() {
    story.job("1", "ada", "n[0-63]").survivors("1", 0, 30).linkDown("n40");

    assertThat(story.verdicts()).containsExactly("node [n40] page");
    assertThat(story.only().verdict().confidence()).isEqualTo(Verdict.Confidence.HIGH);
    assertThat(story.only().verdict().advice()).contains("To keep jobs off it");
    assertThat(story.only().verdict().evidence())
        .extracting(Verdict.Evidence::role, Verdict.Evidence::host)
        .containsExactly(tuple(Verdict.Role.CAUSE, "n40"), tuple(Verdict.Role.CASCADE, "n0"));
  }

  @Test
  void theSameLineInJobOutputIsLessCertain() {
    story.prints("1", "n40", 1, EventClass.LINK);

    assertThat(story.only().verdict().confidence()).isEqualTo(Verdict.Confidence.MEDIUM);
  }

  @Test
  void aLinkFaultThatHurtsNoJobDoesNotPage() {
    story.job("1", "ada", "n[0-3]", "COMPLETED", null).linkDown("n2").linkDown("n99");

    assertThat(story.verdicts()).containsExactly("node [n99]", "node [n2]");
    assertThat(story.incidents())
        .extracting(Incident::scope)
        .containsExactly(Incident.Scope.FABRIC, Incident.Scope.JOB);
  }

  @Test
  void aLostNodeIsNamedByTheLauncherOrTheScheduler() {
    story.survivors("1", 0, 2).dies("1", "n3", null, Fate.NODE_FAILED);
    story
        .after(Duration.ofHours(1))
        .job("2", "ada", "n[0-9]", "NODE_FAIL", "n7")
        .survivors("2", 0, 2);

    assertThat(story.verdicts()).containsExactly("node [n7] page", "node [n3] page");
  }

  @Test
  void aClearMajorityOfReportersNamesThePeer() {
    story.cannotReach("1", 1, 9).cannotReach("1", 2, 9).cannotReach("1", 9, 1);

    assertThat(story.verdicts()).containsExactly("node [n9] page");
  }

  @Test
  void aNamedPeerCountsWhateverTheClass() {
    Stream.of("n1", "n2")
        .forEach(
            host ->
                story.add("1", host, null, EventClass.SETUP, "ETIMEDOUT", "N9.site.org", Map.of()));

    assertThat(story.verdicts()).containsExactly("node [n9] page");
  }

  @Test
  void oneHostsManyLinesOrASplitVoteAreNoAgreement() {
    story.cannotReach("1", 1, 9, 9, 9);
    story
        .cannotReach("2", 1, 9)
        .cannotReach("2", 2, 9)
        .cannotReach("2", 3, 90)
        .cannotReach("2", 4, 90);

    assertThat(story.verdicts()).containsOnly("isolated []").hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ECONNREFUSED", "ECONNRESET"})
  void aPeerThatAnswersIsReachable(String code) {
    story.fails("1", "n1", 1, code, "n9").fails("1", "n2", 2, code, "n9");

    assertThat(story.verdicts()).containsExactly("isolated []");
    assertThat(story.only().verdict().advice()).contains("Peers on n9 hung up or refused");
  }

  @Test
  void aPeerThatDiedByItselfIsNoFaultyNode() {
    story.cannotReach("1", 1, 9).cannotReach("1", 2, 9).dies("1", "n9", 9, Fate.OOM);

    assertThat(story.verdicts()).containsExactly("rank-died [n9]");
  }

  @Test
  void anAddressThatNoInventoryKnowsIsNamedAsSuch() {
    story.nics.clear();
    story.cannotReach("1", 1, 9).cannotReach("1", 2, 9);

    assertThat(story.verdicts()).containsExactly("node [10.0.0.9] page");
    assertThat(story.only().verdict().advice())
        .contains("Import an inventory")
        .doesNotContain("scontrol");
  }

  @Test
  void aNodeAloneInLosingSeveralPeersIsItselfTheSuspect() {
    story
        .job("1", "ada", "n[0-127]")
        .cannotReach("1", 5, 16, 17, 18, 19, 20, 21)
        .cannotReach("1", 16, 5);

    assertThat(story.verdicts()).containsExactly("node [n5] page");
  }

  @Test
  void aDeathOnNoKnownHostExcusesAPeerOnlyIfTheyCoincide() {
    story.cannotReach("1", 1, 9).cannotReach("1", 2, 9).dies("1", null, null, Fate.OOM);
    story
        .cannotReach("2", 1, 9)
        .cannotReach("2", 2, 9)
        .after(Duration.ofSeconds(100))
        .dies("2", null, null, Fate.OOM);

    assertThat(story.verdicts()).containsExactly("node [n9] page", "rank-died []");
  }

  @Test
  void theNodeOfADeadRankIsNoLoneReporter() {
    story
        .dies("1", "n9", 9, Fate.OOM)
        .cannotReach("1", 9, 1, 2)
        .cannotReach("1", 3, 9)
        .cannotReach("1", 4, 9);

    assertThat(story.verdicts()).containsExactly("rank-died [n9]");
  }

  @Test
  void linkFaultsOnScatteredNodesAreNamedAndPage() {
    story
        .job("1", "ada", "n[0-127]")
        .linkDown("n20")
        .linkDown("n41")
        .linkDown("n62")
        .survivors("1", 0, 9);

    assertThat(story.verdicts()).containsExactly("node [n20, n41, n62] page");
  }

  @Test
  void aNodeFailureThatNothingLocatesStillPages() {
    story.job("1", "ada", "n[0-63]", "NODE_FAIL", null).survivors("1", 0, 9);

    assertThat(story.verdicts()).containsExactly("node [] page");
  }

  @Test
  void reachingTheTimeLimitAfterAFlapIsNoHarm() {
    story
        .job("1", "ada", "n[0-3]", "TIMEOUT", null)
        .linkDown("n2")
        .dies("1", "n0", null, Fate.TIME_LIMIT)
        .dies("1", "n1", 1, Fate.TERMINATED);

    assertThat(story.verdicts()).containsExactly("node [n2]");
  }
}
