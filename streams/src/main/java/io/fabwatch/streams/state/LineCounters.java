package io.fabwatch.streams.state;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.match.LineOutcome;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumMap;
import java.util.Map;

/** Counts a line when its outcome is known, so that the outcomes always add up to the lines in. */
public final class LineCounters {
  private final Counter in;
  private final Map<LineOutcome, Counter> byOutcome = new EnumMap<>(LineOutcome.class);

  public LineCounters(MeterRegistry meters) {
    in =
        Counter.builder("fabwatch.lines.in")
            .description("Lines read: matched + unmatched + duplicate + dead-lettered")
            .register(meters);
    for (LineOutcome outcome : LineOutcome.values()) {
      byOutcome.put(
          outcome, meters.counter("fabwatch.lines." + Words.of(outcome).replace('-', '.')));
    }
  }

  public void count(LineOutcome outcome, long lines) {
    in.increment((double) lines);
    requireNonNull(byOutcome.get(outcome)).increment((double) lines);
  }
}
