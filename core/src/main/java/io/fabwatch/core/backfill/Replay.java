package io.fabwatch.core.backfill;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.correlation.NodeCorrelator;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Correlates history an hour at a time, and finds what {@code analyze} would find in all of it at
 * once. No summary spans two hours, and a burst is carried over until a gap has passed, so memory
 * holds one hour and the incidents that are under way.
 */
public final class Replay {
  public static final Duration SLICE = Duration.ofHours(1);
  private static final Duration LONGEST_SUMMARY = Duration.ofMinutes(1);

  /** The scheduler's records, which need not fit in memory. */
  public interface Jobs {
    /** The runs that go by a subject's key. */
    List<Job> named(String subject);

    /** At least the runs that held a node in this hour. */
    List<Job> during(Instant hour);
  }

  /** Where finished documents go. */
  public interface Output {
    void event(Event event);

    void rollup(Rollup rollup);

    /** A parent comes before its children. */
    void incident(Incident incident);
  }

  private final IncidentAnalyzer analyzer;
  private final SetAside setAside;
  private final Inventories inventories;
  private final Jobs jobs;

  private final Output output;
  private final Families families;
  private final Map<String, List<EventSummary>> carried = new TreeMap<>();

  public Replay(
      IncidentAnalyzer analyzer,
      SetAside setAside,
      Inventories inventories,
      Jobs jobs,
      Output output) {
    this.analyzer = analyzer;
    this.setAside = setAside;
    this.inventories = inventories;
    this.jobs = jobs;

    this.output = output;
    families = new Families(analyzer.policy(), setAside, inventories, output::incident);
  }

  /** Takes all the events of one hour, in any order. Hours must come in order. */
  public void hour(Instant start, Stream<Event> events) {
    Hour hour = new Hour(start);
    events.forEachOrdered(hour::observe);
    hour.close();
    settle(start.plus(SLICE));
  }

  public void finish() {
    settle(Instant.MAX);
  }

  /** Judges the bursts that nothing from {@code frontier} on can change. */
  private void settle(Instant frontier) {
    Duration reach = analyzer.policy().gap().plus(LONGEST_SUMMARY);
    Instant unsettled = frontier;
    for (Map.Entry<String, List<EventSummary>> subject : carried.entrySet()) {
      List<EventSummary> summaries = subject.getValue();
      Instant open = frontier;
      if (summaries.stream().anyMatch(summary -> summary.first().fabric())) {
        for (Burst burst :
            Burst.split(summaries, jobs.named(subject.getKey()), analyzer.policy().gap())) {
          if (burst.end().plus(reach).isAfter(frontier)) {
            open = burst.first().time();
            break;
          }
          setAside
              .verdict(
                  burst.first(), () -> analyzer.analyze(burst, Incident.State.CLOSED, inventories))
              .ifPresent(families::add);
          Set<String> judged =
              burst.fabric().stream().map(EventSummary::key).collect(Collectors.toSet());
          summaries.removeIf(summary -> judged.contains(summary.key()));
        }
      }
      Instant needed = open.minus(reach);
      summaries.removeIf(summary -> summary.last().isBefore(needed));
      unsettled = Collections.min(List.of(unsettled, open));
    }
    carried.values().removeIf(List::isEmpty);
    families.release(unsettled);
  }

  /** The by-node stage for one hour. */
  private final class Hour implements NodeCorrelator.Output {
    final NodeCorrelator tally =
        new NodeCorrelator(analyzer.policy(), new MemoryTable<>(), new MemoryTable<>());

    /** Most nodes print nothing, so a claim reaches the tally only with its place's first event. */
    final Map<String, List<Allocation>> claims = new HashMap<>();

    final Set<String> lookedUp = new HashSet<>();
    final StoredEventLimit eventLimit =
        new StoredEventLimit(analyzer.policy(), new MemoryTable<>());
    final Map<String, List<EventSummary>> bySubject = new TreeMap<>();

    Hour(Instant start) {
      jobs.during(start).forEach(this::claim);
    }

    void observe(Event raw) {
      Event event = inventories.enrich(raw);
      String subject = event.subject().key(event.cluster());
      if (event.subject().isJob() && lookedUp.add(subject)) {
        // A job's aliases and nodes are its own at any time, even outside the run.
        jobs.named(subject).forEach(this::claim);
      }
      requireNonNullElse(claims.remove(event.place()), List.<Allocation>of())
          .forEach(allocation -> tally.allocate(allocation, Instant.EPOCH));
      Event held = tally.observe(event, Instant.EPOCH);
      if (eventLimit.admits("", held, Instant.EPOCH)) {
        output.event(held);
      }
    }

    void claim(Job job) {
      for (Allocation claim : job.allocations(inventories.of(job.cluster())::node)) {
        claims.computeIfAbsent(claim.place(), place -> new ArrayList<>()).add(claim);
      }
    }

    void close() {
      tally.flush(this);
      bySubject.forEach(
          (key, summaries) -> {
            Subject subject = summaries.get(0).first().subject();
            if (subject.isJob()) {
              Rollup.of(Rollup.By.JOB, subject.name(), summaries).forEach(output::rollup);
            }
            carried.computeIfAbsent(key, absent -> new ArrayList<>()).addAll(summaries);
          });
    }

    @Override
    public void summary(EventSummary summary) {
      bySubject.computeIfAbsent(summary.subjectKey(), key -> new ArrayList<>()).add(summary);
    }

    @Override
    public void rollup(Rollup rollup) {
      output.rollup(rollup);
    }

    /** The tally is flushed once, so nothing was sent that could be taken back. */
    @Override
    public void withdrawal(WithdrawnSummary withdrawal) {}
  }
}
