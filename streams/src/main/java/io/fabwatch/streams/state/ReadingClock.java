package io.fabwatch.streams.state;

import io.fabwatch.core.state.Table;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * The time by which the by-source stage waits for lines. It runs only while every partition of the
 * logs is being read, so a crash, a rebalance or a broker's outage is never taken for the silence
 * of a source.
 */
public final class ReadingClock {
  private static final String KEY = "clock";

  /**
   * The stored clock. Its other fields are empty, and are there because released schemas have them.
   */
  public record ClockState(Instant time, Map<String, Instant> heard, List<String> ahead) {}

  private final Table<ClockState> table;
  private Instant time;

  public ReadingClock(Table<ClockState> table, Instant start) {
    this.table = table;
    ClockState state = table.get(KEY);
    time = state == null ? start : state.time();
  }

  public Instant now() {
    return time;
  }

  /** Takes a tick that speaks for all partitions, and returns whether the clock moved. */
  public boolean accept(ClockTick tick) {
    if (tick.intervals() == 0) {
      return false;
    }
    time = time.plus(ClockTick.INTERVAL.multipliedBy(tick.intervals()));
    table.put(KEY, new ClockState(time, Map.of(), List.of()));
    return true;
  }
}
