package io.fabwatch.console.web;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Effect;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Rule;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Finds the stored events that slowed a job: in its own output, and in its nodes' logs. */
record JobSlowdowns(EventQueries events, Catalogue catalogue) {
  /** A node reports the state of a link once, as it boots, which may be long before the job. */
  private static final Duration SINCE_BOOT = Duration.ofDays(30);

  /**
   * {@code ofJob} selects the job's own events. Of several runs, only the last one's nodes count.
   */
  List<Warning> find(String job, SearchFilter ofJob, List<Job> runs, Instant now)
      throws IOException {
    List<EventQueries.Found> found =
        new ArrayList<>(events.withSignatures(ofJob, slow(rule -> true), List.of()));
    Job run = runs.stream().max(comparing(Job::start)).orElse(null);
    if (run != null && !run.hosts().isEmpty()) {
      SearchFilter cluster = SearchFilter.ANY.inCluster(run.cluster());
      Instant end = requireNonNullElse(run.end(), now);
      found.addAll(
          events.withSignatures(cluster.during(run.start(), end), slow(Rule::system), run.hosts()));
      found.addAll(
          events.withSignatures(
              cluster.during(run.start().minus(SINCE_BOOT), run.start()),
              slow(rule -> rule.system() && rule.eventClass() == EventClass.LINK),
              run.hosts()));
    }
    return Warning.of(
        job,
        found.stream()
            .distinct()
            .sorted(comparing(EventQueries.Found::time))
            .map(JobSlowdowns::line)
            .toList(),
        catalogue);
  }

  private List<String> slow(Predicate<Rule> wanted) {
    return catalogue.rules().stream()
        .filter(rule -> rule.effect() == Effect.SLOW && wanted.test(rule))
        .map(Rule::id)
        .toList();
  }

  private static Warning.Line line(EventQueries.Found event) {
    return new Warning.Line(
        Effect.SLOW,
        event.signature(),
        event.code(),
        event.host(),
        event.count(),
        event.file(),
        null,
        event.message());
  }
}
