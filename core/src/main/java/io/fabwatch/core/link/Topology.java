package io.fabwatch.core.link;

import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which links and switches lie between nodes. Routes are not known, so any shortest path counts. It
 * remembers its answers, and is for one thread.
 */
public final class Topology {

  private static final int UNREACHABLE = Integer.MAX_VALUE;
  private static final int MOST_SEARCHES_KEPT = 256;

  private record InPeriod(String name, Instant periodStart) {}

  private final Inventory inventory;
  private final Map<InPeriod, List<Link>> links = new HashMap<>();
  private final Map<InPeriod, Map<String, Integer>> distances = new HashMap<>();

  public Topology(Inventory inventory) {
    this.inventory = inventory;
  }

  public Inventory inventory() {
    return inventory;
  }

  List<Link> links(String switchOrNode, Instant time) {
    return links.computeIfAbsent(
        inPeriod(switchOrNode, time), key -> inventory.cabling().links(switchOrNode, time));
  }

  /** A switch's links to other switches. */
  List<Link> trunks(String name, Instant time) {
    return links(name, time).stream().filter(link -> !link.toNode()).toList();
  }

  /** The switches at the far ends of a switch's links. */
  List<String> neighbours(String name, Instant time) {
    return trunks(name, time).stream().map(link -> farSwitch(link, name)).distinct().toList();
  }

  static String farSwitch(Link trunk, String near) {
    return trunk.first().owner().equals(near) ? trunk.second().owner() : trunk.first().owner();
  }

  /** Whether some of the nodes are nearer to one end of a link, and some to the other. */
  public boolean lieOnBothSides(Collection<String> nodes, Link trunk, Instant time) {
    Map<String, Integer> fromFirst = distancesFrom(trunk.first().owner(), time);
    Map<String, Integer> fromSecond = distancesFrom(trunk.second().owner(), time);
    Set<Integer> sides = new HashSet<>();
    for (Set<String> leaves : attachments(nodes, time)) {
      sides.add(Integer.compare(nearest(leaves, fromFirst), nearest(leaves, fromSecond)));
    }
    return sides.contains(-1) && sides.contains(1);
  }

  /** Whether a node is cabled to the switch, or two nodes reach it through different neighbours. */
  public boolean mayCross(Collection<String> nodes, String name, Instant time) {
    Set<Set<String>> attachments = attachments(nodes, time);
    if (attachments.stream().anyMatch(leaves -> leaves.contains(name))) {
      return true;
    }
    Map<String, Integer> hops = distancesFrom(name, time);
    return attachments.stream()
            .map(leaves -> lastHops(leaves, hops, time))
            .filter(last -> !last.isEmpty())
            .distinct()
            .count()
        > 1;
  }

  /** The switches just before the origin of {@code hops}, on the shortest paths from the leaves. */
  private Set<String> lastHops(Set<String> leaves, Map<String, Integer> hops, Instant time) {
    int nearest = nearest(leaves, hops);
    if (nearest == UNREACHABLE) {
      return Set.of();
    }
    Set<String> level = at(nearest, leaves, hops);
    for (int distance = nearest - 1; distance > 0; distance--) {
      level =
          at(distance, level.stream().flatMap(n -> neighbours(n, time).stream()).toList(), hops);
    }
    return level;
  }

  private static Set<String> at(int distance, Collection<String> some, Map<String, Integer> hops) {
    return some.stream()
        .filter(name -> hops.getOrDefault(name, UNREACHABLE) == distance)
        .collect(Collectors.toSet());
  }

  /** The different sets of switches that the nodes are cabled to. */
  private Set<Set<String>> attachments(Collection<String> nodes, Instant time) {
    return nodes.stream().map(node -> inventory.switches(node, time)).collect(Collectors.toSet());
  }

  private static int nearest(Set<String> leaves, Map<String, Integer> hops) {
    return leaves.stream()
        .mapToInt(leaf -> hops.getOrDefault(leaf, UNREACHABLE))
        .min()
        .orElse(UNREACHABLE);
  }

  private Map<String, Integer> distancesFrom(String origin, Instant time) {
    if (distances.size() >= MOST_SEARCHES_KEPT) {
      distances.clear();
    }
    return distances.computeIfAbsent(inPeriod(origin, time), key -> search(origin, time));
  }

  private Map<String, Integer> search(String origin, Instant time) {
    Map<String, Integer> hops = new HashMap<>(Map.of(origin, 0));
    Deque<String> queue = new ArrayDeque<>(List.of(origin));
    while (!queue.isEmpty()) {
      String name = queue.remove();
      int next = hops.getOrDefault(name, 0) + 1;
      for (String neighbour : neighbours(name, time)) {
        if (hops.putIfAbsent(neighbour, next) == null) {
          queue.add(neighbour);
        }
      }
    }
    return hops;
  }

  private InPeriod inPeriod(String name, Instant time) {
    return new InPeriod(name, inventory.cabling().periodStart(time));
  }
}
