package io.fabwatch.streams.topology;

import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ReceivedLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The engine of {@code analyze}. */
final class LocalEngine implements Engine, ParseOutput {
  private final List<Nic> inventory = new ArrayList<>();
  private final List<Job> jobs = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private final List<LineOutcome> outcomes = new ArrayList<>();
  private final LocalParser parser = new LocalParser(PARSING, this);
  private int position;

  @Override
  public void inventory(List<Nic> rows) {
    inventory.addAll(rows);
  }

  @Override
  public void job(Job job) {
    jobs.add(job);
  }

  @Override
  public void line(LogLine line) {
    parser.accept(ReceivedLine.shipped(line, 0, position++, 0, ARRIVAL));
  }

  @Override
  public void lines(LineOutcome outcome, long count) {
    outcomes.addAll(Collections.nCopies((int) count, outcome));
  }

  @Override
  public void event(Event event) {
    events.add(event);
  }

  @Override
  public List<Incident> incidents() {
    parser.flush();
    var analysis =
        new Analysis(
            new IncidentAnalyzer(CorrelationPolicy.DEFAULT, PARSING.catalogue()),
            new Inventories(inventory),
            jobs);
    events.forEach(analysis::observe);
    return analysis.finish().incidents();
  }

  @Override
  public long count(LineOutcome outcome) {
    return Collections.frequency(outcomes, outcome);
  }
}
