package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.state.Keys;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the comparisons that an inventory invites. */
public final class Upgrades {
  private static final int MOST = 20;

  private Upgrades() {}

  /**
   * Each change of an attribute from one period of a NIC to the next, the most widespread first.
   */
  public static List<ComparisonRequest> in(List<Nic> rows) {
    Map<String, Nic> previous = new HashMap<>();
    Map<ComparisonRequest, Integer> nics = new LinkedHashMap<>();
    for (Nic row :
        rows.stream()
            .sorted(
                comparing((Nic nic) -> requireNonNullElse(nic.validFrom(), Instant.MIN))
                    .thenComparing(Nic::key))
            .toList()) {
      Nic before =
          previous.put(
              Keys.of(row.cluster(), row.node(), row.source(), row.device() + "/" + row.ordinal()),
              row);
      JobSelection cluster =
          new JobSelection(row.cluster(), List.of(), List.of(), List.of(), List.of(), null, null);
      new TreeMap<String, String>(before == null ? Map.of() : before.attributes())
          .forEach(
              (attribute, old) -> {
                String now = row.attributes().getOrDefault(attribute, old);
                if (!now.equals(old)) {
                  nics.merge(
                      new ComparisonRequest(attribute, old, now, null, cluster), 1, Integer::sum);
                }
              });
    }
    return nics.entrySet().stream()
        .sorted(Map.Entry.<ComparisonRequest, Integer>comparingByValue().reversed())
        .limit(MOST)
        .map(Map.Entry::getKey)
        .toList();
  }
}
