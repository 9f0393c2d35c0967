package io.fabwatch.console.action;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.InventoryParts;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.sinkelastic.query.PartQueries;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds the names that operators type to the parts that exist, so that a typo is refused. */
record KnownParts(Inventories inventories, PartQueries stored, Instant now) {
  /** A part, as verdicts spell it. */
  record Part(String cluster, String name) {}

  /** The one part with this name; throws {@link InvalidField}. */
  Part component(@Nullable String cluster, String name) throws IOException {
    NavigableMap<String, String> found = new TreeMap<>();
    for (Verdict.Suspects sort : InventoryParts.SORTS) {
      byCluster(sort, name).forEach(found::putIfAbsent);
    }
    String quoted = InvalidField.quoted(name);
    if (found.isEmpty()) {
      throw new InvalidField(
          "component", "names " + quoted + ", which is no known node, switch or end of a cable");
    }
    String places = String.join(" and ", found.keySet());
    if (cluster == null && found.size() > 1) {
      throw new InvalidField("cluster", "is missing, and " + places + " each have " + quoted);
    }
    String chosen = requireNonNullElse(cluster, found.firstKey());
    String spelled = found.get(chosen);
    if (spelled == null) {
      throw new InvalidField(
          "cluster",
          "names " + InvalidField.quoted(chosen) + ", but " + quoted + " is in " + places);
    }
    return new Part(chosen, spelled);
  }

  /** A correction with its suspects as a verdict would name them; throws {@link InvalidField}. */
  Correction spelled(String cluster, Correction correction) throws IOException {
    Verdict.Suspects sort = correction.kind().suspects();
    if (!InventoryParts.SORTS.contains(sort)) {
      return correction;
    }
    InventoryParts parts = new InventoryParts(inventories.of(cluster), now);
    List<String> suspects = new ArrayList<>();
    for (String name : correction.suspects()) {
      String spelled = suspect(cluster, parts, sort, name);
      suspects.addAll(
          sort == Verdict.Suspects.LINK_ENDS ? parts.bothEnds(spelled) : List.of(spelled));
    }
    return new Correction(correction.kind(), suspects.stream().distinct().toList());
  }

  /** An operator may know of a switch that fabwatch has never heard of, if it was told of none. */
  private String suspect(String cluster, InventoryParts parts, Verdict.Suspects sort, String name)
      throws IOException {
    Optional<String> listed = parts.spelled(sort, name);
    if (listed.isPresent()) {
      return listed.get();
    }
    String plain = plain(sort, name);
    if (plain != null
        && (!parts.lists(sort) || stored.clustersWith(sort, plain).contains(cluster))) {
      return plain;
    }
    String noun =
        sort == Verdict.Suspects.HOSTS
            ? "node"
            : sort == Verdict.Suspects.SWITCHES ? "switch" : "SWITCH:PORT or HOST:DEVICE";
    throw new InvalidField(
        "suspects",
        "names "
            + InvalidField.quoted(name)
            + ", which is no known "
            + noun
            + " in cluster "
            + cluster);
  }

  private Map<String, String> byCluster(Verdict.Suspects sort, String name) throws IOException {
    Map<String, String> found = new TreeMap<>();
    for (String cluster : inventories.clusters()) {
      new InventoryParts(inventories.of(cluster), now)
          .spelled(sort, name)
          .ifPresent(spelled -> found.put(cluster, spelled));
    }
    String plain = plain(sort, name);
    if (plain != null) {
      stored.clustersWith(sort, plain).forEach(cluster -> found.putIfAbsent(cluster, plain));
    }
    return found;
  }

  /** Null if no part of the sort could have the name. */
  private static @Nullable String plain(Verdict.Suspects sort, String name) {
    return switch (sort) {
      case HOSTS -> Hosts.canonical(name);
      case LINK_ENDS -> Port.parse(name).map(Port::toString).orElse(null);
      case SWITCHES, NONE, ATTRIBUTES -> name;
    };
  }
}
