package io.fabwatch.console.web;

import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.InventoryParts;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Holds a window's names to what exists, since one that matches nothing mutes nothing. */
record WindowCheck(ConsoleQueries queries, Signatures signatures, Instant now) {

  /** A switch's name as the inventory spells it, and otherwise as it is. */
  List<String> spelledSwitches(@Nullable String cluster, List<String> names) throws IOException {
    List<InventoryParts> parts = parts(cluster);
    return names.stream()
        .map(name -> spelled(parts, Verdict.Suspects.SWITCHES, name).orElse(name))
        .toList();
  }

  List<String> spelledSignatures(List<String> names) {
    return names.stream()
        .map(name -> signatures.find(name).map(Signatures.Entry::name).orElse(name))
        .toList();
  }

  /** The reasons to think that a window will not do what its author wants. */
  List<InvalidField> doubts(Maintenance window) throws IOException {
    List<InvalidField> doubts = new ArrayList<>();
    if (!window.end().isAfter(now)) {
      doubts.add(
          new InvalidField(
              "start",
              "is so early that the window is already over; it mutes nothing, and only keeps that time out of the history reports"));
    }
    String cluster = window.cluster();
    if (cluster != null && !queries.clusters().has(cluster, now)) {
      doubts.add(unknown("cluster", List.of(cluster), "of which nothing is stored"));
      return doubts;
    }
    List<InventoryParts> parts = parts(cluster);
    List<String> switches = new ArrayList<>();
    for (String name : window.switches()) {
      if (spelled(parts, Verdict.Suspects.SWITCHES, name).isEmpty()
          && queries.parts().clustersWith(Verdict.Suspects.SWITCHES, name).stream()
              .noneMatch(window::isFor)) {
        switches.add(name);
      }
    }
    List<String> codes = new ArrayList<>();
    for (String name : window.signatures()) {
      if (signatures.find(name).isEmpty()
          && queries
                  .events()
                  .list(SearchFilter.ANY.withSignature(name), EventQueries.Traits.ANY, null, 0)
                  .total()
              == 0) {
        codes.add(name);
      }
    }
    BiConsumer<String, List<String>> doubt =
        (field, names) -> {
          if (!names.isEmpty()) {
            doubts.add(
                unknown(
                    field,
                    names,
                    field.equals("signatures")
                        ? "which no rule or stored event has"
                        : "which the inventory does not have"));
          }
        };
    doubt.accept("hosts", unlisted(parts, Verdict.Suspects.HOSTS, Hostlist.expand(window.hosts())));
    doubt.accept("switches", switches);
    doubt.accept("links", unlisted(parts, Verdict.Suspects.LINK_ENDS, window.links()));
    doubt.accept("signatures", codes);
    return doubts;
  }

  private List<InventoryParts> parts(@Nullable String cluster) throws IOException {
    Inventories inventories = queries.inventory().current();
    return inventories.clusters().stream()
        .filter(name -> cluster == null || cluster.equals(name))
        .map(name -> new InventoryParts(inventories.of(name), now))
        .toList();
  }

  /** None, if no inventory lists that sort of part. */
  private static List<String> unlisted(
      List<InventoryParts> parts, Verdict.Suspects sort, List<String> names) {
    return names.isEmpty() || parts.stream().noneMatch(each -> each.lists(sort))
        ? List.of()
        : names.stream().filter(name -> spelled(parts, sort, name).isEmpty()).toList();
  }

  private static Optional<String> spelled(
      List<InventoryParts> parts, Verdict.Suspects sort, String name) {
    return parts.stream().flatMap(each -> each.spelled(sort, name).stream()).findFirst();
  }

  private static InvalidField unknown(String field, List<String> names, String why) {
    return new InvalidField(
        field,
        "names "
            + InvalidField.quoted(names.get(0))
            + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "")
            + ", "
            + why);
  }
}
