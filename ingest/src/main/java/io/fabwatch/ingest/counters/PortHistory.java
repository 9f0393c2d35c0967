package io.fabwatch.ingest.counters;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How one port's counters changed in the last hour, with the last sample from before it.
 *
 * @param peer the far end, as a snapshot last gave it
 * @param samples in the order of their times
 * @param touched when it was last stored, by the clock of the pipeline
 */
public record PortHistory(@Nullable String peer, List<CounterSample> samples, Instant touched) {
  static final PortHistory EMPTY = new PortHistory(null, List.of(), Instant.EPOCH);

  private static final int MOST_SAMPLES = 64;

  public PortHistory {
    samples = List.copyOf(samples);
  }

  /**
   * False for a repeat, and for a sample that says what the one before it says. After {@code
   * refresh} such a sample is news again, since it shows that a later rise is recent.
   */
  boolean isNews(CounterSample sample, Duration refresh) {
    int index = placeOf(sample.time());
    if (index < samples.size() && samples.get(index).time().equals(sample.time())) {
      return false;
    }
    return index == 0 || !sample.repeats(samples.get(index - 1), refresh);
  }

  /** Judges the sample, and if it came late also those after it. None is reported twice. */
  PortHistory with(
      CounterSample sample,
      CounterLimits limits,
      Instant now,
      Consumer<CounterRates.Excess> report) {
    List<CounterSample> all = new ArrayList<>(samples);
    int index = placeOf(sample.time());
    all.add(index, sample);
    CounterRates rates = new CounterRates(all, limits);
    for (int i = index; i < all.size(); i++) {
      CounterRates.Excess excess = all.get(i).settled() ? null : rates.excessAt(i).orElse(null);
      if (excess != null) {
        report.accept(excess);
        all.set(i, all.get(i).settle());
      }
    }
    Instant start = all.get(all.size() - 1).time().minus(CounterRates.WINDOW);
    while (all.size() > MOST_SAMPLES || (all.size() > 2 && !all.get(1).time().isAfter(start))) {
      all.remove(0);
      all.set(0, all.get(0).settle());
    }
    return new PortHistory(peer, all, now);
  }

  CounterSample latest() {
    return samples.get(samples.size() - 1);
  }

  PortHistory linkedTo(String farEnd) {
    return new PortHistory(farEnd, samples, touched);
  }

  boolean hasShown(PortCounter counter, long value) {
    return samples.stream().anyMatch(sample -> sample.value(counter) == value);
  }

  private int placeOf(Instant time) {
    int index = samples.size();
    while (index > 0 && !samples.get(index - 1).time().isBefore(time)) {
      index--;
    }
    return index;
  }
}
