package io.fabwatch.core.incident;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A job record's node failure as evidence, since a node that dies often leaves no line at all. */
public final class RecordedNodeFailure {
  private static final String SIGNATURE = "job-record.node-failure";
  private static final Pattern MESSAGE =
      Pattern.compile(
          "The record of job \\S+ (has the state NODE_FAIL|names \\S+ as its failed node)\\.");

  private RecordedNodeFailure() {}

  /** The same for every record of a run, so that a repeated record starts no second incident. */
  public static Optional<Event> of(Job run) {
    Instant end = run.end();
    if (end == null || !run.lostNode()) {
      return Optional.empty();
    }
    List<String> hosts = run.hosts();
    String node = run.failedNode() == null && hosts.size() == 1 ? hosts.get(0) : run.failedNode();
    String message =
        "The record of job "
            + run.id()
            + (run.failedNode() == null
                ? " has the state NODE_FAIL."
                : " names " + node + " as its failed node.");
    return Optional.of(
        new EventBuilder(
                Ids.of(end, run.runId()),
                run.cluster(),
                Subject.job(run.subject()),
                SIGNATURE,
                end,
                TimeSource.JOB,
                EventClass.LAUNCHER,
                SIGNATURE,
                message)
            .system(true)
            .host(node)
            .job(run.subject())
            .details(Map.of("fate", Words.of(Fate.NODE_FAILED)))
            .build());
  }

  /** Evidence keeps no signature, so it is known by its whole text and by having no file. */
  public static boolean is(Verdict.Evidence line) {
    return line.file() == null && MESSAGE.matcher(line.message()).matches();
  }

  public static boolean is(Event event) {
    return event.signature().equals(SIGNATURE);
  }
}
