package io.fabwatch.alerts.paging;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.page.Page;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Decides whether a page that exists has already told on-call of an incident. */
record PageCoverage(PagingPolicy policy, TrackedIncidents tracked, OperatorWork work) {

  /** The page that an incident can share, among the standing ones of its route. */
  Optional<Page> find(TrackedIncidents.Watched watched, List<Page> pages, Instant now) {
    Incident incident = watched.incident();
    if (incident.isRecurrence() && !incident.page()) {
      // Its children's tickets said to wait and see, so it is news that the trouble recurs.
      return pages.stream()
          .filter(page -> page.incident().isRecurrence() && calledOver(page, incident))
          .findFirst();
    }
    Optional<Page> firing =
        pages.stream()
            .filter(page -> page.isFiring() && PageDeduplication.repeats(incident, page.incident()))
            .findFirst();
    if (firing.isPresent()) {
      return firing;
    }
    Optional<Page> calledOver =
        pages.stream().filter(page -> calledOver(page, incident)).max(Page.BY_END);
    if (calledOver.isPresent()) {
      return calledOver.filter(page -> !wentOn(watched, page));
    }
    return pages.stream()
        .filter(
            page ->
                now.isBefore(quietUntil(page))
                    && PageDeduplication.repeats(incident, page.incident()))
        .filter(page -> !wentOn(watched, page))
        .findFirst();
  }

  /**
   * Whether a page still stands for a member, which may since have gone on or changed its verdict.
   */
  boolean stillCovers(Page page, TrackedIncidents.Watched watched) {
    Incident incident = watched.incident();
    boolean blamesAnother =
        PageDeduplication.blames(incident)
            && !incident.id().equals(page.incident().id())
            && !PageDeduplication.repeats(incident, page.incident())
            && !calledOver(page, incident);
    return !blamesAnother && !wentOn(watched, page);
  }

  /** Whether the page's resolve was about this incident, under whichever id or parent it had. */
  private boolean calledOver(Page page, Incident incident) {
    List<String> resolved = page.resolvedMembers();
    return !page.isFiring()
        && (resolved.contains(incident.id())
            || !Collections.disjoint(resolved, incident.formerIds())
            || tracked
                .find(page.incident().id())
                .map(lead -> incident.id().equals(lead.parent()))
                .orElseGet(() -> PageDeduplication.succeeds(incident, page.incident())));
  }

  /**
   * Evidence from after the resolve shows that it was wrong. A repeat that came later was never
   * called over, and keeps to the quiet time. A recurrence is bound to go on, and pages once. But
   * whoever resolved a page or repaired its suspect must hear of any new error.
   */
  private boolean wentOn(TrackedIncidents.Watched watched, Page page) {
    Page.Resolution resolution = page.resolution();
    Incident incident = watched.incident();
    // A link that comes back up ends its fault later, and is no new error.
    boolean recovered =
        incident.id().equals(page.incident().id())
            && !page.incident().down().isEmpty()
            && incident.down().isEmpty();
    return resolution != null
        && page.route() == Page.Route.ON_CALL
        && !recovered
        && watched.lastEvidence().isAfter(resolution.time())
        // Under a clock that runs ahead, any revision would look fresh.
        && incident.end().isAfter(page.incident().end())
        && (page.wasEndedByOperator()
            || work.undoesRepair(incident, page)
            || (!incident.isRecurrence()
                && (watched.lastEvidence().isAfter(quietUntil(page))
                    || calledOver(page, incident))));
  }

  private Instant quietUntil(Page page) {
    return page.raised().plus(policy.sameUserQuiet());
  }
}
