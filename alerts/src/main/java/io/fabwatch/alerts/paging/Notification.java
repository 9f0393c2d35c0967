package io.fabwatch.alerts.paging;

import io.fabwatch.core.page.Page;
import java.util.Optional;

/** One message to one receiver. */
public record Notification(Status status, Page page) {
  /** What a notification says of its page. */
  public enum Status {
    FIRING,
    /**
     * The verdict is of another kind than the receiver was told, or its suspect has hurt more jobs.
     */
    UPDATED,
    /** An operator has taken a page that still fires. */
    ACKNOWLEDGED,
    RESOLVED,
    TICKET
  }

  public boolean isFiring() {
    return status == Status.FIRING || status == Status.UPDATED || status == Status.ACKNOWLEDGED;
  }

  /** A page that is over may still be announced as firing, to a receiver that missed it. */
  public Optional<Page.Resolution> resolution() {
    return Optional.ofNullable(page.resolution()).filter(end -> status == Status.RESOLVED);
  }
}
