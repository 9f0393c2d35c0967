package io.fabwatch.alerts.paging;

import static io.fabwatch.alerts.paging.IncidentBuilder.burst;
import static io.fabwatch.alerts.paging.IncidentBuilder.switchFault;
import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static io.fabwatch.core.incident.Verdict.Kind.RANK_DIED;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.page.Page;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each broken thing is one page, which lists what it hurt. */
class BrokenThingTest {
  private final DrivenPager pager = new DrivenPager();

  @Test
  void aNodeThatKillsTenUsersJobsIsOnePageThatGrowsOnceAMinute() {
    IntStream.range(0, 10).forEach(job -> pager.at(10L * job).publish(killed(job, 10 * job, "n3")));
    pager.at(200).restart().at(400);
    IntStream.range(0, 10).forEach(job -> pager.publish(killed(job, 10 * job, "n3").closed()));

    assertHeard("15 firing i0", "75 updated i0", "135 updated i0", "400 resolved i0 closed");
    assertThat(lastHurt().jobs()).containsExactly("0", "1", "2", "3", "4", "5", "6", "7", "8", "9");
    assertThat(lastHurt().users()).hasSize(10).startsWith("u0").endsWith("u9");
  }

  @Test
  void jobsThatItKillsAfterTheResolveAreListedAndWakeNobodyUntilTheQuietTimeEnds() {
    pager.publish(killed(1, 0, "n3")).at(300).publish(killed(1, 0, "n3").closed());
    pager.at(600).publish(killed(2, 600, "n3")).at(700).restart();
    pager.at(900).publish(killed(2, 600, "n3").closed()).at(1000);
    assertThat(lastHurt()).isEqualTo(new Page.Hurt(List.of("1", "2"), List.of("u1", "u2")));

    pager.at(3700).publish(killed(3, 3700, "n3")).at(3800);
    assertHeard(
        "15 firing i1", "300 resolved i1 closed", "900 resolved i1 closed", "3715 firing i3");
  }

  @Test
  void aJobThatDiesJustBeforeTheResolveIsNoSecondPage() {
    pager.publish(killed(1, 0, "n3")).at(295).publish(killed(2, 295, "n3"));
    pager.at(300).publish(killed(1, 0, "n3").closed());
    pager.at(305).publish(killed(2, 295, "n3").during(295, 305));
    assertHeard("15 firing i1", "300 resolved i1 closed");
  }

  @Test
  void anotherNodeAnAddedNodeOrAnotherClusterIsAnotherPage() {
    pager.publish(killed(1, 0, "n3")).at(1).publish(killed(2, 1, "n4"));
    pager.at(2).publish(killed(3, 2, "n3").in("other"));
    pager.at(3).publish(killed(4, 3, "n3", "n5"));
    assertHeard("15 firing i1", "16 firing i2", "17 firing i3", "18 firing i4");
  }

  @Test
  void twoPagesThatTurnOutToBlameOneNodeMerge() {
    pager.publish(burst("i1", "1").of("u1")).at(2).publish(burst("i2", "2").of("u2"));
    pager.at(30).publish(killed(1, 0, "n3"), killed(2, 0, "n3"));
    assertHeard(
        "15 firing i1", "17 firing i2", "30 updated i1", "30 resolved i2 merged", "90 updated i1");
    assertThat(lastHurt().jobs()).containsExactly("1", "2");
  }

  @Test
  void aMemberThatTurnsOutToBlameAnotherNodePagesAndOneThatDiedByItselfIsNotListed() {
    pager.publish(killed(1, 0, "n3"), killed(2, 0, "n3"), killed(3, 0, "n3"));
    pager.at(30).publish(killed(2, 0, "n4"), killed(3, 0, "n3").verdict(RANK_DIED));
    pager.at(100).restart();
    assertHeard("15 firing i1", "30 firing i2");
    assertThat(pager.saved.values())
        .extracting(page -> page.hurt().jobs())
        .containsExactly(List.of("1"), List.of("2"));
  }

  @Test
  void aSwitchThatExplainsOneOfANodesJobsIsAPageOfItsOwn() {
    pager.publish(killed(1, 0, "n3"), killed(2, 0, "n3"));
    pager.at(30).publish(switchFault("p", "sw", "2"), killed(2, 0, "n3").under("p"));
    assertHeard("15 firing i1", "45 firing p");
  }

  @Test
  void aSwitchListsItsChildrensUsersAndItsNextFailureSharesThePage() {
    pager.publish(switchFault("p", "sw", "1"), killed(1, 0, "n1").under("p"));
    pager.at(200).publish(switchFault("q", "sw", "2"), killed(2, 200, "n2").under("q"));
    assertHeard("15 firing p", "216 updated p");
    assertThat(lastHurt().users()).containsExactly("u1", "u2");
  }

  private static IncidentBuilder killed(int job, int second, String... nodes) {
    return burst("i" + job, "" + job).of("u" + job).verdict(NODE, nodes).during(second, second);
  }

  private Page.Hurt lastHurt() {
    return pager.notifications.get(pager.notifications.size() - 1).page().hurt();
  }

  private void assertHeard(String... timeline) {
    assertThat(pager.at(1000).heard).containsExactly(timeline);
  }
}
