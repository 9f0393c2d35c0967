package io.fabwatch.ingest.publish;

import dev.failsafe.RateLimiter;
import io.fabwatch.core.event.LogLine;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Limits the rate of a source that can wait, so that jobs' errors do not queue behind it. */
public final class PacedLines implements LineDestination {
  private static final int BATCHES_PER_SECOND = 10;

  private final LineDestination destination;
  private final RateLimiter<Object> limiter;

  public PacedLines(LineDestination destination, int linesPerSecond) {
    this.destination = destination;
    int batch = Math.max(1, linesPerSecond / BATCHES_PER_SECOND);
    limiter =
        RateLimiter.burstyBuilder(batch, Duration.ofSeconds(batch).dividedBy(linesPerSecond))
            .build();
  }

  @Override
  public void line(LogLine line) {
    awaitTurn();
    destination.line(line);
  }

  @Override
  public void text(String file, String text) {
    awaitTurn();
    destination.text(file, text);
  }

  @Override
  public void flush() {
    destination.flush();
  }

  /** An interrupt ends the wait but loses no line, and the caller still sees it. */
  private void awaitTurn() {
    LockSupport.parkNanos(limiter.reservePermit().toNanos());
  }
}
