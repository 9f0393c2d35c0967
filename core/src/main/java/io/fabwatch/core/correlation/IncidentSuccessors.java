package io.fabwatch.core.correlation;

import io.fabwatch.core.correlation.ClusterCorrelator.StoredIncident;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the incident that took over a superseded one's evidence, and passes the old id on to it.
 * The two can come from different tasks, in either order, so a superseded incident waits in the
 * table.
 */
final class IncidentSuccessors {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  /** No cluster has this name, so the rows that wait are apart from all others. */
  private static final String WAITING = Keys.of("");

  private final Table<StoredIncident> incidents;

  IncidentSuccessors(Table<StoredIncident> incidents) {
    this.incidents = incidents;
  }

  void await(StoredIncident gone, Instant now) {
    incidents.put(WAITING + gone.key(), gone.revisedTo(gone.report(), now));
  }

  void expire(Instant now) {
    incidents.removeIf(WAITING, gone -> gone.arrived().plus(LONGEST_WAIT).isBefore(now));
  }

  /** Those of the cluster's incidents that succeed another, with the ids that they inherit. */
  List<StoredIncident> inherit(String cluster) {
    List<StoredIncident> waiting = incidents.values(WAITING + Keys.of(cluster));
    if (waiting.isEmpty()) {
      return List.of();
    }
    List<StoredIncident> live =
        candidates(cluster, waiting.stream().map(StoredIncident::incident).toList());
    Set<String> wanted =
        waiting.stream().flatMap(gone -> traits(gone.incident())).collect(Collectors.toSet());
    Map<String, List<Incident>> byTrait = new HashMap<>();
    for (StoredIncident entry : live) {
      traits(entry.incident())
          .filter(wanted::contains)
          .forEach(
              trait ->
                  byTrait.computeIfAbsent(trait, key -> new ArrayList<>()).add(entry.incident()));
    }
    Map<String, List<StoredIncident>> bySuccessor = new HashMap<>();
    for (StoredIncident gone : waiting) {
      successor(gone.incident(), byTrait)
          .ifPresent(
              next -> {
                bySuccessor.computeIfAbsent(next.id(), id -> new ArrayList<>()).add(gone);
                incidents.remove(WAITING + gone.key());
              });
    }
    return live.stream()
        .flatMap(
            entry ->
                Stream.ofNullable(bySuccessor.get(entry.incident().id())).map(entry::succeeding))
        .toList();
  }

  /** A successor has the time or the job of what it replaces, and traits are costly to list. */
  private List<StoredIncident> candidates(String cluster, List<Incident> gone) {
    Instant from = Collections.min(gone.stream().map(Incident::start).toList());
    Instant to = Collections.max(gone.stream().map(Incident::end).toList());
    Set<List<String>> jobs =
        gone.stream().map(Incident::jobs).filter(ids -> !ids.isEmpty()).collect(Collectors.toSet());
    return incidents.values(Keys.of(cluster)).stream()
        .filter(entry -> !entry.settled())
        .filter(
            entry ->
                !(entry.incident().start().isAfter(to) || entry.incident().end().isBefore(from))
                    || jobs.contains(entry.incident().jobs()))
        .toList();
  }

  private static Optional<Incident> successor(Incident gone, Map<String, List<Incident>> byTrait) {
    List<Incident> alike =
        traits(gone).flatMap(trait -> byTrait.getOrDefault(trait, List.of()).stream()).toList();
    return alike.stream()
        .filter(next -> next.isNear(gone, Duration.ZERO))
        .findFirst()
        .or(() -> alike.stream().filter(next -> isRedated(next, gone)).findFirst());
  }

  /** The same lines of the same job, at another time. */
  private static boolean isRedated(Incident next, Incident gone) {
    return !gone.jobs().isEmpty()
        && next.jobs().equals(gone.jobs())
        && next.nodes().equals(gone.nodes())
        && next.signatures().equals(gone.signatures());
  }

  /** What a successor may have in common with an incident, the surest first. */
  private static Stream<String> traits(Incident incident) {
    return Stream.of(
            incident.jobs().stream().map(job -> Keys.of("job", job)),
            Hostlist.expand(incident.nodes()).stream().map(node -> Keys.of("node", node)),
            incident.verdict().evidence().stream()
                .map(line -> Keys.of("line", String.valueOf(line.file()), line.message())))
        .flatMap(traits -> traits);
  }
}
