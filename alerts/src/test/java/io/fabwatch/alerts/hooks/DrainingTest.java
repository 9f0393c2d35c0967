package io.fabwatch.alerts.hooks;

import static io.fabwatch.core.incident.Verdict.Confidence.HIGH;
import static io.fabwatch.core.incident.Verdict.Confidence.LOW;
import static io.fabwatch.core.incident.Verdict.Confidence.MEDIUM;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Verdict.Kind;
import io.fabwatch.core.inventory.Nic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrainingTest {
  private final DrivenHooks hooks = new DrivenHooks(DrivenHooks.drain(false, true), null);

  @Test
  void aFirmFaultDrainsItsNodeOnceItsVerdictHasStood() {
    assertThat(hooks.publish(Fault.of("a", "n1")).at(30).ran()).isEmpty();
    assertThat(hooks.at(31).ran()).containsExactly("n1 a");
    assertThat(hooks.outcomes()).containsExactly("n1 done");
  }

  @Test
  void aVerdictThatChangesWithinTheHoldDrainsOnlyItsNewSuspect() {
    hooks.publish(Fault.of("a", "n1"), Fault.of("b", "n3")).at(20);
    hooks.publish(Fault.of("a", "n2"), Fault.of("b", "n3").judged(Kind.RANK_DIED, HIGH));

    assertThat(hooks.at(50).ran()).isEmpty();
    assertThat(hooks.at(99).ran()).containsExactly("n2 a");
  }

  @Test
  void nothingButAFirmVerdictOnThisClustersHardwareDrains() {
    hooks.publish(
        Fault.of("a", "n1").judged(Kind.NODE, MEDIUM),
        Fault.of("b", "n2").judged(Kind.RANK_DIED, HIGH),
        Fault.of("c", "n3").judged(Kind.HANG, HIGH),
        Fault.of("d", "n4").judged(Kind.RESOURCE, HIGH),
        Fault.of("e", "sw1").judged(Kind.SWITCH, HIGH),
        Fault.of("f", "n5").in("another"));

    assertThat(hooks.at(99).outcomes()).isEmpty();
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"/scratch/ada/train.log", "/var/log/../../home/ada/x", "/var/logs/x"})
  void aKernelsWordsInAFileThatAUserCanWriteDrainNothing(String file) {
    hooks.publish(Fault.of("a", "n1").loggedIn(file, "Xid 79")).at(99);

    assertThat(hooks.outcomes()).containsExactly("n1 skipped");
    assertThat(hooks.details()).containsExactly("no line about it is from a log under /var/log/");
    assertThat(hooks.publish(Fault.of("a", "n1")).at(200).ran()).containsExactly("n1 a");
  }

  @Test
  void eachSuspectNeedsALineOfItsOwnOrTheSchedulersRecord() {
    hooks.publish(
        Fault.of("a", "n1", "n2").reportedBy("n1"),
        Fault.of("b", "n3").loggedIn(null, "The record of job 7 names n3 as its failed node."));

    assertThat(hooks.at(99).outcomes()).containsExactly("n1 done", "n2 skipped", "n3 done");
  }

  @Test
  void aCableDrainsTheNodeAtItsEndButNoSwitchAndNoCandidate() {
    for (var node : List.of("n1", "n2")) {
      hooks.planner.site().nic(node, new Nic("c", node, "csv", "mlx5_0", 0, null, Map.of()));
    }
    hooks.publish(
        Fault.of("a", "leaf:1", "n1:mlx5_0").judged(Kind.CABLE, HIGH).reportedBy("sm"),
        Fault.of("b", "leaf:9", "spine:1").judged(Kind.CABLE, HIGH).reportedBy("sm"),
        Fault.of("c", "leaf:2", "n2:mlx5_0").judged(Kind.CABLE, LOW).reportedBy("sm"));

    assertThat(hooks.at(99).ran()).containsExactly("n1 a");
  }

  @Test
  void aNodeIsNotDrainedForItsSwitchsFaultButIsForOneThatRecurs() {
    hooks.publish(
        Fault.of("a", "n1").under("s"),
        Fault.of("s", "sw1").judged(Kind.SWITCH, HIGH),
        Fault.of("b", "n2").under("r"),
        Fault.of("r", "n2").during(-9000, 0));

    assertThat(hooks.at(99).ran()).containsExactly("n2 b");
  }

  @Test
  void revisionsRestartsAndMovedIdsNeverDrainAgain() {
    hooks.publish(Fault.of("a", "n1")).at(40);
    hooks.publish(Fault.of("a", "n1").during(0, 40)).at(80).restart().at(120);
    hooks.tombstone("a").publish(Fault.of("earlier", "n1").during(-60, 100)).at(160);
    hooks
        .tombstone("earlier")
        .publish(Fault.of("claimed", "n1").at(20).hurting("ada", "7"))
        .at(200);
    hooks.publish(Fault.of("later", "n1").at(190).formerly("a")).at(300).restart().at(400);

    assertThat(hooks.ran()).containsExactly("n1 a");
    assertThat(hooks.publish(Fault.of("new", "n1").at(400)).at(500).ran()).endsWith("n1 new");
  }

  @Test
  void aClockThatRunsAheadDrainsNoSecondTimeAndKeepsNothingFresh() {
    hooks.publish(Fault.of("a", "n1").at(9000)).at(40);
    hooks.tombstone("a").publish(Fault.of("moved", "n1").during(8990, 9000)).at(99);
    hooks.publish(Fault.of("b", "n2").at(9000)).restartAt(4000).at(4100);

    assertThat(hooks.ran()).containsExactly("n1 a");
  }

  @Test
  void aCommandThatACrashInterruptedIsShownAsFailedAndNotRepeated() {
    hooks.result = null;
    assertThat(hooks.publish(Fault.of("a", "n1")).at(40).outcomes()).containsExactly("n1 started");

    assertThat(hooks.restart().at(200).outcomes()).containsExactly("n1 failed");
    assertThat(hooks.ran()).hasSize(1);
  }

  @Test
  void aLongPastFaultDrainsNothingEvenIfItsIncidentGoesOn() {
    hooks.publish(Fault.of("a", "n1").at(-86_400), Fault.of("b", "n2").during(-3600, 0));

    assertThat(hooks.at(99).outcomes()).containsExactly("n2 skipped");
  }

  @Test
  void aWindowKeepsItsNodesInServiceEvenOnceItHasEnded() {
    hooks.maintain("n1", -60, 10).maintain("n2", 20, 60).maintain("n3", 5000, 6000);
    hooks.maintain("n4", -60, -10);
    hooks.publish(Fault.of("a", "n1"), Fault.of("b", "n2", "n3"), Fault.of("c", "n4")).at(99);
    hooks.publish(Fault.of("b", "n2", "n3").during(0, 99)).at(200);

    assertThat(hooks.outcomes()).containsExactly("n1 skipped", "n2 skipped", "n3 done", "n4 done");
  }

  @Test
  void whatAPersonHasSettledIsNotDrained() {
    var site = hooks.planner.site();
    var then = Fault.T0.plusSeconds(5);
    var faults = new Fault[] {Fault.of("a", "n1"), Fault.of("b", "n2"), Fault.of("c", "n3")};
    site.action(
        new Action(
            "1", Action.Target.of(faults[0].build()), Action.Type.RESOLVE, then, "ops", "", null));
    site.action(
        new Action(
            "2",
            Action.Target.of(faults[1].build()),
            Action.Type.CORRECT,
            then,
            "ops",
            "",
            new Correction(Kind.NODE, List.of("n9"))));
    site.repair(new Repair("3", null, "n3", then, "ops", "reseated"));

    assertThat(hooks.publish(faults).at(99).details())
        .containsExactly(
            "the incident was resolved by hand",
            "its verdict was corrected",
            "it has been repaired since");
  }

  @Test
  void aSiteCanLeaveHarmlessFaultsAlone() {
    hooks.restartWith(DrivenHooks.drain(false, false), null);
    hooks.publish(Fault.of("a", "n1"), Fault.of("b", "n2").hurting("ada", "7"));

    assertThat(hooks.at(99).ran()).containsExactly("n2 b");
  }

  @Test
  void aFloodStopsAtTheBudgetUntilAPersonResumes() {
    hooks.publish(Fault.of("a", "n1"), Fault.of("b", "n2", "n3"), Fault.of("c", "n4")).at(99);
    var stop = hooks.stop().orElseThrow();
    assertThat(stop.page()).isTrue();
    assertThat(stop.verdict().summary()).contains("2 nodes an hour", "n[3-4]");

    long later = Duration.ofDays(40).toSeconds();
    hooks.restartAt(later).publish(Fault.of("d", "n5").at(later)).at(later + 99);
    assertThat(hooks.ran()).containsExactly("n1 a", "n2 b");
    assertThat(hooks.outcomes()).containsExactly("n3 withheld", "n4 withheld", "n5 withheld");
    assertThat(hooks.stop().orElseThrow().id()).isEqualTo(stop.id());

    hooks.resume().restart().publish(Fault.of("e", "n6").at(later + 99)).at(later + 200);
    assertThat(hooks.stop()).isEmpty();
    assertThat(hooks.ran()).containsExactly("n1 a", "n2 b", "n6 e");
  }

  @Test
  void aResumeGivesAWholeBudgetAndASecondStopIsNews() {
    hooks.publish(Fault.of("a", "n1", "n2", "n3")).at(99);
    var first = hooks.stop().orElseThrow();
    hooks.resume().publish(Fault.of("b", "n4", "n5", "n6").at(99)).at(200);

    assertThat(hooks.ran()).containsExactly("n1 a", "n2 a", "n4 b", "n5 b");
    assertThat(hooks.stop().orElseThrow().id()).isNotEqualTo(first.id());
  }

  @Test
  void theBudgetCountsFailuresAndEachNodeOnceAndOnlyForAnHour() {
    hooks.result = HookRun.Outcome.FAILED;
    hooks.publish(Fault.of("a", "n1", "n2")).at(600).publish(Fault.of("b", "n1").at(600)).at(3700);
    hooks.publish(Fault.of("c", "n3", "n4").at(3700)).at(3800);

    assertThat(hooks.ran()).containsExactly("n1 a", "n2 a", "n1 b", "n3 c");
    assertThat(hooks.outcomes()).endsWith("n4 withheld");
  }

  @Test
  void aDryRunShowsTheCommandsAndTheBudgetButNeitherRunsNorStops() {
    hooks.restartWith(DrivenHooks.drain(true, true), null);
    hooks.publish(Fault.of("a", "n1", "n2", "n3")).at(99);
    assertThat(hooks.details())
        .containsExactly(
            "[/drain, n1, a]", "[/drain, n2, a]", "over the budget of 2 nodes an hour");
    assertThat(hooks.ran()).isEmpty();
    assertThat(hooks.stop()).isEmpty();

    hooks.tombstone("a").restartWith(DrivenHooks.drain(false, true), null);
    assertThat(hooks.publish(Fault.of("b", "n4", "n5").at(99)).at(200).ran()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"all", "ALL", "-x", "n[1-9]", "n1,n2", "n1 State=DOWN", "10.0.0.1", ""})
  void aNameThatIsNotOneNodeIsNeverPassed(String name) {
    assertThat(hooks.publish(Fault.of("a", name)).at(99).ran()).isEmpty();
    assertThat(hooks.details()).singleElement().asString().endsWith("is not safe as {node}");
  }
}
