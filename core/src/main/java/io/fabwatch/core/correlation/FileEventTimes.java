package io.fabwatch.core.correlation;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.OutputNames;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Ids;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** Dates the events of files in which no line gave a time. */
public final class FileEventTimes {
  private FileEventTimes() {}

  /**
   * A file's modification time is often the day it was copied, so it stands only if it falls within
   * a run of the job, or if no run had begun by then. Otherwise the event is put at the end of the
   * last run before it, since ids are reused.
   *
   * @param runsOf the runs that go by a subject's key
   */
  public static Event date(Event event, Function<String, List<Job>> runsOf) {
    if (event.timeSource() != TimeSource.ARRIVAL) {
      return event;
    }
    Instant written = event.time();
    // Archives and build systems reset the time to 1970, which rules out no run.
    boolean unset = written.isBefore(Instant.EPOCH.plus(Duration.ofDays(2)));
    Subject subject = OutputNames.possibleJob(event.subject()).orElse(event.subject());
    List<Job> runs = subject.isJob() ? runsOf.apply(subject.key(event.cluster())) : List.of();
    return runs.stream()
        .filter(run -> unset || !run.start().isAfter(written))
        .max(comparing(Job::start).thenComparing(run -> run.end() != null))
        .map(Job::end)
        .filter(end -> unset || end.isBefore(written))
        .map(end -> at(event, end, TimeSource.JOB))
        .orElseGet(() -> at(event, written, TimeSource.FILE));
  }

  private static Event at(Event e, Instant time, TimeSource source) {
    return at(e, Ids.of(time, e.id().substring(e.id().indexOf('-') + 1)), time, source);
  }

  static Event at(Event e, String id, Instant time, TimeSource source) {
    return new EventBuilder(e).id(id).time(time).timeSource(source).build();
  }
}
