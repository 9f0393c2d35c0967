package io.fabwatch.core.correlation;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.OutputNames;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.state.Keys;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Gives a job's standard output and standard error one job and one clock, once both are read. */
final class JobOutputFiles {
  private JobOutputFiles() {}

  static List<EventSummary> join(List<EventSummary> summaries) {
    return summaries.stream()
        .collect(groupingBy(JobOutputFiles::filesOf, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(pair -> onOneClock(ofOneJob(pair)))
        .toList();
  }

  /** A source is a cluster, a host and a file. */
  private static String filesOf(EventSummary summary) {
    Event event = summary.first();
    List<String> source = Keys.parts(event.source());
    String file = source.get(source.size() - 1);
    String shared = OutputNames.shared(file);
    return event.system() || shared.equals(file) ? summary.key() : Keys.of(event.cluster(), shared);
  }

  /** Often only one line names the job. Files that name several jobs are left as they are. */
  private static List<EventSummary> ofOneJob(List<EventSummary> pair) {
    List<Subject> jobs =
        pair.stream()
            .map(each -> each.first().subject())
            .filter(Subject::isJob)
            .distinct()
            .toList();
    return jobs.size() != 1
        ? pair
        : pair.stream()
            .map(each -> each.first().subject().isJob() ? each : each.heldBy(jobs.get(0).name()))
            .toList();
  }

  /** A file in which no line has a time is dated by its last change, which may be a later copy. */
  private static Stream<EventSummary> onOneClock(List<EventSummary> pair) {
    EventSummary anchor =
        Collections.min(
            pair,
            comparing((EventSummary each) -> isUndated(each))
                .thenComparing(each -> !each.first().fabric())
                .thenComparing(EventSummary.EARLIEST_FIRST));
    return pair.stream().map(each -> isUndated(each) ? at(each, anchor.time()) : each);
  }

  private static boolean isUndated(EventSummary summary) {
    return summary.first().timeSource() == TimeSource.FILE;
  }

  private static EventSummary at(EventSummary s, Instant time) {
    Event first = FileEventTimes.at(s.first(), s.first().id(), time, s.first().timeSource());
    return new EventSummary(s.key(), first, time, s.count(), s.ranks(), s.peers(), s.arrived());
  }
}
