package io.fabwatch.history;

import static io.fabwatch.history.SimulatedRecords.day;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What {@code report} counts. */
class LossesTest {
  private final SimulatedRecords records = new SimulatedRecords(16, 1);
  private final List<Action> actions = new ArrayList<>();
  private final List<Repair> repairs = new ArrayList<>();

  @Test
  void aJobCountsOnceUnderTheIncidentThatNamesACause() throws IOException {
    Job job = records.job("1", "ana", day(1), 3, "n[0-3]");
    records.incidents.add(records.incident("1", day(1.01), Verdict.Kind.NODE, "X", true, "n1"));
    records.fail(job, Verdict.Kind.ISOLATED);

    assertThat(causes(all())).containsExactly("node 1 12.0");
  }

  @Test
  void aCorrectionMovesTheLossAndThePart() throws IOException {
    records.fail(records.job("1", "ana", day(1), 3, "n[0-3]"), Verdict.Kind.NODE, "n1");
    act(
        0,
        Action.Type.CORRECT,
        day(2),
        new Correction(Verdict.Kind.CABLE, List.of("sw:1", "n1:cxi0")));

    assertThat(causes(all())).containsExactly("cable 1 12.0");
    assertThat(all().parts()).extracting(LossPeriod.Part::name).containsExactly("n1:cxi0 to sw:1");
  }

  @Test
  void aPartThatFailedTwiceIsRepairedOnceAndWaitingIsNotAveraged() throws IOException {
    records.fail(records.job("1", "ana", day(1), 24, "n[0-3]"), Verdict.Kind.NODE, "n1");
    records.fail(records.job("2", "ana", day(3), 24, "n[0-3]"), Verdict.Kind.NODE, "n1");
    records.fail(records.job("3", "ana", day(5), 24, "n[0-3]"), Verdict.Kind.NODE, "n2");
    act(0, Action.Type.ACKNOWLEDGE, day(2).plusSeconds(60), null);
    act(0, Action.Type.ACKNOWLEDGE, day(3), null);
    act(1, Action.Type.ACKNOWLEDGE, day(4).plusSeconds(180), null);
    repairs.add(Repair.of("c", "n1", day(7), "bo", ""));

    assertThat(all().toAcknowledge().median()).contains(Duration.ofMinutes(2));
    assertThat(all().toAcknowledge().waiting()).isOne();
    assertThat(all().toRepair()).isEqualTo(new Delays(List.of(Duration.ofDays(5)), 1));
    assertThat(all().hoursBetween(all().failures())).isEqualTo(5 * 24 / 3.0);
  }

  @Test
  void thePeriodBeforeIsAsLongAndSharesNoJob() throws IOException {
    for (double start : List.of(9.9, 10.0, 19.99, 20.0, 30.0)) {
      records.job("j" + start, "ana", day(start), 1, "n0");
    }
    LossReport report = history().losses(JobSelection.ALL.during(day(20), day(30)), day(99));

    assertThat(report.current().total().jobs()).isOne();
    assertThat(report.previous().total().jobs()).isEqualTo(2);
    assertThatThrownBy(() -> history().losses(JobSelection.ALL.during(day(2), day(1)), day(99)))
        .hasMessageContaining("must start before it ends");
  }

  private void act(int incident, Action.Type type, Instant time, Correction correction) {
    actions.add(
        new Action(
            "a" + actions.size(),
            Action.Target.of(records.incidents.get(incident)),
            type,
            time,
            "bo",
            "",
            correction));
  }

  private static List<String> causes(LossPeriod period) {
    return period.causes().stream()
        .map(
            cause ->
                Words.of(cause.kind())
                    + " "
                    + cause.loss().hurtJobs()
                    + " "
                    + cause.loss().nodeHoursLost())
        .toList();
  }

  private LossPeriod all() throws IOException {
    return history().losses(JobSelection.ALL, day(99)).current();
  }

  private History history() {
    return new History(
        new HistorySource.InMemory(
            records.nics, records.windows, records.incidents, records.jobs, actions, repairs));
  }
}
