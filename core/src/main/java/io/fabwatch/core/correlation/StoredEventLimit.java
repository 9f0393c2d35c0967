package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.state.ExpiringCounters;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import java.time.Instant;

/**
 * Decides which events are stored one by one. Rollups and incidents count the others all the same.
 *
 * <p>The hour is the event's own and the choice goes by order alone, so a replay chooses the same.
 */
public final class StoredEventLimit {
  /** Beyond the limit, each kind of message is still stored once from this many reporters. */
  static final int REPORTERS_PER_KIND = 100;

  /** An event that is to be counted, and not stored. */
  public record UnstoredEvent(Event event) {}

  private final int limit;
  private final ExpiringCounters counts;

  public StoredEventLimit(CorrelationPolicy policy, Table<ExpiringCounters.Count> table) {
    limit = policy.storedEvents();
    // A short retention must not reset the count within its hour.
    counts = new ExpiringCounters(table, policy.retention().plusHours(1), policy.sweepPause());
  }

  /** Each {@code scope} has a limit of its own for the event's job and hour. */
  public boolean admits(String scope, Event event, Instant now) {
    if (Placement.is(event)) {
      return false;
    }
    String hour =
        event.subject().key(event.cluster())
            + Keys.of(scope, Long.toString(event.time().getEpochSecond() / 3600));
    if (counts.take(hour, limit, now)) {
      return true;
    }
    String kind = hour + Keys.of(event.signature(), requireNonNullElse(event.code(), ""));
    return counts.get(kind) < REPORTERS_PER_KIND
        && counts.take(kind + Keys.of(requireNonNullElse(event.host(), "")), 1, now)
        && counts.take(kind, REPORTERS_PER_KIND, now);
  }

  public void expire(Instant now) {
    counts.expire(now);
  }
}
