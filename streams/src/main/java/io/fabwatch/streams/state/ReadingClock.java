package io.fabwatch.streams.state;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.state.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The time by which the by-source stage waits for lines. It runs only while every partition of the
 * logs is being read, so a crash, a rebalance or a broker's outage is never taken for the silence
 * of a source.
 */
public final class ReadingClock {
  /** Logs partitions vanish only if their topic is made anew, but that must not stop the clock. */
  private static final Duration GIVE_UP = Duration.ofMinutes(10);

  private static final String KEY = "clock";

  /**
   * The stored clock.
   *
   * @param heard when each partition sent its last clock tick
   * @param ahead the partitions that have sent one since the clock last moved
   */
  public record ClockState(Instant time, Map<String, Instant> heard, List<String> ahead) {}

  private final Table<ClockState> table;
  private final Map<String, Instant> heard;
  private final Set<String> ahead;
  private Instant time;
  private boolean changed;

  /** No partition was last heard before this, so that most ticks need not look at them all. */
  private Instant earliest = Instant.MIN;

  public ReadingClock(Table<ClockState> table, Instant start) {
    this.table = table;
    ClockState state =
        requireNonNullElse(table.get(KEY), new ClockState(start, Map.of(), List.of()));
    time = state.time();
    heard = new HashMap<>(state.heard());
    ahead = new HashSet<>(state.ahead());
    ahead.retainAll(heard.keySet());
  }

  public Instant now() {
    return time;
  }

  /** Returns whether the clock moved. */
  public boolean accept(ClockTick tick) {
    String from = Integer.toString(tick.from());
    Instant previous = heard.put(from, tick.sent());
    if (tick.sent().equals(previous)) {
      return false; // A repeat tells of no more reading.
    }
    changed = true;
    ahead.add(from);
    earliest = tick.sent().isBefore(earliest) ? tick.sent() : earliest;
    if (previous != null) {
      // Measured from the tick before, since after a long outage all partitions are overdue.
      giveUpOnThoseBefore(previous.minus(GIVE_UP));
    }
    if (ahead.size() < heard.size()) {
      return false;
    }
    ahead.clear();
    time = time.plus(ClockTick.INTERVAL.multipliedBy(heard.size() == 1 ? tick.intervals() : 1));
    return true;
  }

  /** Stores the clock. It must be called before each commit. */
  public void flush() {
    if (changed) {
      table.put(KEY, new ClockState(time, new TreeMap<>(heard), ahead.stream().sorted().toList()));
      changed = false;
    }
  }

  private void giveUpOnThoseBefore(Instant limit) {
    if (earliest.isBefore(limit)) {
      heard.values().removeIf(sent -> sent.isBefore(limit));
      ahead.retainAll(heard.keySet());
      earliest = heard.values().stream().min(Comparator.naturalOrder()).orElse(limit);
    }
  }
}
