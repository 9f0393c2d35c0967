package io.fabwatch.ingest.counters;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges one port's samples, which are in the order of their times. */
record CounterRates(List<CounterSample> samples, CounterLimits limits) {
  /** Every limit is on the rise in this time. */
  static final Duration WINDOW = Duration.ofHours(1);

  /** A sound link counts errors as it goes down, and again as it trains after a reboot. */
  private static final Duration RETRAINING = Duration.ofMinutes(10);

  /**
   * A counter that rose too fast.
   *
   * @param rise by how much from {@code since} to {@code time}, of which nothing was reported
   *     before
   * @param inHour by how much in the hour up to {@code time}
   */
  record Excess(
      PortCounter counter, long rise, Instant since, Instant time, long inHour, long limit) {}

  /** Empty unless a counter is over its limit, and still rose up to this sample. */
  Optional<Excess> excessAt(int index) {
    Optional<Excess> excess = restarts(index);
    for (PortCounter counter : PortCounter.values()) {
      excess = excess.or(() -> excess(counter, index));
    }
    return excess;
  }

  private Optional<Excess> excess(PortCounter counter, int last) {
    if (rise(counter, last) == 0) {
      return Optional.empty();
    }
    Instant end = samples.get(last).time();
    Instant start = end.minus(WINDOW);
    Instant since = end;
    long unreported = 0;
    boolean reported = false;
    double inHour = 0;
    for (int i = last; i > 0 && samples.get(i).time().isAfter(start); i--) {
      long rise = rise(counter, i);
      Instant from = samples.get(i - 1).time();
      inHour += rise * shareAfter(start, from, samples.get(i).time());
      reported |= samples.get(i).settled();
      if (rise > 0 && !reported) {
        unreported += rise;
        since = from;
      }
    }
    return (long) inHour > limits.of(counter)
        ? Optional.of(
            new Excess(counter, unreported, since, end, (long) inHour, limits.of(counter)))
        : Optional.empty();
  }

  /** Nothing tells when a counter rose between two samples, so it is taken to have risen evenly. */
  private static double shareAfter(Instant start, Instant from, Instant to) {
    return from.isBefore(start)
        ? (double) Duration.between(start, to).toMillis() / Duration.between(from, to).toMillis()
        : 1;
  }

  /**
   * A counter that fell was reset, and starts afresh. It rises only from the nearest value that it
   * has had before, so a bad reading or an old snapshot with a new time counts nothing twice.
   */
  private long rise(PortCounter counter, int index) {
    long value = samples.get(index).value(counter);
    if (index == 0
        || value <= samples.get(index - 1).value(counter)
        || (counter != PortCounter.LINK_DOWNED && isRetraining(index))) {
      return 0;
    }
    long base = 0;
    for (CounterSample earlier : samples.subList(0, index)) {
      base = earlier.value(counter) <= value ? Math.max(base, earlier.value(counter)) : base;
    }
    return value - base;
  }

  private boolean isRetraining(int index) {
    Instant from = samples.get(index).time().minus(RETRAINING);
    for (int i = index; i > 0 && samples.get(i).time().isAfter(from); i--) {
      if (rise(PortCounter.LINK_DOWNED, i) > 0 || hasNewRestart(i)) {
        return true;
      }
    }
    return false;
  }

  /** Cassini dates its restarts, so one sample is enough to judge them. */
  private Optional<Excess> restarts(int index) {
    CounterSample sample = samples.get(index);
    long start = sample.time().minus(WINDOW).getEpochSecond();
    List<Long> recent =
        sample.restarts().stream()
            .filter(second -> second > start && second <= sample.time().getEpochSecond())
            .sorted()
            .toList();
    List<Long> unreported = new ArrayList<>(recent);
    samples.subList(0, index).stream()
        .filter(CounterSample::settled)
        .forEach(earlier -> unreported.removeAll(earlier.restarts()));
    long limit = limits.of(PortCounter.LINK_DOWNED);
    return recent.size() > limit && !unreported.isEmpty()
        ? Optional.of(
            new Excess(
                PortCounter.LINK_DOWNED,
                unreported.size(),
                Instant.ofEpochSecond(unreported.get(0)),
                Instant.ofEpochSecond(unreported.get(unreported.size() - 1)),
                recent.size(),
                limit))
        : Optional.empty();
  }

  private boolean hasNewRestart(int index) {
    return !samples.get(index - 1).restarts().containsAll(samples.get(index).restarts());
  }
}
