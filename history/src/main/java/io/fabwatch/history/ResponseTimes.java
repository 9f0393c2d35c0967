package io.fabwatch.history;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;

/**
 * How long operators took to acknowledge incidents and to repair parts.
 *
 * @param published the incidents as on-call saw them
 * @param counted the same with their corrections, which say what needed repair
 */
record ResponseTimes(
    List<Incident> published,
    List<Incident> counted,
    Trails trails,
    Repairs repairs,
    MaintenanceExclusions windows) {

  /** Of the incidents that deserved a page. */
  Delays toAcknowledge(Predicate<Incident> wanted) {
    List<Duration> done = new ArrayList<>();
    int waiting = 0;
    for (Incident incident : paging(published, wanted)) {
      Optional<Action> acknowledgement = trails.of(incident).acknowledgement();
      acknowledgement.ifPresent(action -> done.add(since(incident, action.time())));
      waiting += acknowledgement.isEmpty() ? 1 : 0;
    }
    return new Delays(done, waiting);
  }

  /** A part that failed many times before its repair counts once, from its first failure. */
  Delays toRepair(Predicate<Incident> wanted) {
    Map<Repair, Duration> done = new HashMap<>();
    Set<List<String>> waiting = new HashSet<>();
    for (Incident incident : paging(counted, wanted)) {
      Verdict verdict = incident.verdict();
      if (verdict.kind().blamesEquipment() && !verdict.suspects().isEmpty()) {
        repairs
            .ending(incident)
            .ifPresentOrElse(
                repair ->
                    done.merge(
                        repair,
                        since(incident, repair.time()),
                        BinaryOperator.maxBy(Comparator.naturalOrder())),
                () ->
                    waiting.add(List.of(incident.cluster(), String.join(",", verdict.suspects()))));
      }
    }
    return new Delays(List.copyOf(done.values()), waiting.size());
  }

  private List<Incident> paging(List<Incident> incidents, Predicate<Incident> wanted) {
    return incidents.stream()
        .filter(Incident::page)
        .filter(wanted)
        .filter(incident -> !windows.explain(incident))
        .toList();
  }

  /** A node's clock can be ahead of the console's. */
  private static Duration since(Incident incident, Instant time) {
    return time.isBefore(incident.start())
        ? Duration.ZERO
        : Duration.between(incident.start(), time);
  }
}
