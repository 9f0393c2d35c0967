package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.BurstRule;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Applies a site's own burst rules. */
final class BurstRuleMatcher {
  private BurstRuleMatcher() {}

  static List<BurstRule> firing(List<BurstRule> rules, JobEvidence evidence) {
    return rules.stream().filter(rule -> fires(rule, evidence)).toList();
  }

  /** A summary keeps the times of its first and last event, so those are the ones that count. */
  private static boolean fires(BurstRule rule, JobEvidence evidence) {
    List<Map.Entry<Instant, String>> times =
        Stream.concat(evidence.errors.stream(), evidence.context.stream())
            .filter(summary -> rule.covers(summary.event()))
            .flatMap(
                summary ->
                    summary.hosts().stream()
                        .flatMap(
                            host ->
                                Stream.of(
                                    Map.entry(summary.event().time(), host),
                                    Map.entry(summary.summary().last(), host))))
            .sorted(Map.Entry.comparingByKey())
            .toList();
    Map<String, Integer> inWindow = new HashMap<>();
    int oldest = 0;
    for (Map.Entry<Instant, String> newest : times) {
      inWindow.merge(newest.getValue(), 1, Integer::sum);
      while (times.get(oldest).getKey().plus(rule.window()).isBefore(newest.getKey())) {
        inWindow.computeIfPresent(
            times.get(oldest++).getValue(), (host, count) -> count == 1 ? null : count - 1);
      }
      if (inWindow.size() >= rule.nodes()) {
        return true;
      }
    }
    return false;
  }
}
