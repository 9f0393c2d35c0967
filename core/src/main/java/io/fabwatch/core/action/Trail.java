package io.fabwatch.core.action;

import io.fabwatch.core.incident.Incident;
import java.util.List;
import java.util.Optional;

/** The actions on one incident, oldest first. */
public record Trail(List<Action> actions) {
  public static final Trail EMPTY = new Trail(List.of());

  public Trail {
    actions = actions.stream().distinct().sorted(Action.OLDEST_FIRST).toList();
  }

  /** The first one, which is what the time to acknowledge counts. */
  public Optional<Action> acknowledgement() {
    return all(Action.Type.ACKNOWLEDGE).stream().findFirst();
  }

  /** The latest time that it was resolved by hand. */
  public Optional<Action> resolution() {
    return latest(Action.Type.RESOLVE);
  }

  /** That resolution, unless the incident has had errors since. */
  public Optional<Action> resolutionOf(Incident incident) {
    // Under a node's clock that runs ahead, errors from before it would seem later.
    return resolution()
        .filter(
            action ->
                !incident.end().isAfter(action.time())
                    || !incident.end().isAfter(action.incident().end()));
  }

  /** The incident with its correction, if it has one, in place of its verdict. */
  public Incident corrected(Incident incident) {
    return correction().map(correction -> correction.appliedTo(incident, null)).orElse(incident);
  }

  /** The latest correction stands. */
  public Optional<Correction> correction() {
    return latest(Action.Type.CORRECT).map(Action::correction);
  }

  public Optional<Action> latest(Action.Type type) {
    return all(type).stream().reduce((earlier, later) -> later);
  }

  public List<Action> all(Action.Type type) {
    return actions.stream().filter(action -> action.type() == type).toList();
  }
}
