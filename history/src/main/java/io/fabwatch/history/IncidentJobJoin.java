package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives each incident to the run that it happened in. Most jobs had none and pass straight through;
 * only those that an incident names, and the parts of heterogeneous jobs, wait for the end.
 */
final class IncidentJobJoin {
  /** A log read in the wrong time zone can seem this much older than its job. */
  private static final Duration CLOCK_SLACK = Duration.ofDays(1);

  private record Name(String cluster, String job) {}

  private record Start(Name name, Instant time) {}

  private final Map<Name, List<Incident>> incidents = new HashMap<>();
  private final List<Incident> strays = new ArrayList<>();
  private final Map<Start, List<Job>> waiting = new HashMap<>();
  private final BiConsumer<List<Job>, List<Incident>> runs;

  /** {@code runs} gets the parts of each run, with its incidents. */
  IncidentJobJoin(List<Incident> all, BiConsumer<List<Job>, List<Incident>> runs) {
    this.runs = runs;
    // A parent only repeats what its children say.
    all.stream()
        .filter(incident -> incident.scope() == Incident.Scope.JOB)
        .forEach(
            incident -> {
              if (incident.jobs().isEmpty()) {
                strays.add(incident);
              } else {
                incidents
                    .computeIfAbsent(
                        new Name(incident.cluster(), incident.jobs().get(0)),
                        name -> new ArrayList<>())
                    .add(incident);
              }
            });
  }

  void add(Job job) {
    if (job.id().contains("+") || isNamed(job, job.id()) || isNamed(job, job.rawId())) {
      waiting
          .computeIfAbsent(
              new Start(new Name(job.cluster(), job.subject()), job.start()),
              start -> new ArrayList<>())
          .add(job);
    } else {
      runs.accept(List.of(job), List.of());
    }
  }

  private boolean isNamed(Job job, @Nullable String id) {
    return id != null && incidents.containsKey(new Name(job.cluster(), id));
  }

  /** Passes on the runs that waited, and returns the incidents that belong to none. */
  List<Incident> finish() {
    Map<Name, List<Start>> candidates = new HashMap<>();
    waiting.forEach(
        (start, parts) -> {
          parts.sort(comparing(Job::id));
          Stream.concat(
                  Stream.of(start.name().job()),
                  parts.stream().flatMap(part -> part.aliases().stream()))
              .map(id -> new Name(start.name().cluster(), id))
              .forEach(name -> candidates.computeIfAbsent(name, n -> new ArrayList<>()).add(start));
        });
    Map<Start, List<Incident>> placed = new HashMap<>();
    incidents.forEach(
        (name, own) -> {
          for (Incident incident : own) {
            nearest(candidates.getOrDefault(name, List.of()), incident.start())
                .map(start -> placed.computeIfAbsent(start, s -> new ArrayList<>()))
                .orElse(strays)
                .add(incident);
          }
        });
    waiting.forEach((start, parts) -> runs.accept(parts, placed.getOrDefault(start, List.of())));
    return strays;
  }

  /** Lines with no time take their file's, which can be long after the run. */
  private Optional<Start> nearest(List<Start> starts, Instant time) {
    return starts.stream()
        .filter(start -> start.time().minus(CLOCK_SLACK).isBefore(time))
        .min(
            comparing((Start start) -> distance(start, time))
                .thenComparing(Start::time, Comparator.reverseOrder()));
  }

  private Duration distance(Start start, Instant time) {
    Instant end = requireNonNull(waiting.get(start)).get(0).end();
    if (time.isBefore(start.time())) {
      return Duration.between(time, start.time());
    }
    return end == null || end.isAfter(time) ? Duration.ZERO : Duration.between(end, time);
  }
}
