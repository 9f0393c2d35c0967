package io.fabwatch.core.status;

import static java.util.Comparator.comparingInt;

import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every switch of one cluster at one time, with its place in the fabric. Immutable. */
public final class FabricLayout {
  /**
   * A switch, and what is plugged into it.
   *
   * @param level 0 for a leaf, and otherwise how many links it is from the nearest leaf
   * @param group the one that its nodes' NICs are in; empty if there is none
   * @param nodes all that are on it, also where no cabling says on which port
   */
  public record Switch(
      String name, int level, String group, List<Link> links, List<String> nodes) {}

  private static final Pattern DIGITS = Pattern.compile("\\d+");

  private final Map<String, Switch> switches = new LinkedHashMap<>();

  public FabricLayout(Inventory inventory, Instant time) {
    Cabling cabling = inventory.cabling();
    Map<String, List<Link>> links = new HashMap<>();
    cabling.switches(time).forEach(name -> links.put(name, cabling.links(name, time)));
    Map<String, Set<String>> nodes = new HashMap<>();
    Map<String, Set<String>> groups = new HashMap<>();
    links.forEach(
        (name, own) ->
            own.stream()
                .filter(Link::toNode)
                .forEach(link -> add(nodes, name, link.second().owner())));
    for (String node : inventory.nodes()) {
      for (Map<String, String> nic : inventory.nics(node, time).values()) {
        String leaf = nic.get("switch");
        if (leaf != null) {
          String name = cabling.switchNamed(leaf).orElse(leaf);
          add(groups, name, nic.getOrDefault("group", ""));
          if (!links.containsKey(name) && !cabling.isSwitch(name)) {
            add(nodes, name, node);
          }
        }
      }
    }
    Map<String, Integer> levels = levels(nodes.keySet(), links);
    Stream.concat(links.keySet().stream(), nodes.keySet().stream())
        .distinct()
        .map(
            name -> {
              Set<String> group = groups.getOrDefault(name, Set.of());
              return new Switch(
                  name,
                  levels.getOrDefault(name, 1),
                  group.size() == 1 ? group.iterator().next() : "",
                  links.getOrDefault(name, List.of()),
                  List.copyOf(nodes.getOrDefault(name, Set.of())));
            })
        .sorted(
            comparingInt((Switch each) -> -each.level())
                .thenComparing(each -> padded(each.group()))
                .thenComparing(each -> padded(each.name())))
        .forEach(each -> switches.put(each.name(), each));
  }

  /** From the top of the fabric down to its leaves. */
  public List<Switch> switches() {
    return List.copyOf(switches.values());
  }

  public Optional<Switch> find(String name) {
    return Optional.ofNullable(switches.get(name));
  }

  public long linkCount() {
    return switches.values().stream()
        .mapToLong(
            each ->
                each.links().stream()
                    .filter(link -> link.first().owner().equals(each.name()))
                    .count())
        .sum();
  }

  private static Map<String, Integer> levels(Set<String> leaves, Map<String, List<Link>> links) {
    Map<String, Integer> levels = new HashMap<>();
    leaves.forEach(leaf -> levels.put(leaf, 0));
    Deque<String> queue = new ArrayDeque<>(leaves);
    while (!queue.isEmpty()) {
      String name = queue.remove();
      int above = levels.getOrDefault(name, 0) + 1;
      for (Link link : links.getOrDefault(name, List.of())) {
        String far = (link.first().owner().equals(name) ? link.second() : link.first()).owner();
        if (!link.toNode() && levels.putIfAbsent(far, above) == null) {
          queue.add(far);
        }
      }
    }
    return levels;
  }

  private static void add(Map<String, Set<String>> sets, String key, String value) {
    sets.computeIfAbsent(key, absent -> new TreeSet<>()).add(value);
  }

  /** Puts leaf9 before leaf10. */
  private static String padded(String name) {
    return DIGITS
        .matcher(name)
        .replaceAll(
            digits -> "0".repeat(Math.max(0, 12 - digits.group().length())) + digits.group());
  }
}
