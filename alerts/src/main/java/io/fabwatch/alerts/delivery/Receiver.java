package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Outbox;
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
    ALERTMANAGER(Outbox.Audience.FORGETFUL),
    WEBHOOK(Outbox.Audience.ON_CALL),
    CHAT(Outbox.Audience.ON_CALL),
    TICKET(Outbox.Audience.TICKETS);

    final Outbox.Audience audience;

    Kind(Outbox.Audience audience) {
      this.audience = audience;
    }
  }

  /** Leaves the secrets out. */
  @Override
  public String toString() {
    return name;
  }
}
