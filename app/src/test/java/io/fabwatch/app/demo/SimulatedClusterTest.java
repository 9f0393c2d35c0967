package io.fabwatch.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.text.Words;
import io.fabwatch.local.demo.SimulatedCluster;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SimulatedClusterTest {
  /** Ten minutes, so that the repeated faults have every chance to be mistaken for an outage. */
  @Test
  void showsEachVerdictAndOneIncidentForASwitchThatFailsEveryRound() {
    var cluster = new SimulatedCluster(1);
    var start = Instant.parse("2025-03-01T00:00:00Z");
    var episodes =
        IntStream.range(0, 48)
            .mapToObj(turn -> cluster.run(turn, start.plusSeconds(12L * turn)))
            .toList();
    var incidents = DemoAnalysis.incidents(new Inventories(cluster.inventory()), episodes, start);

    assertThat(incidents)
        .filteredOn(incident -> incident.parent() == null)
        .extracting(incident -> Words.of(incident.verdict().kind()))
        .containsOnly("job-wide", "rank-died", "node", "switch", "isolated");
    assertThat(incidents)
        .filteredOn(incident -> incident.parent() != null && !incident.jobs().isEmpty())
        .hasSize(3 * 8)
        .allMatch(incident -> incident.jobNodeCount() == 5);
    assertThat(incidents)
        .filteredOn(incident -> incident.verdict().kind() == Verdict.Kind.SWITCH)
        .singleElement()
        .satisfies(parent -> assertThat(parent.jobs()).hasSize(3 * 8));
  }
}
