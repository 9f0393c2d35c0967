package io.fabwatch.console.bundle;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.correlation.FileEventTimes;
import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.state.Keys;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A vendor case's evidence, kept as files are read. */
public final class FileEvidence implements CaseEvidence {
  /** Of each message of each job or node, so that a storm cannot fill the memory. */
  private static final int MOST_ALIKE = 200;

  private final Inventories inventories;
  private final List<Job> jobs;
  private final Map<String, List<Job>> runsBySubject = new HashMap<>();
  private final Map<String, Integer> alike = new HashMap<>();
  private final List<Event> events = new ArrayList<>();

  public FileEvidence(Inventories inventories, List<Job> jobs) {
    this.inventories = inventories;
    this.jobs = jobs;
    for (Job job : jobs) {
      JobCorrelator.subjectsOf(job)
          .forEach(
              subject -> runsBySubject.computeIfAbsent(subject, key -> new ArrayList<>()).add(job));
    }
  }

  public void observe(Event event) {
    String kind =
        event.subject().key(event.cluster())
            + Keys.of(event.signature(), requireNonNullElse(event.code(), ""));
    if (!Placement.is(event) && alike.merge(kind, 1, Integer::sum) <= MOST_ALIKE) {
      events.add(
          inventories.enrich(
              FileEventTimes.date(
                  event, subject -> runsBySubject.getOrDefault(subject, List.of()))));
    }
  }

  @Override
  public Incident inFull(Incident incident) {
    return incident;
  }

  @Override
  public List<Event> withMessage(SearchFilter filter, int limit) {
    String message = requireNonNull(filter.signature());
    return during(filter)
        .filter(
            event -> message.equals(event.signature()) || message.equalsIgnoreCase(event.code()))
        .sorted(Event.EARLIEST_FIRST.reversed())
        .limit(limit)
        .toList();
  }

  @Override
  public List<Event> inOutput(SearchFilter filter, Set<String> files, int limit) {
    return during(filter)
        .filter(event -> !event.system())
        .filter(
            event ->
                filter.jobs().contains(event.subject().name())
                    || (event.file() != null && files.contains(event.file())))
        .sorted(Event.EARLIEST_FIRST)
        .limit(limit)
        .toList();
  }

  @Override
  public List<Event> inSystemLogs(SearchFilter filter, Set<String> hosts, int limit) {
    return during(filter)
        .filter(event -> event.system() && event.host() != null && hosts.contains(event.host()))
        .sorted(Event.EARLIEST_FIRST.reversed())
        .limit(limit)
        .toList();
  }

  @Override
  public List<Job> runs(List<String> ids) {
    Set<String> wanted = Set.copyOf(ids);
    return jobs.stream()
        .filter(
            job ->
                wanted.contains(job.subject()) || job.aliases().stream().anyMatch(wanted::contains))
        .toList();
  }

  private Stream<Event> during(SearchFilter filter) {
    Instant from = requireNonNullElse(filter.from(), Instant.MIN);
    Instant to = requireNonNullElse(filter.to(), Instant.MAX);
    return events.stream()
        .filter(event -> filter.cluster() == null || filter.cluster().equals(event.cluster()))
        .filter(event -> !event.time().isBefore(from) && !event.time().isAfter(to));
  }
}
