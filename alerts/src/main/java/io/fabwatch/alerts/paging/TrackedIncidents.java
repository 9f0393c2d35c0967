package io.fabwatch.alerts.paging;

import static java.util.Comparator.comparing;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.maintenance.Maintenance;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The incidents that may still matter to a page, and the windows that mute them. */
final class TrackedIncidents {
  /**
   * An incident's latest revision.
   *
   * @param lastEvidence no later than the revision, whatever a node's clock says
   * @param since from when it has deserved a page; otherwise, when it last changed
   */
  record Watched(Incident incident, Instant lastEvidence, Instant since) {}

  private final Map<String, Watched> incidents = new HashMap<>();
  private final Map<String, String> successorIds = new HashMap<>();
  private final Map<String, Maintenance> windows = new TreeMap<>();
  private Inventories inventories = new Inventories(List.of());

  /** By incident and window. Each answer may take a pass over the inventory. */
  private final Map<String, Map<String, Boolean>> explained = new HashMap<>();

  void put(Incident incident, Instant revised, Instant now) {
    Watched known = incidents.get(incident.id());
    Instant since =
        known != null && known.incident().page() && incident.page() ? known.since() : now;
    incidents.put(
        incident.id(),
        new Watched(incident, Collections.min(List.of(incident.end(), revised)), since));
    explained.remove(incident.id());
    incident.formerIds().forEach(former -> successorIds.put(former, incident.id()));
  }

  void remove(String id) {
    Watched gone = incidents.remove(id);
    if (gone != null) {
      gone.incident().formerIds().forEach(former -> successorIds.remove(former, id));
    }
    explained.remove(id);
  }

  void window(String id, @Nullable Maintenance window) {
    windows.compute(id, (key, old) -> window);
    explained.clear();
  }

  void inventory(Inventories latest) {
    inventories = latest;
    explained.clear();
  }

  Optional<Watched> watched(String id) {
    return Optional.ofNullable(incidents.get(id));
  }

  Optional<Incident> find(String id) {
    return watched(id).map(Watched::incident);
  }

  /** The incidents that these ids now mean. */
  List<Incident> current(List<String> ids) {
    return ids.stream()
        .flatMap(
            id ->
                find(id)
                    .or(() -> Optional.ofNullable(successorIds.get(id)).flatMap(this::find))
                    .stream())
        .toList();
  }

  /** Earliest first. */
  List<Watched> all() {
    return incidents.values().stream()
        .sorted(comparing(Watched::incident, Incident.NEWEST_FIRST.reversed()))
        .toList();
  }

  /** The incident that speaks for this one: its parent, or itself. Empty until a parent arrives. */
  Optional<Incident> speaker(Incident incident) {
    return incident.parent() == null ? Optional.of(incident) : find(incident.parent());
  }

  /** These incidents and their children, since a parent names its jobs but not their users. */
  List<Incident> withChildren(List<Incident> speakers) {
    Set<String> parents =
        speakers.stream()
            .filter(speaker -> speaker.scope() == Incident.Scope.FABRIC)
            .map(Incident::id)
            .collect(Collectors.toSet());
    if (parents.isEmpty()) {
      return speakers;
    }
    Stream<Incident> children =
        incidents.values().stream()
            .map(Watched::incident)
            .filter(child -> parents.contains(child.parent()) && !child.isHarmless());
    return Stream.concat(speakers.stream(), children).toList();
  }

  List<Incident> successors(Incident gone) {
    return all().stream()
        .map(Watched::incident)
        .filter(next -> next.parent() == null && PageDeduplication.succeeds(next, gone))
        .toList();
  }

  Optional<Maintenance> openWindow(Incident incident, Instant now) {
    return windows.values().stream()
        .filter(window -> window.isOpenAt(now) && explains(window, incident))
        .findFirst();
  }

  /** A window mutes while it is open, and for good what had died down by its end. */
  boolean isMuted(Incident incident, Instant now) {
    return windows.values().stream()
        .filter(window -> window.isOpenAt(now) || outlasted(window, incident, now))
        .anyMatch(window -> explains(window, incident));
  }

  private static boolean outlasted(Maintenance window, Incident incident, Instant now) {
    return incident.state() == Incident.State.CLOSED
        && window.start().isBefore(window.end())
        && !now.isBefore(window.end())
        && incident.end().isBefore(window.end());
  }

  private boolean explains(Maintenance window, Incident incident) {
    return explained
        .computeIfAbsent(incident.id(), id -> new HashMap<>())
        .computeIfAbsent(
            window.id(), id -> window.explains(incident, inventories.of(incident.cluster())));
  }
}
