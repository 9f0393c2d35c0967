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
import java.util.stream.IntStream;

/**
 * Numbers the nodes of every cluster, so that a job's nodes are a few integers. A million hostlists
 * name the same few thousand nodes, so each name is spelt out and looked up only once.
 */
final class NodeNumbering {
  record Node(String cluster, String name) {}

  private static final int BLOCK = 1024;

  /** The names that one stem makes with a thousand or so numbers of one width. */
  private record Block(String cluster, String stem, int width, long index) {}

  private final Inventories inventories;
  private final List<Node> nodes = new ArrayList<>();
  private final Map<Node, Integer> numbers = new HashMap<>();
  private final Map<Node, Integer> spellings = new HashMap<>();
  private final Map<Block, int[]> blocks = new HashMap<>();
  private final NodeSet.Collector found = new NodeSet.Collector();

  NodeNumbering(List<Nic> rows) {
    inventories = new Inventories(rows);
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
    int open = hostlist.indexOf('[');
    if (open <= 0 || hostlist.lastIndexOf(',', open) >= 0 || !isRanges(hostlist, open)) {
      Hostlist.expand(hostlist).forEach(host -> found.add(number(cluster, host)));
      return found.take();
    }
    String stem = hostlist.substring(0, open).stripLeading();
    for (int from = open + 1, to; from < hostlist.length(); from = to + 1) {
      int dash = afterDigits(hostlist, from);
      to = hostlist.charAt(dash) == '-' ? afterDigits(hostlist, dash + 1) : dash;
      long first = decimal(hostlist, from, dash);
      addRange(
          cluster, stem, dash - from, first, to == dash ? first : decimal(hostlist, dash + 1, to));
    }
    return found.take();
  }

  /** Whether plain ranges in one bracket are all that follows {@code open}. */
  private static boolean isRanges(String hostlist, int open) {
    int at = afterDigits(hostlist, open + 1);
    while (hostlist.charAt(at) == ',' || hostlist.charAt(at) == '-') {
      at = afterDigits(hostlist, at + 1);
    }
    return at == hostlist.length() - 1;
  }

  private static int afterDigits(String hostlist, int from) {
    int at = from;
    while (hostlist.charAt(at) >= '0' && hostlist.charAt(at) <= '9') {
      at++;
    }
    return at;
  }

  private static long decimal(String hostlist, int from, int to) {
    long number = 0;
    for (int at = from; at < to; at++) {
      number = number * 10 + hostlist.charAt(at) - '0';
    }
    return number;
  }

  private void addRange(String cluster, String stem, int width, long first, long last) {
    for (long n = first; n <= last; ) {
      int[] known =
          blocks.computeIfAbsent(
              new Block(cluster, stem, width, n / BLOCK),
              block -> IntStream.generate(() -> -1).limit(BLOCK).toArray());
      for (int at = (int) (n % BLOCK); at < BLOCK && n <= last; at++, n++) {
        if (known[at] < 0) {
          known[at] = number(cluster, stem + Hostlist.padded(n, width));
        }
        found.add(known[at]);
      }
    }
  }
}
