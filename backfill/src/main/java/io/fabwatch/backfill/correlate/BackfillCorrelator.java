package io.fabwatch.backfill.correlate;

import static java.util.Comparator.comparing;

import io.fabwatch.core.correlation.MemoryCorrelators;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.RecordedNodeFailure;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the live correlators on a simulated clock, by which each event arrives at the time that it
 * prints. They forget what is old as they do live, so memory does not grow with the history. Only
 * the last revision of an incident is published, once the incident has settled.
 */
public final class BackfillCorrelator {
  public static final Duration HOUR = Duration.ofHours(1);

  /** No line is late, so evidence is kept only for the verdicts that look back for a cause. */
  private static final Duration KEEP_EVIDENCE = Duration.ofHours(2);

  /** The day that shows the usual rate, and a little more. */
  private static final Duration KEEP_INCIDENTS = Duration.ofHours(26);

  /** A search for parents reads all the incidents that are kept, so not every hour has one. */
  private static final Duration SEARCH_PAUSE = Duration.ofHours(12);

  /** With more incidents than this, they settle without waiting for a quiet spell. */
  private static final int MOST_WAITING = 20_000;

  private final CorrelationPolicy policy;
  private final Inventories inventories;
  private final JobLookup jobs;
  private final BackfillOutput output;
  private final Duration quiet;
  private final Duration retention;
  private final MemoryCorrelators correlators;
  private Instant now = Instant.EPOCH;
  private Instant nextSearch = Instant.MIN;

  public BackfillCorrelator(
      IncidentAnalyzer analyzer,
      SetAside setAside,
      Inventories inventories,
      JobLookup jobs,
      BackfillOutput output) {
    this.inventories = inventories;
    this.jobs = jobs;
    this.output = output;
    policy = analyzer.policy();
    // After a gap, and the minute that a summary may span, nothing more can join an incident.
    Duration closeAfter = policy.gap().plusMinutes(1);
    // Each of two incidents has evidence up to a gap away, and faults a gap apart are related.
    quiet = closeAfter.multipliedBy(3);
    retention = KEEP_INCIDENTS.plus(quiet);
    correlators =
        new MemoryCorrelators(
            new IncidentAnalyzer(
                policy.withTimers(closeAfter, KEEP_EVIDENCE.plus(closeAfter)), analyzer.advice()),
            policy.withTimers(closeAfter, retention),
            setAside,
            inventories);
  }

  /** Takes all the events of one hour, in any order. Hours must come in order. */
  public void hour(Instant start, Stream<Event> events) {
    if (!now.equals(Instant.EPOCH)) {
      passSilentHours(start);
    }
    HourSummarizer hour = new HourSummarizer(start, policy, inventories, jobs, output);
    events.forEachOrdered(hour::observe);
    hour.finish().forEach((subject, summaries) -> add(subject, summaries, start));
    addNodeFailures(start);
    advanceTo(start.plus(HOUR));
  }

  /** A node can fail in an hour in which nothing is logged. */
  private void passSilentHours(Instant until) {
    for (Instant start = now; start.isBefore(until); start = start.plus(HOUR)) {
      if (addNodeFailures(start)) {
        advanceTo(start.plus(HOUR));
      }
    }
  }

  /** Returns whether a job's record tells of one in this hour. */
  private boolean addNodeFailures(Instant start) {
    List<EventSummary> failures =
        jobs.during(start).stream()
            .flatMap(job -> RecordedNodeFailure.of(job).stream())
            .filter(failure -> failure.time().truncatedTo(ChronoUnit.HOURS).equals(start))
            .map(failure -> EventSummary.of(failure, policy, failure.time()))
            .toList();
    failures.forEach(failure -> add(failure.subjectKey(), List.of(failure), start));
    return !failures.isEmpty();
  }

  private void add(String subject, List<EventSummary> summaries, Instant start) {
    jobs.named(subject).forEach(job -> correlators.recordRun(subject, job, start));
    summaries.forEach(summary -> correlators.add(summary, start));
  }

  /** Lets enough time pass for all incidents to close and settle. */
  public void finish() {
    passSilentHours(now.plus(HOUR));
    advanceTo(now.plus(retention.multipliedBy(2)));
    // What is down as the logs end may be up today, and nothing would ever close its incident.
    correlators
        .unsettled()
        .forEach(incident -> output.incident(incident.closed().formerly(Stream.empty())));
  }

  /** How many records it holds between two hours. */
  int size() {
    return correlators.size();
  }

  private void advanceTo(Instant time) {
    now = time;
    correlators.reviseJobs(now, output::rollup);
    correlators.expireJobs(now);
    if (!now.isBefore(nextSearch)) {
      nextSearch = now.plus(SEARCH_PAUSE);
      Instant horizon = horizon(correlators.reviseClusters(now));
      // The earlier revisions were never published, so no link can hold one of their ids.
      correlators
          .settle(horizon.plus(retention))
          .forEach(incident -> output.incident(incident.formerly(Stream.empty())));
    }
  }

  /**
   * The time up to which incidents may settle. It is moved back to a quiet spell, since a search
   * that saw only half of an outage would not find what {@code analyze} finds.
   */
  private Instant horizon(List<Incident> waiting) {
    Instant horizon = now.minus(retention);
    if (waiting.size() > MOST_WAITING) {
      return horizon;
    }
    // A recurrence holds its own children back, and on a large machine one overlaps the next.
    for (Incident incident :
        Incident.withoutRecurrences(waiting).stream()
            .sorted(comparing(this::reach).reversed())
            .toList()) {
      if (reach(incident).isAfter(horizon) && !incident.start().isAfter(horizon)) {
        horizon = incident.start().minusMillis(1);
      }
    }
    return horizon;
  }

  /** Up to when other incidents may have a cause in common with it. */
  private Instant reach(Incident incident) {
    // A part can be down for weeks, and keeps its own children from settling.
    boolean growing =
        incident.state() == Incident.State.OPEN && incident.scope() == Incident.Scope.JOB;
    return growing ? now : incident.end().plus(quiet);
  }
}
