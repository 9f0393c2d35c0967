package io.fabwatch.core.correlation;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts silence only for the time whose logs were read. A backlog counts once it has been worked
 * off, and an outage never, since the shippers may have been down too.
 *
 * <p>It is not stored, so after a restart the count begins again.
 */
public final class SilenceTimer {
  private record Span(Instant from, Instant to) {
    Duration length() {
      return Duration.between(from, to);
    }
  }

  private final Duration longestStep;

  /** The time that was read since the horizon. */
  private final Deque<Span> spans = new ArrayDeque<>();

  private Duration excess;
  private Instant horizon = Instant.MIN;
  private @Nullable Instant readUpTo;

  /** What a step of the reading has beyond {@code longestStep} is taken for an outage. */
  public SilenceTimer(Duration closeAfter, Duration longestStep) {
    this.longestStep = longestStep;
    excess = closeAfter.negated();
  }

  /** Takes the news that all lines which arrived before {@code time} have been read. */
  public void readUpTo(Instant time) {
    if (readUpTo != null && time.isAfter(readUpTo)) {
      Span span = new Span(Collections.max(List.of(readUpTo, time.minus(longestStep))), time);
      spans.add(span);
      excess = excess.plus(span.length());
    }
    readUpTo = time;
    while (!excess.isNegative() && !excess.isZero()) {
      Span oldest = spans.remove();
      Duration cut = Collections.min(List.of(excess, oldest.length()));
      excess = excess.minus(cut);
      horizon = oldest.from().plus(cut);
      if (horizon.isBefore(oldest.to())) {
        spans.push(new Span(horizon, oldest.to()));
      }
    }
  }

  /** What was last heard at or before this time has been silent for long enough to close. */
  public Instant horizon() {
    return horizon;
  }
}
