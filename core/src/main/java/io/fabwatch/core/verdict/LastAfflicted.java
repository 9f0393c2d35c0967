package io.fabwatch.core.verdict;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * When each node of a switch was last afflicted. One node that flaps on keeps no switch failing.
 */
public final class LastAfflicted {
  private final Map<String, Instant> byNode = new HashMap<>();

  public void add(String node, Instant time) {
    byNode.merge(node, time, (a, b) -> a.isAfter(b) ? a : b);
  }

  public int nodes() {
    return byNode.size();
  }

  /** The time since which fewer than this many have been; the latest, if there never were more. */
  public Instant ofAsManyAs(int nodes) {
    List<Instant> times = byNode.values().stream().sorted(Comparator.reverseOrder()).toList();
    return times.get(times.size() < nodes ? 0 : nodes - 1);
  }
}
