package io.fabwatch.streams.state;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.state.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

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
  private ClockState state;

  public ReadingClock(Table<ClockState> table, Instant start) {
    this.table = table;
    state = requireNonNullElse(table.get(KEY), new ClockState(start, Map.of(), List.of()));
  }

  public Instant now() {
    return state.time();
  }

  /** Returns whether the clock moved. */
  public boolean accept(ClockTick tick) {
    String from = Integer.toString(tick.from());
    Map<String, Instant> heard = new TreeMap<>(state.heard());
    Instant previous = heard.put(from, tick.sent());
    if (tick.sent().equals(previous)) {
      return false; // A repeat tells of no more reading.
    }
    if (previous != null) {
      // Measured from the tick before, since after a long outage all partitions are overdue.
      heard.values().removeIf(sent -> sent.plus(GIVE_UP).isBefore(previous));
    }
    Set<String> ahead = new TreeSet<>(state.ahead());
    ahead.add(from);
    boolean moves = ahead.containsAll(heard.keySet());
    state =
        moves
            ? new ClockState(state.time().plus(ClockTick.INTERVAL), heard, List.of())
            : new ClockState(state.time(), heard, List.copyOf(ahead));
    table.put(KEY, state);
    return moves;
  }
}
