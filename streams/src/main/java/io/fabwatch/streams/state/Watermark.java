package io.fabwatch.streams.state;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How far a task has been given the logs: no further than the slowest task that feeds it has come.
 * One task that stalls thus holds back all that follow it.
 */
public final class Watermark {
  /** It moves in whole steps, the same in every task, so that no stage adds a wait of its own. */
  public static final Duration STEP = Duration.ofSeconds(2);

  /** That of an idle pipeline. What a step has beyond this is taken for an outage. */
  public static final Duration LONGEST_STEP = TaskTimers.IDLE_INTERVAL.plus(STEP);

  private final int senders;
  private final Map<Integer, Instant> bySender = new HashMap<>();
  private final TreeMap<Instant, Integer> sendersAt = new TreeMap<>();
  private long step = Long.MIN_VALUE;

  public Watermark(int senders) {
    this.senders = senders;
  }

  /** Returns the new watermark, if it moved. */
  public Optional<Instant> accept(ClockTick tick) {
    if (tick.readUpTo() != null) {
      forget(tick.from());
      bySender.put(tick.from(), tick.readUpTo());
      sendersAt.merge(tick.readUpTo(), 1, Integer::sum);
    }
    if (bySender.size() < senders) {
      return Optional.empty();
    }
    Instant slowest = sendersAt.firstKey();
    long before = step;
    step = slowest.toEpochMilli() / STEP.toMillis();
    return step == before ? Optional.empty() : Optional.of(slowest);
  }

  void forget(int sender) {
    Instant last = bySender.remove(sender);
    if (last != null) {
      sendersAt.computeIfPresent(last, (time, count) -> count == 1 ? null : count - 1);
    }
  }
}
