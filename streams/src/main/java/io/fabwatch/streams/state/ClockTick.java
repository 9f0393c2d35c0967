package io.fabwatch.streams.state;

import java.time.Duration;
import java.time.Instant;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tells one task of the next stage how the reading of the logs goes. It travels in order with the
 * lines, and with what is made of them.
 *
 * <p>A partition of the logs sends one for each {@link #INTERVAL} in which it is read. Later stages
 * send one when their {@link Watermark} moves. Each goes to the next stage's {@link TickRelay}.
 *
 * @param from the sender's partition, or {@link #ALL}
 * @param readUpTo the sender has passed on all that reached Kafka before this; null until it knows
 * @param intervals how many it stands for, which is more than one only from an idle task
 */
public record ClockTick(int from, int to, Instant sent, @Nullable Instant readUpTo, int intervals) {
  /** In place of a sender, for a tick that speaks for them all. */
  public static final int ALL = -1;

  public static final Duration INTERVAL = Duration.ofMillis(500);
  public static final Duration STALL = Duration.ofSeconds(3);

  private static final int SKIPPED_AFTER_STALL = 4;

  public ClockTick(int from, int to, Instant sent, @Nullable Instant readUpTo) {
    this(from, to, sent, readUpTo, 1);
  }

  /** Rounded, since a timer fires a few milliseconds late. */
  static long intervalsBetween(Instant from, Instant to) {
    return Duration.between(from, to).plus(INTERVAL.dividedBy(2)).dividedBy(INTERVAL);
  }

  /**
   * Sends a logs task's clock ticks. After a start or a stall, lines need a moment to flow again.
   */
  public static final class Source implements Consumer<Instant> {
    private final Consumer<ClockTick> out;
    private final int from;
    private final UnreadLines unread;
    private Instant last = Instant.EPOCH;

    /** A tick that comes after this follows a stall. */
    private Instant overdue = Instant.EPOCH;

    private int skip;
    private boolean reading;

    public Source(int from, Supplier<OptionalLong> lag, Consumer<ClockTick> out) {
      this.from = from;
      this.unread = new UnreadLines(lag);
      this.out = out;
    }

    public void read(long offset) {
      reading = true;
      unread.read(offset);
    }

    @Override
    public void accept(Instant now) {
      tick(now, 1);
      overdue = now.plus(STALL);
    }

    /** For the slower timer of an idle task: one tick stands for all since the last. */
    public void acceptIdle(Instant now) {
      tick(now, now.isAfter(overdue) ? 1 : (int) Math.max(1, intervalsBetween(last, now)));
      overdue = now.plus(TaskTimers.IDLE_INTERVAL).plus(STALL);
    }

    private void tick(Instant now, int intervals) {
      boolean resumes = skip > 0;
      // A stall within the pause does not prolong it, or an overloaded host would send none.
      skip =
          skip > 0 ? Math.max(0, skip - intervals) : now.isAfter(overdue) ? SKIPPED_AFTER_STALL : 0;
      last = now;
      if (skip == 0) {
        Instant readUpTo = unread.readUpTo(now);
        // A thread that is busy with other partitions can leave this one's lines unread for long.
        if (reading || now.equals(readUpTo)) {
          out.accept(new ClockTick(from, TickRelay.TASK, now, readUpTo, resumes ? 1 : intervals));
        }
      }
      reading = false;
    }
  }
}
