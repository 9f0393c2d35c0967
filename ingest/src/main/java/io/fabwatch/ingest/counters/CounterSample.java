package io.fabwatch.ingest.counters;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * One port's counters in one snapshot.
 *
 * @param values by their names in sysfs; a counter that is missing is zero
 * @param restarts when a Cassini link last restarted, in epoch seconds
 * @param settled whether it was reported, or what it could be compared with has been dropped
 */
public record CounterSample(
    Instant time, Map<String, Long> values, List<Long> restarts, boolean settled) {

  public CounterSample {
    values = Map.copyOf(values);
    restarts = List.copyOf(restarts);
  }

  long value(PortCounter counter) {
    return values.getOrDefault(counter.file, 0L);
  }

  /** Whether it says what {@code earlier} says, less than {@code refresh} after it. */
  boolean repeats(CounterSample earlier, Duration refresh) {
    return values.equals(earlier.values)
        && restarts.equals(earlier.restarts)
        && !time.isBefore(earlier.time)
        && time.isBefore(earlier.time.plus(refresh));
  }

  CounterSample settle() {
    return new CounterSample(time, values, restarts, true);
  }
}
