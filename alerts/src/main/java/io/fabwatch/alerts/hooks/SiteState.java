package io.fabwatch.alerts.hooks;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.maintenance.Maintenance;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What the hooks know of a site: its recent incidents, inventory and windows, and what people have
 * done. Hooks seldom run, so the views of these are built only when they are asked for.
 */
public final class SiteState {
  /** An incident's latest revision, and when that was published. */
  record Revision(Incident incident, Instant published) {
    /** A time from the logs, but no later than the revision, whatever a node's clock says. */
    Instant believed(Instant time) {
      return time.isAfter(published) ? published : time;
    }
  }

  private final Map<String, Revision> revisions = new HashMap<>();
  private final Map<String, Maintenance> windows = new TreeMap<>();
  private final Map<String, Nic> nics = new HashMap<>();
  private final Map<String, Action> actions = new HashMap<>();
  private final Map<String, Repair> recordedRepairs = new HashMap<>();

  private @Nullable Inventories inventories;
  private @Nullable Trails trails;
  private @Nullable Repairs repairs;

  /** Takes a window, or its deletion. */
  public void window(String id, @Nullable Maintenance window) {
    windows.compute(id, (key, old) -> window);
  }

  /** Takes a row of the inventory, or its deletion. */
  public void nic(String key, @Nullable Nic row) {
    nics.compute(key, (same, old) -> row);
    inventories = null;
    repairs = null;
  }

  public void action(Action action) {
    actions.putIfAbsent(action.id(), action);
    trails = null;
  }

  public void repair(Repair repair) {
    recordedRepairs.putIfAbsent(repair.id(), repair);
    repairs = null;
  }

  void revise(String id, @Nullable Revision revision) {
    revisions.compute(id, (key, old) -> revision);
    trails = null;
  }

  void forgetBefore(Instant time) {
    revisions.values().removeIf(each -> each.believed(each.incident().end()).isBefore(time));
  }

  Optional<Revision> revision(String id) {
    return Optional.ofNullable(revisions.get(id));
  }

  /** The incident that speaks for this one: its parent, or itself. Empty until a parent arrives. */
  Optional<Incident> speaker(Incident incident) {
    String parent = incident.parent();
    return parent == null ? Optional.of(incident) : revision(parent).map(Revision::incident);
  }

  Collection<Maintenance> windows() {
    return windows.values();
  }

  Inventory inventory(Incident incident) {
    return inventories().of(incident.cluster());
  }

  Trail trail(Incident incident) {
    if (trails == null) {
      List<Incident> known = revisions.values().stream().map(Revision::incident).toList();
      trails = new Trails(actions.values(), known);
    }
    return trails.of(incident);
  }

  Repairs repairs() {
    if (repairs == null) {
      repairs = new Repairs(recordedRepairs.values(), inventories());
    }
    return repairs;
  }

  private Inventories inventories() {
    if (inventories == null) {
      inventories = new Inventories(nics.values());
    }
    return inventories;
  }
}
