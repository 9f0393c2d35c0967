package io.fabwatch.alerts.hooks;

import static io.fabwatch.core.incident.Verdict.Confidence.HIGH;
import static io.fabwatch.core.incident.Verdict.Confidence.MEDIUM;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Verdict.Kind;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnerNotifierTest {
  private final DrivenHooks hooks =
      new DrivenHooks(null, notice(false, "{user}", "{job}", "{kind}"));

  private static HookPolicy.Notify notice(boolean dryRun, String... arguments) {
    var all = new ArrayList<>(List.of("/tell"));
    all.addAll(List.of(arguments));
    return new HookPolicy.Notify(
        new CommandTemplate(all, Placeholder.OF_NOTIFY), dryRun, 2, kind -> kind != Kind.ISOLATED);
  }

  @Test
  void anOwnerIsToldOnceAndOnlyOfTheFinalVerdict() {
    hooks.publish(Fault.of("a").judged(Kind.JOB_WIDE, MEDIUM).hurting("ada", "7")).at(300);
    hooks.publish(Fault.of("a", "n1").hurting("ada", "7").closed()).at(400).restart().at(500);
    hooks.tombstone("a").publish(Fault.of("b", "n1").at(-5).hurting("ada", "7").closed()).at(600);

    assertThat(hooks.ran()).containsExactly("ada 7 node");
    assertThat(hooks.invocations.get(0).input())
        .contains("Job 7", "It broke.", "not at your job", "https://console/incidents/a");
  }

  @Test
  void theOwnerOfEachJobUnderAParentIsToldOfTheParent() {
    hooks.publish(
        Fault.of("a").judged(Kind.ISOLATED, MEDIUM).hurting("ada", "7").under("s").closed(),
        Fault.of("b").judged(Kind.JOB_WIDE, MEDIUM).hurting("bob", "8_1").under("s").closed(),
        Fault.of("c", "n1").hurting("cy", "unharmed").under("s").closed(),
        Fault.of("s", "sw1").judged(Kind.SWITCH, HIGH).hurting(null, "7", "8_1").closed());

    assertThat(hooks.at(99).ran()).containsExactly("ada 7 switch", "bob 8_1 switch");
  }

  @Test
  void nobodyIsToldWithoutAJobRecordOrOfAnOldJobOrAKindLeftOut() {
    hooks.publish(
        Fault.of("a", "n1").hurting(null, "7").closed(),
        Fault.of("b", "n1").at(-86_400).hurting("ada", "8").closed(),
        Fault.of("c").judged(Kind.ISOLATED, MEDIUM).hurting("ada", "9").closed());

    assertThat(hooks.at(99).outcomes()).isEmpty();
  }

  @Test
  void anArrayUsesUpOnlyItsOwnersBudget() {
    for (int task = 0; task < 4; task++) {
      hooks.publish(Fault.of("a" + task, "n1").hurting("ada", "7_" + task).closed());
    }
    hooks.publish(Fault.of("b", "n1").hurting("bob", "8").closed());

    assertThat(hooks.at(99).outcomes())
        .containsExactly("7_0 done", "7_1 done", "7_2 skipped", "7_3 skipped", "8 done");
  }

  @Test
  void aDrainDoesNotWaitBehindNotices() {
    hooks.restartWith(DrivenHooks.drain(false, true), notice(false, "{user}"));
    hooks.publish(
        Fault.of("a").judged(Kind.HANG, MEDIUM).hurting("ada", "7").closed(), Fault.of("b", "n1"));

    assertThat(hooks.at(99).ran()).containsExactly("n1 b", "ada");
  }

  @Test
  void textFromALogIsOneArgumentAndNoOption() {
    hooks.restartWith(null, notice(false, "{summary}", "--text={summary}"));
    hooks.publish(
        Fault.of("a", "n1").hurting("ada", "7").closed().saying(" --to x\n~!id \0$1 {user} `id`"));

    var command = hooks.at(99).invocations.get(0);
    assertThat(command.arguments())
        .containsExactly("/tell", "to x ~!id $1 {user} `id`", "--text=to x ~!id $1 {user} `id`");
    assertThat(command.input().lines()).noneMatch(line -> line.startsWith("~"));
  }

  @Test
  void anOwnersNameThatCouldBeAnOptionOrAPipeIsRefused() {
    hooks.publish(
        Fault.of("a", "n1").hurting("-oQ/tmp", "7").closed(),
        Fault.of("b", "n1").hurting("|id", "8").closed());

    assertThat(hooks.at(99).outcomes()).containsExactly("7 skipped", "8 skipped");
  }

  @Test
  void aDryRunOnlyRecordsTheCommand() {
    hooks.restartWith(null, notice(true, "{user}"));

    assertThat(hooks.publish(Fault.of("a", "n1").hurting("ada", "7").closed()).at(99).ran())
        .isEmpty();
    assertThat(hooks.details()).containsExactly("[/tell, ada]");
  }
}
