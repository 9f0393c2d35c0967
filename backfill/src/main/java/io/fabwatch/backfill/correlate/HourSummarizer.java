package io.fabwatch.backfill.correlate;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.correlation.NodeCorrelator;
import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.MemoryTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The by-node stage for one hour of history. No summary or rollup spans two hours, so each hour
 * begins with empty tables.
 */
final class HourSummarizer implements NodeCorrelator.Output {
  private final Inventories inventories;
  private final JobLookup jobs;
  private final BackfillOutput output;
  private final Instant end;
  private final NodeCorrelator nodes;
  private final StoredEventLimit eventLimit;
  private final Set<String> lookedUp = new HashSet<>();
  private final Map<String, List<EventSummary>> bySubject = new TreeMap<>();

  /** Most nodes print nothing, so an allocation waits here for the first event of its place. */
  private final Map<String, List<Allocation>> waiting = new HashMap<>();

  HourSummarizer(
      Instant start,
      CorrelationPolicy policy,
      Inventories inventories,
      JobLookup jobs,
      BackfillOutput output) {
    this.inventories = inventories;
    this.jobs = jobs;
    this.output = output;
    end = start.plus(BackfillCorrelator.HOUR);
    nodes = new NodeCorrelator(policy, new MemoryTable<>(), new MemoryTable<>());
    eventLimit = new StoredEventLimit(policy, new MemoryTable<>());
    jobs.during(start).forEach(this::allocate);
  }

  void observe(Event read) {
    Event event = inventories.enrich(read);
    String subject = event.subject().key(event.cluster());
    if (event.subject().isJob() && lookedUp.add(subject)) {
      // A job's aliases and nodes are its own at any time, even outside the run.
      jobs.named(subject).forEach(this::allocate);
    }
    // The records are as new as the whole hour, so their feed never seems to have stalled.
    requireNonNullElse(waiting.remove(event.place()), List.<Allocation>of())
        .forEach(allocation -> nodes.allocate(allocation, end));
    Event withJob = nodes.observe(event, event.time());
    if (eventLimit.admits("", withJob, end)) {
      output.event(withJob);
    }
  }

  /** Publishes the nodes' rollups, and returns the summaries by subject. */
  Map<String, List<EventSummary>> finish() {
    nodes.flush(this);
    return bySubject;
  }

  @Override
  public void summary(EventSummary summary) {
    bySubject.computeIfAbsent(summary.subjectKey(), key -> new ArrayList<>()).add(summary);
  }

  @Override
  public void rollup(Rollup rollup) {
    output.rollup(rollup);
  }

  /** There is only one flush, so nothing was sent that could be taken back. */
  @Override
  public void withdrawal(WithdrawnSummary withdrawal) {}

  private void allocate(Job job) {
    for (Allocation allocation : job.allocations(inventories.of(job.cluster())::node)) {
      waiting.computeIfAbsent(allocation.place(), place -> new ArrayList<>()).add(allocation);
    }
  }
}
