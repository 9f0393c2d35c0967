package io.fabwatch.core.incident;

import io.fabwatch.core.event.Event;
import java.time.Duration;
import java.util.Set;

/**
 * A site's own alarm: any of some signatures or codes on enough nodes of a job within a window.
 *
 * @param page whether it pages, whatever the verdict
 */
public record BurstRule(
    String id, Set<String> signatures, int nodes, Duration window, boolean page) {
  public BurstRule {
    signatures = Set.copyOf(signatures);
  }

  public boolean covers(Event event) {
    return signatures.contains(event.signature())
        || (event.code() != null && signatures.contains(event.code()));
  }
}
