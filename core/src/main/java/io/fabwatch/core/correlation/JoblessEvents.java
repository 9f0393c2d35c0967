package io.fabwatch.core.correlation;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.state.ExpirySweep;
import io.fabwatch.core.state.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The stored events that name no job, such as a kernel's. The record of the job that held their
 * node often comes later, and their documents must not depend on which came first.
 */
public final class JoblessEvents {
  /** An event as it was read, and the job with which it was last stored. */
  public record StoredEvent(Event event, @Nullable String job, Instant arrived) {}

  private final Table<StoredEvent> table;
  private final CorrelationPolicy policy;
  private final ExpirySweep<StoredEvent> sweep;

  public JoblessEvents(CorrelationPolicy policy, Table<StoredEvent> table) {
    this.table = table;
    this.policy = policy;
    sweep = new ExpirySweep<>(table, policy.sweepPause());
  }

  public void keep(Event read, Event stored, Instant now) {
    if (!read.subject().isJob()) {
      table.put(read.place() + read.id(), new StoredEvent(read, stored.job(), now));
    }
  }

  /** The events of a place whose job is now another, as they are to be stored again. */
  public List<Event> review(String place, UnaryOperator<Event> withJob) {
    List<Event> changed = new ArrayList<>();
    for (StoredEvent entry : table.values(place)) {
      Event event = withJob.apply(entry.event());
      if (!Objects.equals(event.job(), entry.job())) {
        keep(entry.event(), event, entry.arrived());
        changed.add(event);
      }
    }
    return changed;
  }

  /** Forgets a place's events, and returns them. */
  List<StoredEvent> take(String place) {
    List<StoredEvent> taken = table.values(place);
    table.removeIf(place, entry -> true);
    return taken;
  }

  public void expire(Instant now) {
    sweep.step(now, entry -> entry.arrived().plus(policy.retention()).isBefore(now));
  }
}
