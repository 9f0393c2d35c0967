package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.PendingNotifications;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * One address that is told of pages or tickets.
 *
 * @param name its kind and its place in the configured list, such as {@code chat-1}
 */
public record Receiver(String name, Kind kind, URI url, @Nullable String authorization) {
  /** The kinds of receiver, each with a message format of its own. */
  public enum Kind {
    ALERTMANAGER(PendingNotifications.Audience.FORGETFUL),
    WEBHOOK(PendingNotifications.Audience.ON_CALL),
    CHAT(PendingNotifications.Audience.ON_CALL),
    TICKET(PendingNotifications.Audience.TICKETS);

    final PendingNotifications.Audience audience;

    Kind(PendingNotifications.Audience audience) {
      this.audience = audience;
    }
  }

  /** Leaves the secrets out. */
  @Override
  public String toString() {
    return name;
  }
}
