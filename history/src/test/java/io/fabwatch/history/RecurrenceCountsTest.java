package io.fabwatch.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.NodeFault;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.recurrence.RecurrenceDetector;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecurrenceCountsTest {
  private final SimulatedRecords records = new SimulatedRecords(64, 1);

  @Test
  void aParentChangesNoStrikeAndNoRate() throws IOException {
    records.work(SimulatedRecords.START, 200, 8, 5, 0).work(SimulatedRecords.UPGRADE, 200, 8, 5, 0);
    for (int i = 0; i < 12; i++) {
      var time = SimulatedRecords.day(50 + i / 20.0);
      var job = i % 3 == 0 ? null : records.job("flap" + i, "u" + i, time, 1, "n[0-7]").id();
      records.incidents.add(
          records.incident(job, time, Verdict.Kind.NODE, "LINK_DOWN", i % 3 == 1, "n3"));
    }
    Ranking ranking = records.nodes();
    Comparison comparison = records.compare();
    assertThat(ranking.nodes().get(0))
        .returns("n3", Ranking.Row::node)
        .returns(4, Ranking.Row::idleFaults);

    var fault = new NodeFault("n3", false, List.of(), 1);
    var flaps =
        records.incidents.stream()
            .filter(incident -> incident.verdict().kind() == Verdict.Kind.NODE)
            .map(flap -> new IncidentReport(flap, List.of(), null, null, fault, null, null))
            .toList();
    var found = new RecurrenceDetector(CorrelationPolicy.DEFAULT).find(flaps, List.of());
    Incident parent = found.get(0).parent();
    var children = found.get(0).children();
    records.incidents.replaceAll(
        each -> children.contains(each.id()) ? each.repeatUnder(parent.id()) : each);
    records.incidents.add(parent);

    assertThat(parent.repeats()).isEqualTo(12);
    assertThat(records.nodes()).isEqualTo(ranking);
    assertThat(records.compare()).isEqualTo(comparison);
  }
}
