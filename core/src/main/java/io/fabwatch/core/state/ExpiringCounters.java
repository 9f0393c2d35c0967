package io.fabwatch.core.state;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;

/** Counters that are forgotten some time after they began. */
public final class ExpiringCounters {
  /** A stored counter. */
  public record Count(long value, Instant began) {}

  private final Table<Count> table;
  private final Duration life;
  private final ExpirySweep<Count> sweep;

  public ExpiringCounters(Table<Count> table, Duration life, Duration sweepPause) {
    this.table = table;
    this.life = life;
    sweep = new ExpirySweep<>(table, sweepPause);
  }

  public long get(String key) {
    Count count = table.get(key);
    return count == null ? 0 : count.value();
  }

  /** Counts one more, unless the counter has reached {@code limit}. Returns whether it did. */
  public boolean take(String key, long limit, Instant now) {
    Count count = requireNonNullElse(table.get(key), new Count(0, now));
    if (count.value() >= limit) {
      return false;
    }
    table.put(key, new Count(count.value() + 1, count.began()));
    return true;
  }

  public void expire(Instant now) {
    sweep.step(now, count -> count.began().plus(life).isBefore(now));
  }
}
