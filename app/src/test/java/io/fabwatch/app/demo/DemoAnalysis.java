package io.fabwatch.app.demo;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.local.demo.SimulatedJobs;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Puts the demo's simulated jobs through the parser and the correlators. */
final class DemoAnalysis {
  private DemoAnalysis() {}

  static List<Incident> incidents(
      Inventories inventories, List<SimulatedJobs> episodes, Instant received) {
    var site = new SiteConfig(Config.load(null, Map.of()).with(ConfigKey.TIMEZONE, "UTC"));
    var parsing = site.parsing();
    var analysis =
        new Analysis(
            new IncidentAnalyzer(site.policy(), parsing.catalogue()),
            inventories,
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
      parser.accept(ReceivedLine.shipped(lines.get(i), 0, i, 0, received));
    }
    parser.flush();
    return analysis.finish().incidents();
  }
}
