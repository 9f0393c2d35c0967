package io.fabwatch.core.backfill;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.correlation.NodeTally;
import io.fabwatch.core.correlation.Ration;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.correlation.Withdrawal;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.verdict.Judge;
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
 * once. No sighting spans two hours, and a burst is carried over until a gap has passed, so memory
 * holds one hour and the incidents that are under way.
 */
public final class Replay {
  public static final Duration SLICE = Duration.ofHours(1);
  private static final Duration LONGEST_SIGHTING = Duration.ofMinutes(1);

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

  private final Judge judge;
  private final SetAside setAside;
  private final Inventories inventories;
  private final Jobs jobs;

  private final Output output;
  private final Families families;
  private final Map<String, List<Sighting>> carried = new TreeMap<>();

  public Replay(Judge judge, SetAside setAside, Inventories inventories, Jobs jobs, Output output) {
    this.judge = judge;
    this.setAside = setAside;
    this.inventories = inventories;
    this.jobs = jobs;

    this.output = output;
    families = new Families(judge.policy(), setAside, inventories, output::incident);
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
    Duration reach = judge.policy().gap().plus(LONGEST_SIGHTING);
    Instant unsettled = frontier;
    for (Map.Entry<String, List<Sighting>> subject : carried.entrySet()) {
      List<Sighting> sightings = subject.getValue();
      Instant open = frontier;
      if (sightings.stream().anyMatch(sighting -> sighting.first().fabric())) {
        for (Burst burst :
            Burst.split(sightings, jobs.named(subject.getKey()), judge.policy().gap())) {
          if (burst.end().plus(reach).isAfter(frontier)) {
            open = burst.first().time();
            break;
          }
          setAside
              .verdict(burst.first(), () -> judge.judge(burst, Incident.State.CLOSED, inventories))
              .ifPresent(families::add);
          Set<String> judged =
              burst.fabric().stream().map(Sighting::key).collect(Collectors.toSet());
          sightings.removeIf(sighting -> judged.contains(sighting.key()));
        }
      }
      Instant needed = open.minus(reach);
      sightings.removeIf(sighting -> sighting.last().isBefore(needed));
      unsettled = Collections.min(List.of(unsettled, open));
    }
    carried.values().removeIf(List::isEmpty);
    families.release(unsettled);
  }

  /** The by-node stage for one hour. */
  private final class Hour implements NodeTally.Output {
    final NodeTally tally = new NodeTally(judge.policy(), new MemoryTable<>(), new MemoryTable<>());

    /** Most nodes print nothing, so a claim reaches the tally only with its place's first event. */
    final Map<String, List<Allocation>> claims = new HashMap<>();

    final Set<String> lookedUp = new HashSet<>();
    final Ration ration = new Ration(judge.policy(), new MemoryTable<>());
    final Map<String, List<Sighting>> bySubject = new TreeMap<>();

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
      if (ration.admits("", held, Instant.EPOCH)) {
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
          (key, sightings) -> {
            Subject subject = sightings.get(0).first().subject();
            if (subject.isJob()) {
              Rollup.of(Rollup.By.JOB, subject.name(), sightings).forEach(output::rollup);
            }
            carried.computeIfAbsent(key, absent -> new ArrayList<>()).addAll(sightings);
          });
    }

    @Override
    public void sighting(Sighting sighting) {
      bySubject.computeIfAbsent(sighting.subjectKey(), key -> new ArrayList<>()).add(sighting);
    }

    @Override
    public void rollup(Rollup rollup) {
      output.rollup(rollup);
    }

    /** The tally is flushed once, so nothing was sent that could be taken back. */
    @Override
    public void withdrawal(Withdrawal withdrawal) {}
  }
}
