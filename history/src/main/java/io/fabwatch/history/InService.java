package io.fabwatch.history;

import static java.util.Comparator.comparing;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.node.Hostlist;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The nodes that have one value of an attribute.
 *
 * @param nodes a hostlist
 */
public record InService(
    String cluster, String attribute, String value, int nodeCount, String nodes) {
  static final List<String> VERSIONS = List.of("shs", "nic_firmware", "driver", "libfabric");

  /** Of {@code attribute} and the usual versions. A node whose NICs differ is under each value. */
  static List<InService> at(
      Instant time, String attribute, List<Nic> rows, NodeNumbering numbering) {
    List<String> names = Stream.concat(Stream.of(attribute), VERSIONS.stream()).distinct().toList();
    Map<List<String>, Set<String>> holders = new HashMap<>();
    for (Nic row : rows) {
      String node = numbering.node(numbering.number(row.cluster(), row.node())).name();
      numbering
          .inventory(row.cluster())
          .attributes(node, row.device(), time)
          .forEach(
              (name, value) -> {
                if (names.contains(name)) {
                  holders
                      .computeIfAbsent(List.of(row.cluster(), name, value), key -> new HashSet<>())
                      .add(node);
                }
              });
    }
    List<InService> found = new ArrayList<>();
    holders.forEach(
        (key, nodes) ->
            found.add(
                new InService(
                    key.get(0), key.get(1), key.get(2), nodes.size(), Hostlist.compress(nodes))));
    found.sort(
        comparing(InService::cluster)
            .thenComparing(each -> names.indexOf(each.attribute()))
            .thenComparing(InService::value));
    return found;
  }
}
