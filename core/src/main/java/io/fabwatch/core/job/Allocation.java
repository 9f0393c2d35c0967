package io.fabwatch.core.job;

import io.fabwatch.core.event.Event;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A job's claim on the events at one place: a node that it held, or an id by which its lines go.
 *
 * @param place the key under which those events are summarised
 * @param aliases other ids that mean this job
 * @param end null while the job runs
 */
public record Allocation(
    String place, String job, List<String> aliases, Instant start, @Nullable Instant end) {

  private static final Pattern SCHEDULERS_ID = Pattern.compile("\\d[\\d_+]*");
  private static final Pattern RAW_ID = Pattern.compile("\\d+");

  public boolean claims(Event event) {
    if (!event.subject().isJob()) {
      return covers(event.time());
    }
    String id = event.subject().name();
    // An array's tasks may share one file, in which only the raw ids tell them apart.
    return aliases.contains(id)
        || (isTaskOf(id) && aliases.contains(event.details().getOrDefault(Event.NAMED_JOB, "")));
  }

  /** Schedulers record whole seconds, so the last second belongs to the job. */
  public boolean covers(Instant time) {
    return !time.isBefore(start) && (end == null || time.isBefore(end.plusSeconds(1)));
  }

  /** Whether it can have a say in whose the event is, whenever it turns out to end. */
  public boolean bearsOn(Event event) {
    return !event.time().isBefore(start) || claims(event) || goesBy(event.subject().name());
  }

  public boolean goesBy(String id) {
    return job.equals(id) || aliases.contains(id);
  }

  /**
   * Whether output that goes by {@code id} can be this job's all the same. A launcher's own id can
   * be any job's, and a number can be the raw id of a task or part whose record lacks one.
   */
  public boolean mayGoBy(String id) {
    return isTaskOf(id)
        || !SCHEDULERS_ID.matcher(id).matches()
        || (lacksRawId() && RAW_ID.matcher(id).matches());
  }

  public Allocation at(String otherPlace) {
    return new Allocation(otherPlace, job, aliases, start, end);
  }

  private boolean isTaskOf(String array) {
    return job.startsWith(array + "_");
  }

  private boolean lacksRawId() {
    return (job.contains("_") || !aliases.isEmpty())
        && aliases.stream().noneMatch(RAW_ID.asMatchPredicate());
  }
}
