package io.fabwatch.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.local.demo.SimulatedCluster;
import java.time.Instant;
import java.util.Map;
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
    var site = new SiteConfig(Config.load(null, Map.of()).with(ConfigKey.TIMEZONE, "UTC"));
    var parsing = site.parsing();
    var analysis =
        new Analysis(
            new IncidentAnalyzer(site.policy(), parsing.catalogue()),
            new Inventories(cluster.inventory()),
            episodes.stream().flatMap(simulatedJobs -> simulatedJobs.jobs().stream()).toList());
    var parser =
        new LocalParser(
            parsing,
            new ParseOutput() {
              @Override
              public void event(Event event) {
                analysis.observe(event);
              }

              @Override
              public void lines(LineOutcome outcome, long count) {}
            });
    var lines = episodes.stream().flatMap(simulatedJobs -> simulatedJobs.lines().stream()).toList();
    for (int i = 0; i < lines.size(); i++) {
      parser.accept(ReceivedLine.shipped(lines.get(i), 0, i, 0, start));
    }
    parser.flush();
    var incidents = analysis.finish().incidents();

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
