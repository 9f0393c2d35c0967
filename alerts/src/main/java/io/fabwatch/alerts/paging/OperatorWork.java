package io.fabwatch.alerts.paging;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.page.Page;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The actions and repairs on record, and what they mean for a page. */
final class OperatorWork {
  private final Map<String, Action> actions = new HashMap<>();
  private final Map<String, Repair> recorded = new HashMap<>();
  private Inventories inventories = new Inventories(List.of());
  private @Nullable Trails trails;
  private @Nullable Repairs repairs;
  private boolean changed;

  void add(Action action) {
    actions.putIfAbsent(action.id(), action);
    trails = null;
    changed = true;
  }

  void add(Repair repair) {
    recorded.putIfAbsent(repair.id(), repair);
    repairs = null;
    changed = true;
  }

  void inventory(Inventories latest) {
    inventories = latest;
    repairs = null;
    changed = true;
  }

  /** Whether anything has come since the last call. */
  boolean takeChange() {
    boolean had = changed;
    changed = false;
    return had;
  }

  /** The first acknowledgement of any of a page's incidents since a time. */
  Optional<Action> acknowledgement(List<Incident> incidents, Instant since) {
    return incidents.stream()
        .flatMap(incident -> trail(incident).all(Action.Type.ACKNOWLEDGE).stream())
        .filter(action -> !action.time().isBefore(since))
        .min(Action.OLDEST_FIRST);
  }

  /** Whether somebody has dealt with all of an incident's errors so far. */
  boolean isDealtWith(TrackedIncidents.Watched watched) {
    return trail(watched.incident()).resolutionOf(watched.incident()).isPresent()
        || repairAfter(watched).isPresent();
  }

  /**
   * The page as resolved, if any of its incidents was resolved by hand while it fired, or all their
   * suspects were repaired.
   */
  Optional<Page> ended(Page page, List<TrackedIncidents.Watched> own, Instant now) {
    Optional<Action> byHand =
        own.stream()
            .flatMap(watched -> trail(watched.incident()).resolution().stream())
            .filter(action -> !action.time().isBefore(page.raised()))
            .min(Action.OLDEST_FIRST);
    if (byHand.isPresent()) {
      return byHand.map(
          action ->
              page.resolved(
                  now, Page.Cause.BY_HAND, said("Resolved", action.author(), action.text())));
    }
    List<Repair> ending = own.stream().flatMap(watched -> repairAfter(watched).stream()).toList();
    return ending.stream()
        .max(Repair.OLDEST_FIRST)
        .filter(last -> ending.size() == own.size())
        .map(
            last ->
                page.resolved(
                    now,
                    Page.Cause.REPAIRED,
                    said(last.component() + " was repaired", last.author(), last.text())));
  }

  Optional<Repair> failedRepair(Incident incident) {
    return repairs().notHeld(trail(incident).corrected(incident));
  }

  /** Whether an incident shows that a repair failed, of which a page has not told. */
  boolean undoesRepair(Incident incident, Page page) {
    return failedRepair(incident)
        .filter(repair -> !repair.equals(page.followUp().failedRepair()))
        .isPresent();
  }

  private Optional<Repair> repairAfter(TrackedIncidents.Watched watched) {
    Incident incident = watched.incident();
    return repairs().ending(trail(incident).corrected(incident), watched.lastEvidence());
  }

  private static String said(String what, String author, String text) {
    return what + " by " + author + (text.isEmpty() ? "." : ": " + text);
  }

  private Trail trail(Incident incident) {
    if (trails == null) {
      // The incidents topic is never rebuilt, so former ids are enough.
      trails = new Trails(actions.values(), id -> true);
    }
    return trails.of(incident);
  }

  private Repairs repairs() {
    if (repairs == null) {
      repairs = new Repairs(recorded.values(), inventories);
    }
    return repairs;
  }
}
