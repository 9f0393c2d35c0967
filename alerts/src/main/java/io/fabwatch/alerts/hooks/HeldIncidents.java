package io.fabwatch.alerts.hooks;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Incidents that wait for their verdict to stand for a while, in the order in which they came. */
final class HeldIncidents {
  private record Blame(Verdict.Kind kind, List<String> suspects, @Nullable String parent) {}

  private record Held(Blame blame, Instant since) {}

  private final Duration hold;
  private final Map<String, Held> held = new LinkedHashMap<>();

  HeldIncidents(Duration hold) {
    this.hold = hold;
  }

  /** A revision that blames something else starts the wait again. */
  void add(Incident incident, Instant now) {
    Blame blame =
        new Blame(incident.verdict().kind(), incident.verdict().suspects(), incident.parent());
    Held known = held.get(incident.id());
    if (known == null || !known.blame().equals(blame)) {
      held.remove(incident.id());
      held.put(incident.id(), new Held(blame, now));
    }
  }

  void remove(String id) {
    held.remove(id);
  }

  /** The id of the one that has waited longest, if that is long enough. It stays until removed. */
  Optional<String> due(Instant now) {
    return held.entrySet().stream()
        .findFirst()
        .filter(first -> !now.isBefore(first.getValue().since().plus(hold)))
        .map(Map.Entry::getKey);
  }
}
