package io.fabwatch.alerts.paging;

import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * A site's settings for paging.
 *
 * @param hold how long an incident must deserve a page, or a ticket, before it gets one
 * @param maxAge an incident whose last evidence is older gets neither
 * @param resend how often a receiver that forgets is reminded
 * @param sameUserQuiet for how long after a page like failures of its user or its suspect share it
 * @param ticketKinds the verdicts that make a ticket
 */
public record PagingPolicy(
    Duration hold,
    Duration maxAge,
    Duration resend,
    Duration sameUserQuiet,
    Predicate<Verdict.Kind> ticketKinds) {

  /**
   * How long a resolved page is remembered, and so the longest outage of a receiver it outlasts.
   */
  Duration memory() {
    return Collections.max(List.of(Duration.ofDays(1), maxAge, sameUserQuiet));
  }
}
