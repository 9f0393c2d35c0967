package io.fabwatch.streams.state;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How far a task has been given the logs: no further than the slowest task that feeds it has come.
 * One task that stalls thus holds back all that follow it.
 */
public final class Watermark {
  /** It moves in whole steps, the same in every task, so that no stage adds a wait of its own. */
  public static final Duration STEP = Duration.ofSeconds(2);

  private final int senders;
  private final Map<Integer, Instant> bySender = new HashMap<>();
  private long step = Long.MIN_VALUE;

  public Watermark(int senders) {
    this.senders = senders;
  }

  /** Returns the new watermark, if it moved. */
  public Optional<Instant> accept(ClockTick tick) {
    if (tick.readUpTo() != null) {
      bySender.put(tick.from(), tick.readUpTo());
    }
    if (bySender.size() < senders) {
      return Optional.empty();
    }
    Instant slowest = Collections.min(bySender.values());
    long before = step;
    step = slowest.toEpochMilli() / STEP.toMillis();
    return step == before ? Optional.empty() : Optional.of(slowest);
  }
}
