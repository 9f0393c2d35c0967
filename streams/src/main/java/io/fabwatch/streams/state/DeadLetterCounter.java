package io.fabwatch.streams.state;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** The count of dead letters, by where their records were read. */
public final class DeadLetterCounter {
  private DeadLetterCounter() {}

  /** Make it at start: a series that begins at 1 shows no increase. */
  public static Counter of(MeterRegistry meters, String topic) {
    return Counter.builder("fabwatch.dead.letters")
        .tag("topic", topic)
        .description("Records that could not be used, and went to the dead-letters topic")
        .register(meters);
  }
}
