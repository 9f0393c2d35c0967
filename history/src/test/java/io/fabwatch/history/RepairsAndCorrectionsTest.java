package io.fabwatch.history;

import static io.fabwatch.core.incident.Verdict.Kind.JOB_WIDE;
import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static io.fabwatch.core.incident.Verdict.Kind.RANK_DIED;
import static io.fabwatch.history.SimulatedRecords.START;
import static io.fabwatch.history.SimulatedRecords.day;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What operators record changes what history counts. */
class RepairsAndCorrectionsTest {
  private final SimulatedRecords records = new SimulatedRecords(200, 1).work(START, 500, 8, 0, 0);
  private final List<Action> actions = new ArrayList<>();
  private final List<Repair> repairs = new ArrayList<>();

  @Test
  void aRepairEndsItsNodesStrikesAndNoOthers() throws IOException {
    failSixJobs(0, NODE, "n1");
    failSixJobs(0, NODE, "n2");
    repair("c", "N1.example.org", day(10));
    repair("another", "n2", day(10));
    repair("c", "n2:cxi0", day(10));

    assertThat(nodes().exclude()).isEqualTo(Map.of("c", "n2"));
    assertThat(row("n1"))
        .extracting(
            Ranking.Row::suspected, Ranking.Row::strikesBeforeRepair, Ranking.Row::failedAgain)
        .containsExactly(0, 6, false);
    assertThat(row("n2").suspected()).isEqualTo(6);
  }

  @Test
  void aNodeThatFailsAgainIsJudgedByWhatItRanSince() throws IOException {
    failSixJobs(0, NODE, "n1");
    repair(null, "n1", day(10));
    failSixJobs(20, NODE, "n1");

    assertThat(row("n1"))
        .extracting(Ranking.Row::suspected, Ranking.Row::flagged, Ranking.Row::failedAgain)
        .containsExactly(6, true, true);
  }

  @Test
  void aReportOnThePastKnowsNoLaterRepair() throws IOException {
    failSixJobs(0, NODE, "n1");
    repair("c", "n1", day(80));
    var before = new JobSelection(null, List.of(), List.of(), List.of(), List.of(), null, day(70));

    assertThat(history().nodes(before).exclude()).containsEntry("c", "n1");
  }

  @Test
  void aNewSerialNumberIsARepair() throws IOException {
    failSixJobs(0, NODE, "n1");
    records.nics.add(new Nic("c", "n1", "sysfs", "cxi0", 0, null, Map.of("nic_serial", "A1")));
    records.nics.add(new Nic("c", "n1", "sysfs", "cxi0", 0, day(9), Map.of("nic_serial", "B2")));

    assertThat(nodes().exclude()).isEmpty();
    assertThat(row("n1").repair().text())
        .isEqualTo("The nic_serial of cxi0 changed from A1 to B2.");
  }

  @Test
  void aCorrectionMovesTheStrike() throws IOException {
    failSixJobs(0, NODE, "n1");
    records.incidents.forEach(incident -> correct(incident, NODE, "n2"));

    assertThat(nodes().exclude()).isEqualTo(Map.of("c", "n2"));
    assertThat(row("n1").suspected()).isZero();
  }

  @Test
  void theLatestCorrectionDecidesWhetherTheFabricFailed() throws IOException {
    failSixJobs(0, JOB_WIDE);
    correct(records.incidents.get(0), RANK_DIED);
    correct(records.incidents.get(1), RANK_DIED);
    correct(records.incidents.get(1), JOB_WIDE);
    var request = new ComparisonRequest("shs", "old", "new", null, JobSelection.ALL);

    assertThat(history().compare(request, day(300)).overall().before().failed()).isEqualTo(5);
  }

  private void failSixJobs(int firstDay, Verdict.Kind kind, String... suspects) {
    for (int i = 0; i < 6; i++) {
      var job = records.job("f" + records.jobs.size(), "u" + i, day(firstDay + i), 1, "n[0-3]");
      records.fail(job, kind, suspects);
    }
  }

  private void repair(String cluster, String part, Instant time) {
    repairs.add(Repair.of(cluster, part, time, "ana", "Replaced."));
  }

  private void correct(Incident incident, Verdict.Kind kind, String... suspects) {
    actions.add(
        new Action(
            "a" + actions.size(),
            Action.Target.of(incident),
            Action.Type.CORRECT,
            day(200 + actions.size()),
            "ana",
            "",
            new Correction(kind, List.of(suspects))));
  }

  private Ranking.Row row(String node) throws IOException {
    return nodes().nodes().stream().filter(row -> row.node().equals(node)).findAny().orElseThrow();
  }

  private Ranking nodes() throws IOException {
    return history().nodes(JobSelection.ALL);
  }

  private History history() {
    return new History(
        new HistorySource.InMemory(
            records.nics, records.windows, records.incidents, records.jobs, actions, repairs));
  }
}
