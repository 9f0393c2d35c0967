package io.fabwatch.alerts.paging;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.page.Page;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides who is woken. Each tick compares the incidents with the pages, so the order in which
 * records came does not matter, and the saved pages are all that a restart needs.
 */
public final class Pager {
  /** What to save before anyone is told of it. */
  public record Changes(List<Page> pages, List<String> forgotten) {
    public boolean isEmpty() {
      return pages.isEmpty() && forgotten.isEmpty();
    }
  }

  private final PagingPolicy policy;
  private final TrackedIncidents tracked = new TrackedIncidents();
  private final OperatorWork work = new OperatorWork();
  private final PageIndex index;
  private final PageUpdater updater;
  private final PageCoverage coverage;

  public Pager(PagingPolicy policy, Collection<Page> saved) {
    this.policy = policy;
    index = new PageIndex(saved);
    updater = new PageUpdater(tracked, index, work);
    coverage = new PageCoverage(policy, tracked, work);
  }

  /** Takes a revision that was published at {@code revised}. */
  public void incident(Incident incident, Instant revised, Instant now) {
    tracked.put(incident, revised, now);
    tracked.watched(incident.id()).ifPresent(watched -> forgetIfIdle(watched, now));
  }

  public void superseded(String incident) {
    tracked.remove(incident);
  }

  /** Takes a window, or its deletion. */
  public void window(String id, @Nullable Maintenance window) {
    tracked.window(id, window);
  }

  public void inventory(Inventories inventories) {
    tracked.inventory(inventories);
    work.inventory(inventories);
  }

  public void action(Action action) {
    work.add(action);
  }

  public void repair(Repair repair) {
    work.add(repair);
  }

  public void received(String page, String receiver, Page.Receipt receipt) {
    index.find(page).ifPresent(known -> index.put(known.received(receiver, receipt)));
  }

  /** Oldest first. */
  public List<Page> pages() {
    return index.all();
  }

  public Changes tick(Instant now) {
    List<Page> firing = new ArrayList<>();
    for (Page page : index.all()) {
      if (page.isFiring()) {
        updater.review(page, firing, now);
        index.find(page.id()).filter(Page::isFiring).ifPresent(firing::add);
      } else if (hasExpired(page, now)) {
        index.remove(page);
      } else {
        updater.reviewClosed(page);
      }
    }
    for (TrackedIncidents.Watched watched : tracked.all()) {
      if (isDue(watched, now)) {
        announce(watched, now);
      }
      forgetIfIdle(watched, now);
    }
    boolean changed = work.takeChange();
    index.all().stream()
        .filter(page -> changed || page.isFiring() || page.raised().equals(now))
        .forEach(this::followUp);
    return takeChanges();
  }

  /** What has changed since the last tick, without deciding anything. */
  public Changes takeChanges() {
    return index.takeChanges();
  }

  private boolean isDue(TrackedIncidents.Watched watched, Instant now) {
    Incident incident = watched.incident();
    return incident.parent() == null
        && (incident.page() || makesTicket(incident))
        && isFresh(watched, now)
        && !now.isBefore(watched.since().plus(policy.hold()))
        && index
            .standingFor(incident.id(), Page.Route.of(incident))
            .filter(page -> coverage.stillCovers(page, watched))
            .isEmpty()
        && !tracked.isMuted(incident, now)
        && !(incident.page() && work.isDealtWith(watched));
  }

  /** An acknowledgement from before the page's hold was of an earlier page. */
  private void followUp(Page page) {
    Action acknowledgement = page.followUp().acknowledgement();
    if (acknowledgement == null && page.route() == Page.Route.ON_CALL && page.stands()) {
      Instant since = page.raised().minus(policy.hold()).minus(PageUpdater.GRACE);
      acknowledgement =
          work.acknowledgement(tracked.withChildren(tracked.current(page.members())), since)
              .orElse(null);
    }
    Repair failed = work.failedRepair(page.incident()).orElse(null);
    index.put(page.followedUp(new Page.FollowUp(acknowledgement, failed)));
  }

  /** A ticket is sent once, so it waits for the final verdict. */
  private boolean makesTicket(Incident incident) {
    return incident.state() == Incident.State.CLOSED
        && policy.ticketKinds().test(incident.verdict().kind());
  }

  private void announce(TrackedIncidents.Watched watched, Instant now) {
    Incident incident = watched.incident();
    List<Page> standing =
        index.all().stream()
            .filter(page -> page.route() == Page.Route.of(incident) && page.stands())
            .toList();
    Optional<Page> known = coverage.find(watched, standing, now);
    if (known.isPresent()) {
      index.put(known.get().joinedBy(incident));
    } else {
      Page page = updater.listing(Page.raise(incident, now), List.of(incident));
      index.put(incident.state() == Incident.State.OPEN ? page : PageUpdater.closed(page, now));
    }
  }

  private boolean isFresh(TrackedIncidents.Watched watched, Instant now) {
    return !watched.lastEvidence().plus(policy.maxAge()).isBefore(now);
  }

  /** An open incident may be stale and yet succeed one that is paging. */
  private void forgetIfIdle(TrackedIncidents.Watched watched, Instant now) {
    Incident incident = watched.incident();
    if (incident.state() == Incident.State.CLOSED
        && !isFresh(watched, now)
        && !index.mentions(incident.id())
        && (incident.parent() == null || !index.mentions(incident.parent()))) {
      tracked.remove(incident.id());
    }
  }

  private boolean hasExpired(Page page, Instant now) {
    return requireNonNull(page.resolution()).time().plus(policy.memory()).isBefore(now)
        && page.members().stream()
            .flatMap(id -> tracked.watched(id).stream())
            .noneMatch(watched -> isFresh(watched, now));
  }
}
