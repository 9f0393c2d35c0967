package io.fabwatch.core.inventory;

import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.event.Event;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The inventory of every cluster. Immutable. */
public final class Inventories {
  private final Map<String, Inventory> byCluster = new TreeMap<>();
  private final List<Nic> rows;

  /** Of rows with the same key, the last counts, as on the compacted topic. */
  public Inventories(Collection<Nic> rows) {
    Map<String, Nic> latest = new HashMap<>();
    rows.forEach(row -> latest.put(row.key(), row));
    this.rows = latest.values().stream().filter(row -> !row.isCabling()).toList();
    latest.values().stream()
        .collect(groupingBy(Nic::cluster))
        .forEach((cluster, own) -> byCluster.put(cluster, new Inventory(own)));
  }

  public Inventory of(String cluster) {
    return byCluster.getOrDefault(cluster, Inventory.EMPTY);
  }

  /** The rows that describe nodes. */
  public Set<String> clusters() {
    return Collections.unmodifiableSet(byCluster.keySet());
  }

  public List<Nic> rows() {
    return rows;
  }

  /** The first cluster that knows a host. */
  public Optional<String> clusterOf(String host) {
    return byCluster.keySet().stream()
        .filter(cluster -> of(cluster).nodes().contains(of(cluster).node(host)))
        .findFirst();
  }

  public Event enrich(Event event) {
    return of(event.cluster()).enrich(event);
  }
}
