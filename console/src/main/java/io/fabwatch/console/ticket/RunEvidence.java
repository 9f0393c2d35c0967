package io.fabwatch.console.ticket;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.sinkelastic.query.FoundJob;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is stored of one run, or of an id that no recorded run accounts for. */
final class RunEvidence {
  /** A line with no time takes its file's, and one read in the wrong zone is hours out. */
  private static final Duration CLOCK_SLACK = Duration.ofDays(1);

  final String job;

  /** With the nodes of all its parts. */
  final @Nullable Job run;

  final Set<String> ids = new LinkedHashSet<>();
  final List<Incident> incidents = new ArrayList<>();
  final List<Event> events = new ArrayList<>();

  private RunEvidence(String job, @Nullable Job run) {
    this.job = job;
    this.run = run;
    ids.add(job);
  }

  /** Gives each incident and event to the nearest run that has its id. Newest first. */
  static List<RunEvidence> of(FoundJob found, List<Incident> incidents, List<Event> events) {
    List<RunEvidence> all = recorded(found.runs());
    Map<String, List<RunEvidence>> byId = new HashMap<>();
    all.forEach(
        each ->
            each.ids.forEach(id -> byId.computeIfAbsent(id, key -> new ArrayList<>()).add(each)));
    Map<String, RunEvidence> unrecorded = new TreeMap<>();
    BiFunction<String, Instant, RunEvidence> place =
        (id, time) ->
            byId.getOrDefault(id, List.of()).stream()
                .filter(each -> each.distance(time).compareTo(CLOCK_SLACK) < 0)
                .min(comparing(each -> each.distance(time)))
                .orElseGet(() -> unrecorded.computeIfAbsent(id, key -> new RunEvidence(id, null)));
    incidents.forEach(
        incident -> place.apply(incident.jobs().get(0), incident.start()).incidents.add(incident));
    events.forEach(event -> place.apply(event.subject().name(), event.time()).events.add(event));
    return Stream.concat(all.stream(), unrecorded.values().stream())
        .sorted(comparing(RunEvidence::start).reversed())
        .toList();
  }

  private static List<RunEvidence> recorded(List<Job> records) {
    List<RunEvidence> all = new ArrayList<>();
    Map<String, List<Job>> byJob = records.stream().collect(groupingBy(Job::subject));
    for (Job record : records) {
      List<Job> parts = requireNonNull(byJob.get(record.subject()));
      // The first part stands for a heterogeneous job.
      if (parts.stream().noneMatch(part -> part.id().compareTo(record.id()) < 0)) {
        RunEvidence run = new RunEvidence(record.subject(), record.withParts(parts));
        parts.stream()
            .filter(part -> part.equals(record) || !part.id().equals(record.id()))
            .forEach(part -> run.ids.addAll(part.aliases()));
        all.add(run);
      }
    }
    return all;
  }

  /** Whether there is nothing to tell but that it completed, or still runs. */
  boolean isUneventful() {
    return incidents.isEmpty()
        && run != null
        && (run.end() == null || JobStates.COMPLETED.equals(run.state()));
  }

  private Instant start() {
    return run != null
        ? run.start()
        : Stream.concat(incidents.stream().map(Incident::start), events.stream().map(Event::time))
            .min(Comparator.naturalOrder())
            .orElseThrow();
  }

  private Duration distance(Instant time) {
    Job known = requireNonNull(run);
    if (time.isBefore(known.start())) {
      return Duration.between(time, known.start());
    }
    return known.end() == null || known.end().isAfter(time)
        ? Duration.ZERO
        : Duration.between(known.end(), time);
  }
}
