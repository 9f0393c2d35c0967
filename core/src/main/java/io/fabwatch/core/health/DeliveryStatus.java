package io.fabwatch.core.health;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the delivery of pages stands, as the process that delivers them reports it again and again.
 */
public record DeliveryStatus(Instant time, List<ReceiverStatus> receivers) {
  public static final Duration INTERVAL = Duration.ofSeconds(10);

  /** Long enough for a standby to take over. */
  private static final Duration TOO_OLD = Duration.ofMinutes(1);

  /**
   * One receiver.
   *
   * @param takesPages false for one that gets only tickets
   * @param pending the messages that are due
   * @param failure null unless an attempt has failed since nothing was last due
   */
  public record ReceiverStatus(
      String name, boolean takesPages, long pending, @Nullable Failure failure) {}

  /** {@code cause} is that of the latest attempt, and never quotes the receiver's address. */
  public record Failure(Instant since, String cause) {}

  public DeliveryStatus {
    receivers = List.copyOf(receivers);
  }

  public boolean isCurrent(Instant now) {
    return now.isBefore(time.plus(TOO_OLD));
  }
}
