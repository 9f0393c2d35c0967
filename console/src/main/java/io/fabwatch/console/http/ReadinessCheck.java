package io.fabwatch.console.http;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** What {@code /health/ready} asks of the roles that run in this process. */
public interface ReadinessCheck {
  /** A pipeline that lags by more than this is not ready. */
  Duration TOO_OLD = Duration.ofSeconds(30);

  /** Why records are not flowing; empty if they are. */
  Optional<String> obstacle(Instant now);
}
