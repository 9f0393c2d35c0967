package io.fabwatch.streams.topology;

import io.fabwatch.backfill.correlate.BackfillCorrelator;
import io.fabwatch.backfill.correlate.BackfillOutput;
import io.fabwatch.backfill.correlate.JobLookup;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.correlation.FileEventTimes;
import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ReceivedLine;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The engine of {@code analyze}, and that of {@code backfill}, which parse lines alike. */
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

  /** What a backfill publishes for the same events, newest first. */
  List<Incident> backfilled() {
    parser.flush();
    var published = new ArrayList<Incident>();
    var records =
        new JobLookup() {
          @Override
          public List<Job> named(String subject) {
            return jobs.stream()
                .filter(job -> JobCorrelator.subjectsOf(job).contains(subject))
                .toList();
          }

          @Override
          public List<Job> during(Instant hour) {
            return jobs;
          }
        };
    var output =
        new BackfillOutput() {
          @Override
          public void event(Event event) {}

          @Override
          public void rollup(Rollup rollup) {}

          @Override
          public void incident(Incident incident) {
            published.add(incident);
          }
        };
    var backfill =
        new BackfillCorrelator(
            new IncidentAnalyzer(CorrelationPolicy.DEFAULT, PARSING.catalogue()),
            new SetAside(failure -> {}),
            new Inventories(inventory),
            records,
            output);
    events.stream()
        .map(event -> FileEventTimes.date(event, records::named))
        .collect(
            Collectors.groupingBy(
                event -> event.time().truncatedTo(ChronoUnit.HOURS),
                TreeMap::new,
                Collectors.toList()))
        .forEach((hour, ofHour) -> backfill.hour(hour, ofHour.stream()));
    backfill.finish();
    return published.stream().sorted(Incident.NEWEST_FIRST).toList();
  }

  @Override
  public long count(LineOutcome outcome) {
    return Collections.frequency(outcomes, outcome);
  }
}
