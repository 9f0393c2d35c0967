package io.fabwatch.alerts.paging;

import io.fabwatch.alerts.hooks.DrainStop;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.page.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps a firing page true to its incidents as they are replaced, adopted, overturned and closed.
 */
final class PageUpdater {
  /** A tombstone and its successor, or a child and its parent, can arrive a moment apart. */
  static final Duration GRACE = Duration.ofSeconds(10);

  private final TrackedIncidents tracked;
  private final PageIndex index;
  private final OperatorWork work;
  private final Map<String, Instant> orphanedSince = new HashMap<>();

  PageUpdater(TrackedIncidents tracked, PageIndex index, OperatorWork work) {
    this.work = work;
    this.tracked = tracked;
    this.index = index;
  }

  /** {@code older} holds the pages raised before this one that still fire. */
  void review(Page page, List<Page> older, Instant now) {
    Optional<Incident> lead = tracked.find(page.incident().id());
    List<Incident> heirs = lead.isEmpty() ? tracked.successors(page.incident()) : List.of();
    boolean orphaned =
        lead.flatMap(tracked::speaker).isEmpty() && heirs.stream().noneMatch(Incident::page);
    if (orphaned && now.isBefore(orphanedSince.computeIfAbsent(page.id(), id -> now).plus(GRACE))) {
      return;
    }
    orphanedSince.remove(page.id());
    List<Incident> speakers =
        Stream.of(
                lead.stream(),
                heirs.stream(),
                page.members().stream().flatMap(id -> tracked.find(id).stream()))
            .flatMap(incidents -> incidents)
            .flatMap(incident -> tracked.speaker(incident).stream())
            .distinct()
            .toList();
    Page grown =
        lead.filter(PageDeduplication::blames).isPresent() ? page : takeOver(page, speakers);
    speakers.stream().filter(each -> isOf(page, each)).forEach(each -> handOver(each, older));
    index.put(conclude(grown, speakers, now));
  }

  /** Lists the jobs that failed after a page had closed and shared it, once they are all over. */
  void reviewClosed(Page page) {
    if (page.resolvedMembers().size() == page.members().size()
        || !PageDeduplication.blames(page.incident())) {
      return;
    }
    List<Incident> own =
        page.members().stream()
            .flatMap(id -> tracked.find(id).stream())
            .filter(each -> each.page() && isOf(page, each))
            .toList();
    if (!own.isEmpty() && own.stream().allMatch(each -> each.state() == Incident.State.CLOSED)) {
      index.put(listing(page, own));
    }
  }

  /** The page with all that these incidents of its own have hurt. */
  Page listing(Page page, List<Incident> own) {
    return page.listing(Page.Hurt.by(tracked.withChildren(own)));
  }

  /** Two pages can turn out to be about one broken thing. The older one stays. */
  private void handOver(Incident incident, List<Page> older) {
    older.stream()
        .filter(page -> PageDeduplication.blamesTheSame(incident, page.incident()))
        .findFirst()
        .flatMap(page -> index.find(page.id()))
        .ifPresent(page -> index.put(page.joinedBy(incident)));
  }

  /** Whoever was woken for a child is not woken for its parent. A second parent is news, though. */
  private Page takeOver(Page page, List<Incident> speakers) {
    Page grown = page;
    boolean hasParent = speakers.stream().anyMatch(each -> isParent(each) && isOf(page, each));
    for (Incident speaker : speakers) {
      if (speaker.page() && pageOf(speaker).isEmpty() && !(hasParent && isParent(speaker))) {
        hasParent |= isParent(speaker);
        grown = grown.joinedBy(speaker);
      }
    }
    index.put(grown);
    return grown;
  }

  private Page conclude(Page page, List<Incident> speakers, Instant now) {
    List<Incident> own = speakers.stream().filter(each -> each.page() && isOf(page, each)).toList();
    List<Incident> loud =
        own.stream().filter(each -> tracked.openWindow(each, now).isEmpty()).toList();
    if (!loud.isEmpty()) {
      Incident lead = loud.stream().filter(PageUpdater::isParent).findFirst().orElse(loud.get(0));
      Page latest = listing(page.about(lead), loud);
      boolean open = loud.stream().anyMatch(each -> each.state() == Incident.State.OPEN);
      return work.ended(
              latest,
              loud.stream().flatMap(each -> tracked.watched(each.id()).stream()).toList(),
              now)
          .orElse(open ? latest : closed(latest, now));
    }
    if (!own.isEmpty()) {
      Maintenance window = tracked.openWindow(own.get(0), now).orElseThrow();
      return page.about(own.get(0))
          .resolved(
              now,
              Page.Cause.MUTED,
              "Muted by " + window.author() + " until " + window.end() + ": " + window.reason());
    }
    if (page.incident().verdict().kind() == DrainStop.KIND) {
      return page.resolved(now, Page.Cause.CLOSED, "Draining is no longer stopped.");
    }
    if (speakers.isEmpty()) {
      return page.resolved(now, Page.Cause.WITHDRAWN, "Later evidence withdrew the incident.");
    }
    Incident last = speakers.stream().filter(Incident::page).findFirst().orElse(speakers.get(0));
    String summary = last.verdict().summary();
    return last.page()
        ? page.about(last).resolved(now, Page.Cause.MERGED, "Another page covers it: " + summary)
        : page.about(last)
            .resolved(now, Page.Cause.OVERTURNED, "Later evidence overturned it: " + summary);
  }

  static Page closed(Page page, Instant now) {
    return page.resolved(
        now, Page.Cause.CLOSED, "The incident closed: " + howItEnded(page.incident()));
  }

  /** Silence is not recovery. A fault's own summary says whether a record showed the part up. */
  private static String howItEnded(Incident incident) {
    Verdict.Kind kind = incident.verdict().kind();
    return kind == Verdict.Kind.SWITCH || kind == Verdict.Kind.CABLE
        ? "its errors have stopped, and no record shows it down. Unless its summary says that it is up again or repaired, check that it is."
        : "its errors have stopped.";
  }

  private Optional<Page> pageOf(Incident incident) {
    return index.standingFor(incident.id(), Page.Route.ON_CALL);
  }

  private boolean isOf(Page page, Incident incident) {
    return index.holds(page, incident.id());
  }

  private static boolean isParent(Incident incident) {
    return incident.scope() == Incident.Scope.FABRIC;
  }
}
