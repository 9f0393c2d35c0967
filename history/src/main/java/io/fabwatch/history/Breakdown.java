package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A comparison's tables. Those by signature and size widen their intervals by their number of rows.
 */
record Breakdown(RateTotals before, RateTotals after) {
  private record Kind(String signature, @Nullable String code) {}

  /** The most frequent first. A job that printed several counts under each. */
  List<Comparison.BySignature> bySignature(JobSelection selection) {
    Map<Kind, Integer> earlier = failedJobs(before, selection);
    Map<Kind, Integer> later = failedJobs(after, selection);
    Set<Kind> kinds = new HashSet<>(earlier.keySet());
    kinds.addAll(later.keySet());
    return kinds.stream()
        .sorted(
            comparing((Kind kind) -> -earlier.getOrDefault(kind, 0) - later.getOrDefault(kind, 0))
                .thenComparing(Kind::signature)
                .thenComparing(kind -> requireNonNullElse(kind.code(), "")))
        .map(
            kind ->
                new Comparison.BySignature(
                    kind.signature(),
                    kind.code(),
                    RateRatio.of(
                        before.total().withFailed(earlier.getOrDefault(kind, 0)),
                        after.total().withFailed(later.getOrDefault(kind, 0)),
                        kinds.size())))
        .toList();
  }

  private static Map<Kind, Integer> failedJobs(RateTotals group, JobSelection selection) {
    Map<Kind, Integer> counts = new HashMap<>();
    for (FinishedRun run : group.failed) {
      run.failures().stream()
          .flatMap(incident -> incident.signatures().stream())
          .filter(selection::holds)
          .map(each -> new Kind(each.signature(), each.code()))
          .distinct()
          .forEach(kind -> counts.merge(kind, 1, Integer::sum));
    }
    return counts;
  }

  /** Not widened, since each cluster is a question of its own. */
  List<Comparison.ByCluster> byCluster() {
    return Stream.concat(before.byCluster.keySet().stream(), after.byCluster.keySet().stream())
        .distinct()
        .sorted()
        .map(
            cluster ->
                new Comparison.ByCluster(
                    cluster,
                    RateRatio.of(
                        before.byCluster.getOrDefault(cluster, Rate.NONE),
                        after.byCluster.getOrDefault(cluster, Rate.NONE))))
        .toList();
  }

  List<Comparison.BySize> bySize() {
    SortedSet<Integer> sizes = new TreeSet<>(before.bySize.keySet());
    sizes.addAll(after.bySize.keySet());
    return sizes.stream()
        .map(
            size ->
                new Comparison.BySize(
                    size,
                    RateRatio.of(
                        before.bySize.getOrDefault(size, Rate.NONE),
                        after.bySize.getOrDefault(size, Rate.NONE),
                        sizes.size())))
        .toList();
  }
}
