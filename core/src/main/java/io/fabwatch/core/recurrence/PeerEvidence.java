package io.fabwatch.core.recurrence;

import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.inventory.Component;
import io.fabwatch.core.node.Hostlist;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Weighs the hits on one component, with allowance for all that repeats itself without a fault. */
record PeerEvidence(Trials trials, int fewestUsers) {
  /** The most nodes that a Slingshot switch takes, and that a cabinet or a group of them does. */
  private static final int SWITCH_NODES = 16;

  private static final int GROUP_NODES = 512;

  /** The log of the {@link LikelihoodRatio}; {@code hits} are those that may count. */
  double against(Component component, List<Trial> hits, Stretch stretch) {
    List<Trial> counted = ofManyUsers(component, hits);
    double firstNode = chanceOfFirstNode(hits, stretch);
    double unplaced =
        chanceUnplaced(component, counted.stream().filter(hit -> !hit.error().placed()).toList());
    LikelihoodRatio ratio = new LikelihoodRatio();
    for (Trial hit : counted) {
      double chance = hit.error().placed() ? hit.chanceOf(component) : unplaced;
      ratio.add(
          LikelihoodRatio.ofHit(hit.error().firstNode() ? Math.max(chance, firstNode) : chance));
    }
    return ratio.log(trials.misses(component, stretch));
  }

  /**
   * A broken program fails the same way in each run. So no user counts for more than each of the
   * fewest users does, and a user who names one peer again says nothing new about its switch.
   */
  private List<Trial> ofManyUsers(Component component, List<Trial> hits) {
    Set<Map.Entry<String, Component>> named = new HashSet<>();
    List<Trial> news =
        hits.stream()
            .filter(
                hit ->
                    component.level() == Component.Level.NODE
                        || named.add(Map.entry(hit.user(), hit.peer())))
            .toList();
    long most =
        news.stream().collect(groupingBy(Trial::user, counting())).values().stream()
            .sorted(reverseOrder())
            .skip(fewestUsers - 1L)
            .findFirst()
            .orElse(0L);
    Map<String, Integer> counts = new HashMap<>();
    return news.stream().filter(hit -> counts.merge(hit.user(), 1, Integer::sum) <= most).toList();
  }

  /** How often the other errors name their job's first node; one in four if there are no others. */
  private double chanceOfFirstNode(List<Trial> hits, Stretch stretch) {
    long own = hits.stream().filter(hit -> hit.error().firstNode()).count();
    return (trials.namingFirstNode(stretch) - own + 1.0) / (stretch.size() - hits.size() + 4);
  }

  /**
   * Where nothing says which nodes a component holds, it is taken to hold those that these jobs
   * used most, which is the most that chance could explain.
   */
  private static double chanceUnplaced(Component component, List<Trial> hits) {
    if (hits.isEmpty()) {
      return 1;
    }
    Map<String, Double> use = new HashMap<>();
    Map<String, Integer> jobs = new HashMap<>();
    for (Trial hit : hits) {
      for (String node : Hostlist.expand(hit.error().jobNodes())) {
        use.merge(node, 1.0 / hit.jobSize() / hits.size(), Double::sum);
        jobs.merge(node, 1, Integer::sum);
      }
    }
    return switch (component.level()) {
      // An address that jobs with no node in common name is a server's, which they all may call.
      case NODE -> jobs.containsValue(hits.size()) ? Collections.max(use.values()) : 1;
      case SWITCH -> sumOfLargest(use, SWITCH_NODES);
      case CABINET, GROUP -> sumOfLargest(use, GROUP_NODES);
    };
  }

  private static double sumOfLargest(Map<String, Double> use, int nodes) {
    return use.values().stream().sorted(reverseOrder()).limit(nodes).reduce(0.0, Double::sum);
  }
}
