package io.fabwatch.history;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers the nodes of every cluster, so that a job's nodes are a few integers. A million hostlists
 * name the same few thousand nodes, so each name is looked up in the inventory only once.
 */
final class NodeNumbering {
  record Node(String cluster, String name) {}

  private final Inventories inventories;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> numbers = new HashMap<>();
  private final Map<Node, Integer> spellings = new HashMap<>();

  NodeNumbering(List<Nic> rows) {
    inventories = new Inventories(rows);
  }

  Inventories inventories() {
    return inventories;
  }

  Inventory inventory(String cluster) {
    return inventories.of(cluster);
  }

  Node node(int number) {
    return nodes.get(number);
  }

  int number(String cluster, String host) {
    return spellings.computeIfAbsent(
        new Node(cluster, host),
        spelling -> {
          String name = inventory(cluster).node(requireNonNullElse(Hosts.canonical(host), host));
          return numbers.computeIfAbsent(new Node(cluster, name), this::append);
        });
  }

  private int append(Node node) {
    nodes.add(node);
    return nodes.size() - 1;
  }

  /** The nodes of a hostlist that is known to be well formed, as every job's is. */
  NodeSet nodes(String cluster, String hostlist) {
    return NodeSet.of(Hostlist.expand(hostlist).stream().mapToInt(host -> number(cluster, host)));
  }
}
