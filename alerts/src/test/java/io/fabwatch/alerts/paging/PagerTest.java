package io.fabwatch.alerts.paging;

import static io.fabwatch.alerts.paging.IncidentBuilder.burst;
import static io.fabwatch.alerts.paging.IncidentBuilder.switchFault;
import static io.fabwatch.core.incident.Verdict.Kind.ISOLATED;
import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static io.fabwatch.core.incident.Verdict.Kind.RANK_DIED;
import static io.fabwatch.core.incident.Verdict.Kind.RESOURCE;
import static io.fabwatch.core.incident.Verdict.Kind.SETUP;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagerTest {
  private final DrivenPager pager = new DrivenPager();

  @Test
  void aBurstPagesOnceAfterTheHoldAndResolvesOnClose() {
    pager.publish(burst("a", "7"));
    pager.at(10).publish(burst("a", "7").during(0, 10));
    pager.at(40).publish(burst("a", "7").during(0, 40));
    pager.at(340).publish(burst("a", "7").during(0, 40).closed());
    assertHeard("15 firing a", "340 resolved a closed");
  }

  @Test
  void anOomLineWithinTheHoldWakesNobody() {
    pager.publish(burst("a", "7"));
    pager.at(14).publish(burst("a", "7").verdict(RANK_DIED));
    assertHeard();
  }

  @Test
  void aLaterOomLineResolvesThePageWithTheReason() {
    pager.publish(burst("a", "7"));
    pager.at(30).publish(burst("a", "7").verdict(RANK_DIED));
    assertHeard("15 firing a", "30 resolved a overturned");
    assertThat(pager.notifications.get(1).resolution().orElseThrow().reason())
        .isEqualTo("Later evidence overturned it: It is rank-died.");
  }

  @Test
  void anOverturnedPageThatProvesRealPagesAgain() {
    pager.publish(burst("a", "7"));
    pager.at(30).publish(burst("a", "7").verdict(RANK_DIED));
    pager.at(40).publish(burst("a", "7").verdict(NODE, "n3"));
    assertHeard("15 firing a", "30 resolved a overturned", "55 firing a");
  }

  @Test
  void anIncidentThatClosesWithinTheHoldStillPages() {
    pager.publish(burst("a", "7"));
    pager.at(5).publish(burst("a", "7").closed());
    assertHeard("15 firing a", "16 resolved a closed");
  }

  @Test
  void reopeningOrMovingAClosedIncidentPagesNoMore() {
    pager.publish(burst("a", "7"));
    pager.at(300).publish(burst("a", "7").closed());
    pager.at(310).publish(burst("a", "7").during(0, 290));
    pager.at(350).tombstone("a").publish(burst("b", "7").during(-5, 295).verdict(NODE, "n3"));
    assertHeard("15 firing a", "300 resolved a closed");
  }

  @Test
  void freshEvidenceOnAClosedIncidentPagesAgainAndOnlyOnce() {
    pager.publish(burst("a", "7").of("ada"));
    pager.at(300).publish(burst("a", "7").of("ada").closed());
    pager.at(310).publish(burst("a", "7").of("ada").during(0, 305));
    pager.at(400).restart().publish(burst("a", "7").of("ada").during(0, 400));
    pager.at(700).publish(burst("a", "7").of("ada").during(0, 400).closed());
    pager.at(800).restart().publish(burst("a", "7").of("ada").during(0, 650));
    assertHeard("15 firing a", "300 resolved a closed", "310 firing a", "700 resolved a closed");
    assertThat(pager.saved).hasSize(2);
  }

  @Test
  void freshEvidencePagesUnderANewIdToo() {
    pager.publish(burst("a", "7").closed());
    pager.at(100).tombstone("a").publish(burst("b", "7").during(-5, 10));
    pager.at(200).publish(burst("b", "7").during(-5, 200));
    assertHeard("15 firing a", "16 resolved a closed", "200 firing b");
  }

  @Test
  void freshEvidenceOnAnyMemberOfAClosedPagePages() {
    pager.publish(burst("a", "1").of("ada"), burst("b", "2").of("ada"));
    pager.at(300).publish(burst("a", "1").of("ada").closed(), burst("b", "2").of("ada").closed());
    pager.at(400).tombstone("b").publish(burst("c", "2").of("ada").formerly("b").during(-5, 400));
    assertHeard("15 firing a", "300 resolved a closed", "415 firing c");
  }

  @Test
  void aRetryThatOutlastsTheQuietTimePages() {
    pager.publish(burst("a", "1").of("ada").closed());
    pager.at(600).publish(burst("b", "2").of("ada").during(600, 600));
    pager.at(3000).publish(burst("b", "2").of("ada").during(600, 3000));
    pager.at(3700).publish(burst("b", "2").of("ada").during(600, 3700)).at(3800);
    assertHeard("15 firing a", "16 resolved a closed", "3700 firing b");
  }

  @Test
  void aRevisionUnderAClockThatRunsAheadIsNoFreshEvidence() {
    pager.publish(burst("a", "7").during(9000, 9000).closed());
    pager.at(100).publish(burst("a", "7").of("ada").during(9000, 9000).closed());
    assertHeard("15 firing a", "16 resolved a closed");
  }

  @ParameterizedTest
  @ValueSource(ints = {-5, 0, 5})
  void aPageFollowsASuccessorThatComesBeforeOrAfterTheTombstone(int lag) {
    var successor = burst("b", "7").during(-9, 0).verdict(NODE, "n3");
    pager.publish(burst("a", "7"));
    if (lag < 0) {
      pager.at(60 + lag).publish(successor).at(60).tombstone("a");
    } else {
      pager.at(60).tombstone("a").at(60 + lag).publish(successor);
    }
    pager.at(300).publish(successor.closed());
    assertHeard("15 firing a", 60 + Math.max(0, lag) + " updated b", "300 resolved b closed");
    assertThat(pager.saved).hasSize(1);
  }

  @Test
  void aSuccessorUnderAnotherJobIdIsKnownByItsNodes() {
    pager.publish(burst("a").on("n[1-20]"));
    pager.at(60).tombstone("a").publish(burst("b", "4100_7").on("n[1-24]"));
    assertHeard("15 firing a");
  }

  @Test
  void aSuccessorCanOverturnThePage() {
    pager.publish(burst("a", "7"));
    pager.at(60).tombstone("a").publish(burst("b", "7").during(-9, 0).verdict(RANK_DIED));
    assertHeard("15 firing a", "70 resolved b overturned");
  }

  @Test
  void anotherTimeOrClusterIsNoSuccessor() {
    pager.publish(burst("a", "7").on("n1"));
    pager.at(60).tombstone("a");
    pager
        .publish(burst("b", "7").on("n1").in("other"))
        .at(61)
        .publish(burst("c", "8").on("n1").during(50, 60));
    assertHeard("15 firing a", "70 resolved a withdrawn", "75 firing b", "76 firing c");
  }

  @Test
  void aParentMutesItsChildren() {
    pager.publish(burst("a", "1"), burst("b", "2"), burst("c", "3"));
    pager.at(5).publish(switchFault("p", "sw", "1", "2", "3"));
    pager.publish(
        burst("a", "1").under("p"), burst("b", "2").under("p"), burst("c", "3").under("p"));
    assertHeard("20 firing p");
  }

  @Test
  void aLateParentTakesOverTheOldestPageAndTheOthersMerge() {
    pager.publish(burst("a", "1")).at(2).publish(burst("b", "2"));
    pager.at(60).publish(burst("a", "1").under("p"), burst("b", "2").under("p"));
    pager.at(62).publish(switchFault("p", "sw", "1", "2"));
    pager.at(100).tombstone("p").publish(switchFault("q", "sw", "1", "2"));
    pager.publish(burst("a", "1").under("q"), burst("b", "2").under("q"));
    pager.at(400).publish(switchFault("q", "sw", "1", "2").closed());
    assertHeard(
        "15 firing a",
        "17 firing b",
        "62 updated p",
        "62 resolved p merged",
        "400 resolved q closed");
  }

  @Test
  void aParentOfAClosedPageIsNewsOnlyIfItWentOn() {
    pager.publish(burst("a", "1")).at(300).publish(burst("a", "1").closed());
    pager
        .at(310)
        .publish(burst("a", "1").closed().under("p"), switchFault("p", "sw", "1").closed());
    pager
        .at(400)
        .publish(burst("b", "2").during(400, 400))
        .at(700)
        .publish(burst("b", "2").during(400, 400).closed());
    pager
        .at(710)
        .publish(
            burst("b", "2").closed().under("q"),
            switchFault("q", "sw2", "2", "3").during(400, 710));
    assertHeard(
        "15 firing a",
        "300 resolved a closed",
        "415 firing b",
        "700 resolved b closed",
        "725 firing q");
  }

  @Test
  void twoSwitchesUnderOneUsersJobsAreTwoPages() {
    pager.publish(burst("a", "1").of("ada"), burst("b", "2").of("ada"));
    pager.at(60).publish(switchFault("p", "sw1", "1"), switchFault("q", "sw2", "2"));
    pager.publish(burst("a", "1").under("p"), burst("b", "2").under("q"));
    assertHeard("15 firing a", "60 updated p", "75 firing q");
  }

  @ParameterizedTest
  @ValueSource(strings = {"4100_%d", "4100[%d]"})
  void anArrayPagesOnceAndFiresUntilItsLastTaskCloses(String idFormat) {
    IntStream.range(0, 50)
        .forEach(task -> pager.at(task).publish(burst("t" + task, idFormat.formatted(task))));
    IntStream.range(0, 50)
        .forEach(
            task ->
                pager.at(300 + task).publish(burst("t" + task, idFormat.formatted(task)).closed()));
    assertHeard("15 firing t0", "349 resolved t0 closed");
  }

  @Test
  void aUsersRetriesShareAPageForTheQuietTime() {
    pager.publish(burst("a", "1").of("ada").closed());
    pager.at(600).publish(burst("b", "2").of("ada").during(600, 600).closed());
    pager.at(3700).publish(burst("c", "3").of("ada").during(3700, 3700)).at(3800);
    assertHeard("15 firing a", "16 resolved a closed", "3715 firing c");
  }

  @Test
  void otherUsersUnknownUsersAndOtherSuspectsPageApart() {
    var builders =
        List.of(
            burst("a", "1").of("ada"),
            burst("b", "2").of("bob"),
            burst("c", "3"),
            burst("d", "4"),
            burst("e", "5").of("ada").verdict(NODE, "n1"),
            burst("f", "6").of("ada").verdict(NODE, "n2"));
    builders.forEach(pager::publish);
    assertThat(pager.at(100).heard)
        .hasSize(builders.size())
        .allMatch(line -> line.startsWith("15 firing"));
  }

  @Test
  void oldEvidenceIsSkipped() {
    pager.publish(burst("a", "1").during(-4000, -3601), burst("b", "2").during(-4000, -3500));
    assertHeard("15 firing b");
  }

  @Test
  void aWindowMutesAndPagesOnExpiryOnlyWhatPersists() {
    pager.maintain("n[1-40]", 600);
    pager.publish(
        burst("a", "1").on("n[1-20]"),
        burst("b", "2").on("n[21-40]"),
        burst("c", "3").on("n[40-60]"));
    pager.at(300).publish(burst("a", "1").on("n[1-20]").closed()).at(700).restart();
    pager.at(800).publish(burst("b", "2").on("n[21-40]").closed());
    assertHeard("15 firing c", "600 firing b", "800 resolved b closed");
  }

  @Test
  void aWindowResolvesAPageThatIsFiring() {
    pager.publish(burst("a", "1").verdict(NODE, "n3")).at(100).maintain("n3", 600);
    assertHeard("15 firing a", "100 resolved a muted", "600 firing a");
    assertThat(pager.notifications.get(1).resolution().orElseThrow().reason())
        .isEqualTo("Muted by ops until 2025-03-04T03:10:00Z: recabling");
  }

  @Test
  void aRestartNeitherRepeatsNorLosesAnything() {
    pager.publish(burst("a", "1")).at(20).restart();
    pager
        .at(100)
        .tombstone("a")
        .publish(burst("b", "1").during(-5, 0).closed(), burst("c", "2").closed());
    pager.restartAt(500).at(600).restart();
    assertHeard("15 firing a", "500 resolved b closed", "515 firing c", "516 resolved c closed");
  }

  @Test
  void pagesExpireAndEvidenceFromNextYearDoesNotPageAgain() {
    long year = Duration.ofDays(365).toSeconds();
    pager.publish(burst("a", "1").during(year, year).closed()).at(100);
    assertThat(pager.saved).hasSize(1);
    pager.restartAt(90_000).at(90_100).restart().at(90_200);
    assertThat(pager.saved).isEmpty();
    assertHeard("15 firing a", "16 resolved a closed");
  }

  @Test
  void aTicketIsSentOnceWithTheSettledVerdict() {
    var tickets = new DrivenPager(PendingNotifications.Audience.TICKETS);
    tickets.publish(burst("a", "1").verdict(SETUP));
    tickets.at(300).publish(burst("a", "1").verdict(SETUP).closed());
    tickets.at(310).publish(burst("a", "1").verdict(RANK_DIED).closed());
    tickets
        .at(400)
        .restart()
        .tombstone("a")
        .publish(burst("b", "1").verdict(RESOURCE).during(-5, 0).closed());
    assertThat(tickets.at(1000).heard).containsExactly("325 ticket a");
    assertThat(tickets.notifications.get(0).page().incident().verdict().kind())
        .isEqualTo(RANK_DIED);
  }

  @Test
  void pagesChildrenMutedWorkAndUnwantedKindsMakeNoTicket() {
    var tickets = new DrivenPager(PendingNotifications.Audience.TICKETS).maintain("n1", 100);
    tickets.publish(
        burst("a", "1").closed(), burst("b", "2").under("p").closed(),
        burst("c", "3").verdict(SETUP).on("n1").closed(),
            burst("d", "4").verdict(ISOLATED).closed());
    assertThat(tickets.at(1000).heard).isEmpty();
  }

  private void assertHeard(String... timeline) {
    assertThat(pager.at(1000).heard).containsExactly(timeline);
  }
}
