package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.inventory.Inventory;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the failing nodes of a fabric-wide incident have in common that the machine at large lacks.
 */
final class SharedAttributes {
  private static final Duration RECENT = Duration.ofHours(24);

  private SharedAttributes() {}

  /** A group by its name, and any other attribute as {@code attribute=value}. */
  static List<String> of(
      Set<String> failing, Instant time, Inventory inventory, Thresholds thresholds) {
    List<String> known = failing.stream().filter(inventory.nodes()::contains).toList();
    if (known.size() < thresholds.cohortNodes()) {
      return List.of();
    }
    Map<Map.Entry<String, String>, Integer> among = count(known, time, inventory);
    Map<Map.Entry<String, String>, Integer> earlier = count(known, time.minus(RECENT), inventory);
    Map<Map.Entry<String, String>, Integer> machine = count(inventory.nodes(), time, inventory);
    List<String> suspects = new ArrayList<>();
    among.forEach(
        (value, hits) -> {
          if (hits < thresholds.cohortShare() * known.size()) {
            return;
          }
          double odds =
              Significance.ofConcentration(
                  inventory.nodes().size(), machine.getOrDefault(value, hits), known.size(), hits);
          // A rollout to every node singles none out, but it is new.
          boolean rolledOut =
              earlier.getOrDefault(value, 0) * 2 < hits
                  && earlier.keySet().stream().anyMatch(old -> old.getKey().equals(value.getKey()));
          if (rolledOut || odds * machine.size() < thresholds.significance()) {
            suspects.add(
                value.getKey().equals("group")
                    ? value.getValue()
                    : value.getKey() + "=" + value.getValue());
          }
        });
    Collections.sort(suspects);
    return suspects;
  }

  private static Map<Map.Entry<String, String>, Integer> count(
      Collection<String> nodes, Instant time, Inventory inventory) {
    Map<Map.Entry<String, String>, Integer> counts = new HashMap<>();
    for (String node : nodes) {
      inventory
          .attributes(node, null, time)
          .forEach(
              (attribute, value) -> {
                if (!Significance.IDENTIFIERS.contains(attribute)) {
                  counts.merge(Map.entry(attribute, value), 1, Integer::sum);
                }
              });
    }
    return counts;
  }
}
