package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.correlation.ClusterCorrelator.ClusterState;
import io.fabwatch.core.correlation.ClusterCorrelator.StoredIncident;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.ContentDigest;
import io.fabwatch.core.verdict.OutageDetector.ParentWithChildren;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Publishes one revision of a cluster's incidents. Each way of doing so returns the cluster's next
 * state.
 */
final class ClusterRevision {
  private final ClusterState before;
  private final Instant time;
  private final Table<StoredIncident> incidents;
  private final Set<String> unsent;
  private final ClusterCorrelator.Output output;

  /** {@code unsent} are the keys of the incidents that have changed since they were published. */
  ClusterRevision(
      ClusterState before,
      Instant now,
      Table<StoredIncident> incidents,
      Set<String> unsent,
      ClusterCorrelator.Output output) {
    this.unsent = unsent;
    this.before = before;
    this.incidents = incidents;
    this.output = output;
    time = Collections.max(List.of(now, before.revision().plusMillis(1)));
  }

  /** The parents stay as they were, and new incidents go out alone. */
  ClusterState publishChanges(Map<String, Incident> parentsAtHand) {
    Set<String> current = new HashSet<>(before.parents().keySet());
    current.addAll(before.formerFaults());
    publishUnsent(before.parents().keySet(), parentsAtHand, current);
    withdraw(before.superseded().stream(), before.parents().keySet());
    return new ClusterState(
        before.cluster(),
        time,
        before.parents(),
        List.of(),
        before.silentUpTo(),
        before.formerFaults());
  }

  /**
   * Publishes the parents that a search has {@code found}, if they changed, and the incidents that
   * did or moved. {@code parents} holds those parents by id.
   */
  ClusterState publishWith(
      List<ParentWithChildren> found,
      Map<String, Incident> parents,
      ParentSearch search,
      PortEventLog log) {
    Set<String> current = new HashSet<>(parents.keySet());
    List<String> candidates =
        Stream.concat(before.superseded().stream(), before.parents().keySet().stream()).toList();
    List<String> formerFaults =
        log.formerFaults(
            Stream.concat(before.formerFaults().stream(), candidates.stream()), current);
    Map<String, List<String>> inherited = log.heirs(formerFaults, current);
    inherited.values().forEach(current::addAll); // They lead there, and to no child.

    Map<String, String> digests = new TreeMap<>();
    Map<String, Incident> parentOf = new HashMap<>();
    for (ParentWithChildren outage : found) {
      Stream<String> ofChildren =
          outage.children().stream()
              .flatMap(child -> Stream.ofNullable(stored(child)))
              .flatMap(child -> child.supersededParents(current).stream());
      Incident parent =
          outage
              .parent()
              .formerly(
                  Stream.concat(
                      inherited.getOrDefault(outage.parent().id(), List.of()).stream(),
                      ofChildren));
      outage.children().forEach(child -> parentOf.put(child, parent));
      digests.put(parent.id(), ContentDigest.of(parent));
      if (isRevised(parent.id(), digests)) {
        output.incident(parent, time);
      }
    }
    for (StoredIncident searched : search.live()) {
      Incident parent = parentOf.get(searched.incident().id());
      String parentId = parent == null ? null : parent.id();
      boolean retold =
          parent != null
              && searched.incident().verdict().kind() == Verdict.Kind.HANG
              && isRevised(parent.id(), digests);
      if (searched.sent() && !retold && Objects.equals(parentId, searched.parent())) {
        continue;
      }
      StoredIncident entry = stored(searched.incident().id());
      if (entry != null) { // It may have been revised or withdrawn while the search ran.
        publishChild(entry, parentId, parent != null && parent.isRecurrence(), parent, current);
      }
    }
    publishUnsent(parents.keySet(), parents, current);
    withdraw(candidates.stream(), digests.keySet());
    return new ClusterState(
        before.cluster(), time, digests, List.of(), search.closedUpTo(), formerFaults);
  }

  /** Each keeps the parent that it had, if that is among {@code parentIds}. */
  private void publishUnsent(
      Set<String> parentIds, Map<String, Incident> parentsAtHand, Set<String> current) {
    for (String key : unsent) {
      StoredIncident entry = requireNonNull(incidents.get(key));
      if (entry.sent()) {
        continue;
      }
      if (entry.parent() != null && parentIds.contains(entry.parent())) {
        publishChild(
            entry, entry.parent(), entry.repeat(), parentsAtHand.get(entry.parent()), current);
      } else {
        publishChild(entry, null, false, null, current);
      }
    }
  }

  private @Nullable StoredIncident stored(String id) {
    return incidents.get(Keys.of(before.cluster(), id));
  }

  private boolean isRevised(String parent, Map<String, String> digests) {
    return !Objects.equals(digests.get(parent), before.parents().get(parent));
  }

  /** The parent itself is not at hand if every search since a restart was set aside. */
  private void publishChild(
      StoredIncident entry,
      @Nullable String parentId,
      boolean repeat,
      @Nullable Incident parent,
      Set<String> current) {
    Incident incident = entry.incident();
    List<String> former = entry.supersededParents(current);
    Incident published;
    if (parentId == null) {
      published = incident.formerly(Stream.concat(incident.formerIds().stream(), former.stream()));
    } else if (repeat) {
      published = incident.repeatUnder(parentId);
    } else {
      published = parent == null ? incident.under(parentId) : incident.under(parent);
    }
    output.incident(published, time);
    incidents.put(
        entry.key(),
        new StoredIncident(entry.report(), entry.arrived(), parentId, true, false, former, repeat));
  }

  /** Publishes a tombstone for each of these ids that no parent and no stored incident has. */
  private void withdraw(Stream<String> ids, Set<String> parents) {
    ids.filter(id -> !parents.contains(id) && stored(id) == null)
        .sorted()
        .distinct()
        .forEach(id -> output.superseded(new SupersededIncident(before.cluster(), id), time));
  }
}
