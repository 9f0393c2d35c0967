package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.PagingPolicy;
import java.net.URI;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Who is told of pages and tickets, and when.
 *
 * @param console the address under which a notification links to its incident
 */
public record AlertSettings(
    List<Receiver> receivers,
    PagingPolicy policy,
    @Nullable URI console,
    @Nullable SSLContext tls) {
  public AlertSettings {
    receivers = List.copyOf(receivers);
  }

  public boolean hasReceivers() {
    return !receivers.isEmpty();
  }

  public NotificationBodies bodies() {
    return new NotificationBodies(console, policy.resend());
  }
}
