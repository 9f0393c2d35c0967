package io.fabwatch.topology;

import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Tells one partition of the by-source shuffle that a partition of the logs has been read for
 * another {@link #INTERVAL}. It travels in order with the lines.
 */
public record Pulse(int from, int to, Instant sent) {
  static final Duration INTERVAL = Duration.ofMillis(500);

  private static final Duration STALL = Duration.ofSeconds(3);
  private static final int SKIPPED_AFTER_STALL = 4;

  /** Sends one task's pulses. After a start or a stall, lines need a moment to flow again. */
  static final class Source implements Consumer<Instant> {
    private final Consumer<Pulse> out;
    private final int from;
    private final int partitions;
    private Instant last = Instant.EPOCH;
    private final BooleanSupplier unread;
    private int skip;
    private boolean reading;

    Source(int from, int partitions, BooleanSupplier unread, Consumer<Pulse> out) {
      this.from = from;
      this.unread = unread;
      this.out = out;
      this.partitions = partitions;
    }

    void read() {
      reading = true;
    }

    @Override
    public void accept(Instant now) {
      // A stall within the pause does not prolong it, or an overloaded host would send none.
      skip = skip > 0 ? skip - 1 : now.isAfter(last.plus(STALL)) ? SKIPPED_AFTER_STALL : 0;
      last = now;
      // A thread that is busy with other partitions can leave this one's lines unread for long.
      boolean due = skip == 0 && (reading || !unread.getAsBoolean());
      reading = false;
      for (int to = 0; due && to < partitions; to++) {
        out.accept(new Pulse(from, to, now));
      }
    }
  }
}
