package io.fabwatch.core.incident;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A site's settings for correlation.
 *
 * @param gap fabric events of one job less than this apart are one incident
 * @param closeAfter an incident closes after this much silence, by the wall clock
 * @param retention how long after its arrival evidence can still be revised
 * @param storedEvents how many events of one job and hour are stored one by one
 * @param scheduler the name of the scheduler to assume where a job's own evidence shows none
 */
public record CorrelationPolicy(
    Duration gap,
    Duration closeAfter,
    Duration retention,
    int storedEvents,
    Thresholds thresholds,
    @Nullable String scheduler) {
  private static final Duration LONGEST_SWEEP_PAUSE = Duration.ofMinutes(10);

  public static final CorrelationPolicy DEFAULT =
      new CorrelationPolicy(
          Duration.ofMinutes(5),
          Duration.ofMinutes(5),
          Duration.ofHours(24),
          100_000,
          Thresholds.DEFAULT);

  /** The policy of a site that has not named its scheduler. */
  public CorrelationPolicy(
      Duration gap,
      Duration closeAfter,
      Duration retention,
      int storedEvents,
      Thresholds thresholds) {
    this(gap, closeAfter, retention, storedEvents, thresholds, null);
  }

  /**
   * The seconds that one summary may span. No more than the gap, so that a summary never belongs to
   * two incidents, and a divisor of 60, so that it never belongs to two rollups.
   */
  public int slotSeconds() {
    int seconds = (int) Math.max(1, Math.min(60, gap.toSeconds()));
    while (60 % seconds != 0) {
      seconds--;
    }
    return seconds;
  }

  public CorrelationPolicy withTimers(Duration newCloseAfter, Duration newRetention) {
    return new CorrelationPolicy(
        gap, newCloseAfter, newRetention, storedEvents, thresholds, scheduler);
  }

  /** How long state may outlast its retention. */
  public Duration sweepPause() {
    return Collections.min(List.of(retention.dividedBy(8), LONGEST_SWEEP_PAUSE));
  }
}
