package io.fabwatch.alerts.paging;

import static io.fabwatch.alerts.paging.IncidentBuilder.burst;
import static io.fabwatch.alerts.paging.IncidentBuilder.switchFault;
import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What actions and repairs do to pages. A page waits 15 seconds. */
class OperatorWorkTest {
  private final DrivenPager pager = new DrivenPager();

  @Test
  void receiversHearOfAnAcknowledgementOnceAcrossARestart() {
    pager.publish(burst("a", "1")).at(30).act("acknowledge", "a");
    pager.at(40).act("note", "a").act("acknowledge", "a").restart().at(200);

    assertThat(pager.heard).containsExactly("15 firing a", "30 acknowledged a");
    assertThat(pager.notifications.get(1).page().followUp().acknowledgement().author())
        .isEqualTo("ana");
  }

  @Test
  void anAcknowledgementOfAClosedIncidentDoesNotMakeItFire() {
    pager.publish(burst("a", "1")).at(20).publish(burst("a", "1").closed());
    pager.at(30).act("acknowledge", "a").at(200);

    assertThat(pager.heard)
        .containsExactly("15 firing a", "20 resolved a closed", "30 resolved a closed");
    assertThat(pager.notifications.get(2).page().followUp().acknowledgement()).isNotNull();
  }

  @Test
  void actionsReachThePageOfAnIncidentWhoseIdMoved() {
    pager.publish(burst("a", "1")).at(20).tombstone("a").publish(burst("b", "1").formerly("a"));
    pager.at(30).act("acknowledge", "b").at(40).act("resolve", "b").at(200);

    assertThat(pager.heard)
        .containsExactly("15 firing a", "30 acknowledged b", "40 resolved b by-hand");
  }

  @Test
  void aResolvedIncidentStaysResolvedWhenALateLineMovesItsId() {
    pager.publish(burst("a", "1")).at(20).act("resolve", "a");
    pager
        .at(30)
        .tombstone("a")
        .publish(burst("b", "1").during(-5, 0).formerly("a"))
        .restart()
        .at(200);

    assertThat(pager.heard).containsExactly("15 firing a", "20 resolved a by-hand");
  }

  @Test
  void resolvingOneOfANodesIncidentsResolvesTheirPageUntilTheNextFailure() {
    pager.publish(onNode("a", 0), onNode("b", 0)).at(20).act("acknowledge", "b");
    pager.at(30).act("resolve", "b").at(100).publish(onNode("c", 100)).at(200);

    assertThat(pager.heard)
        .containsExactly(
            "15 firing a", "20 acknowledged a", "30 resolved a by-hand", "115 firing c");
    assertThat(pager.notifications.get(3).page().followUp().acknowledgement()).isNull();
  }

  @Test
  void errorsAfterAResolvePageAgain() {
    pager.publish(burst("a", "1")).at(20).act("resolve", "a");
    pager.at(60).publish(burst("a", "1").during(0, 60)).at(200);

    assertThat(pager.heard).containsExactly("15 firing a", "20 resolved a by-hand", "60 firing a");
  }

  @Test
  void aChildCanAcknowledgeItsParentsPageButNotResolveIt() {
    pager.publish(switchFault("p", "sw1", "1"), burst("a", "1").under("p"));
    pager.at(20).act("acknowledge", "a").at(30).act("resolve", "a").at(200);

    assertThat(pager.heard).containsExactly("15 firing p", "20 acknowledged p");
  }

  @Test
  void whatIsResolvedDuringTheHoldWakesNobody() {
    pager.publish(burst("a", "1")).at(5).act("resolve", "a").at(200);

    assertThat(pager.heard).isEmpty();
  }

  @Test
  void aRepairResolvesItsPartsPageAndNoOther() {
    pager
        .publish(onNode("a", 0), switchFault("p", "sw1"))
        .at(20)
        .repair("n2")
        .at(30)
        .repair("sw1")
        .at(200);

    assertThat(pager.heard)
        .containsExactlyInAnyOrder("15 firing a", "15 firing p", "30 resolved p repaired");
  }

  @Test
  void aRepairThatDidNotHoldPagesEvenInTheQuietTime() {
    pager.publish(onNode("a", 0)).at(20).publish(onNode("a", 0).closed()).at(50).repair("n1");
    pager.at(100).publish(onNode("b", 100)).at(130).publish(onNode("b", 100).closed());
    pager.at(150).publish(onNode("c", 150)).at(180);

    assertThat(pager.heard)
        .containsExactly(
            "15 firing a", "20 resolved a closed", "115 firing b", "130 resolved b closed");
    assertThat(pager.notifications.get(0).page().followUp().failedRepair()).isNull();
    assertThat(pager.notifications.get(2).page().followUp().failedRepair().text())
        .isEqualTo("New NIC.");
  }

  private static IncidentBuilder onNode(String id, long second) {
    return burst(id, "job-" + id).verdict(NODE, "n1").during(second, second);
  }
}
