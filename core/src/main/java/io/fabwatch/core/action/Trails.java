package io.fabwatch.core.action;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.incident.Incident;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gives each incident its actions, under whichever id they were taken. Immutable. */
public final class Trails {
  public static final Trails NONE = new Trails(List.of(), id -> true);

  private final Map<String, List<Action>> byId;
  private final Map<String, List<Action>> bySubject;
  private final Predicate<String> exists;

  /**
   * @param exists whether an id still leads to an incident. If it does not, its actions go to the
   *     incident that resembles theirs
   */
  public Trails(Collection<Action> actions, Predicate<String> exists) {
    byId = actions.stream().collect(groupingBy(action -> action.incident().id()));
    bySubject = actions.stream().collect(groupingBy(action -> action.incident().subject()));
    this.exists = exists;
  }

  /** The trails of these incidents, which are all that exist. */
  public Trails(Collection<Action> actions, Collection<Incident> incidents) {
    this(actions, incidents.stream().flatMap(Trails::ids).collect(toSet())::contains);
  }

  /** Every id that an incident has had. */
  private static Stream<String> ids(Incident incident) {
    return Stream.concat(Stream.of(incident.id()), incident.formerIds().stream());
  }

  public Trail of(Incident incident) {
    if (byId.isEmpty()) {
      return Trail.EMPTY;
    }
    Stream<Action> named = ids(incident).flatMap(id -> byId.getOrDefault(id, List.of()).stream());
    Stream<Action> adopted =
        bySubject.getOrDefault(Action.Target.subjectOf(incident), List.of()).stream()
            .filter(action -> action.incident().resembles(incident))
            .filter(action -> ids(incident).noneMatch(action.incident().id()::equals))
            .filter(action -> !exists.test(action.incident().id()));
    return new Trail(Stream.concat(named, adopted).toList());
  }

  /**
   * The incidents as history counts them, with corrections in place of verdicts. A corrected child
   * leaves its parent. A corrected parent corrects its other children, and is left out if its new
   * verdict is none that a parent can have.
   */
  public List<Incident> corrected(List<Incident> incidents) {
    Map<String, Correction> corrections = new HashMap<>();
    for (Incident incident : incidents) {
      of(incident)
          .correction()
          .filter(
              correction ->
                  incident.alone().parent() != null || !correction.agreesWith(incident.verdict()))
          .ifPresent(correction -> corrections.put(incident.id(), correction));
    }
    if (corrections.isEmpty()) {
      return incidents;
    }
    Set<String> parents = new HashSet<>();
    incidents.forEach(incident -> parents.add(incident.parent()));
    return incidents.stream()
        .flatMap(incident -> corrected(incident, corrections, parents).stream())
        .toList();
  }

  private static Optional<Incident> corrected(
      Incident incident, Map<String, Correction> corrections, Set<String> parents) {
    Correction own = corrections.get(incident.id());
    if (own != null) {
      return parents.contains(incident.id()) && !own.kind().isParent()
          ? Optional.empty()
          : Optional.of(own.appliedTo(incident, null));
    }
    Correction inherited = corrections.get(incident.parent());
    return Optional.of(
        inherited == null
            ? incident
            : inherited.appliedTo(
                incident, inherited.kind().isParent() ? incident.alone().parent() : null));
  }
}
