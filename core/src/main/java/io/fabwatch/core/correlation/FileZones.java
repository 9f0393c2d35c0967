package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Applies {@link OtherZones} to the events of one file, for a backfill, which sorts them by their
 * hour before it correlates them.
 */
public final class FileZones {
  /** Events that can be read more than once, since they need not fit in memory. */
  public interface Events {
    void forEach(Consumer<Event> action);
  }

  private final CorrelationPolicy policy;
  private final Inventories inventories;
  private final Function<String, List<Job>> runsOf;

  public FileZones(
      CorrelationPolicy policy, Inventories inventories, Function<String, List<Job>> runsOf) {
    this.policy = policy;
    this.inventories = inventories;
    this.runsOf = runsOf;
  }

  /** Passes on every event. The file is read again only if some lie outside their job's runs. */
  public void correct(Events events, Consumer<Event> output) {
    Map<String, List<Job>> runs = new HashMap<>();
    Map<String, Map<String, EventSummary>> doubted = new HashMap<>();
    events.forEach(
        event -> {
          if (isStray(event, runs)) {
            doubted.computeIfAbsent(subjectOf(event), subject -> new HashMap<>());
          } else {
            output.accept(event);
          }
        });
    if (doubted.isEmpty()) {
      return;
    }
    events.forEach(
        event -> {
          Map<String, EventSummary> summaries = doubted.get(subjectOf(event));
          if (summaries != null) {
            EventSummary summary = summaryOf(event);
            summaries.merge(summary.key(), summary, EventSummary::plus);
          }
        });
    Map<String, Duration> shifts = new HashMap<>();
    doubted.forEach((subject, summaries) -> shifts.putAll(shiftsOf(subject, summaries)));
    events.forEach(
        event -> {
          if (isStray(event, runs)) {
            Duration shift = requireNonNull(shifts.get(summaryOf(event).key()));
            output.accept(
                shift.isZero()
                    ? event
                    : FileEventTimes.at(
                        event, event.id(), event.time().plus(shift), TimeSource.JOB));
          }
        });
  }

  /** By the summaries' keys. */
  private Map<String, Duration> shiftsOf(String subject, Map<String, EventSummary> summaries) {
    Map<String, Duration> shifts = new HashMap<>();
    for (EventSummary moved :
        OtherZones.corrected(
            List.copyOf(summaries.values()), runsOf.apply(subject), policy.gap(), inventories)) {
      Instant printed = requireNonNull(summaries.get(moved.key())).time();
      shifts.put(moved.key(), Duration.between(printed, moved.time()));
    }
    return shifts;
  }

  private boolean isStray(Event event, Map<String, List<Job>> runs) {
    return event.subject().isJob()
        && OtherZones.isOutside(
            runs.computeIfAbsent(subjectOf(event), runsOf), event, Instant.EPOCH, policy.gap());
  }

  private EventSummary summaryOf(Event event) {
    return EventSummary.of(event, policy, Instant.EPOCH);
  }

  private static String subjectOf(Event event) {
    return event.subject().key(event.cluster());
  }
}
