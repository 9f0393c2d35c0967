package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.inference.ChiSquareTest;

/** The intervals assume like work and independent failures. This says where that does not hold. */
record ConfoundWarnings(RateTotals before, RateTotals after, boolean baseline) {
  /** The share of node-hours that must have moved for a shift to be worth a warning. */
  private static final double SHIFT = 0.25;

  private static final double SHIFT_ALPHA = 0.01;
  private static final int FEWEST_RETRIES = 3;
  private static final Duration RETRY_WITHIN = Duration.ofHours(1);

  List<String> warnings() {
    return Stream.of(
            pooledClusters(),
            shift("job sizes", before.bySize, after.bySize),
            shift("partitions", before.byPartition, after.byPartition),
            shift("users", before.byUser, after.byUser),
            Stream.of(before, after)
                .flatMap(group -> mainUser(group).stream())
                .distinct()
                .map(this::withoutUser),
            repeats())
        .flatMap(warnings -> warnings)
        .toList();
  }

  /** Clusters have rates of their own, and an upgrade of one is diluted by the others. */
  private Stream<String> pooledClusters() {
    List<Comparison.ByCluster> clusters = new Breakdown(before, after).byCluster();
    if (clusters.size() < 2) {
      return Stream.empty();
    }
    return Stream.of(
        "The jobs of "
            + clusters.size()
            + " clusters are pooled, which can hide a change or feign one. "
            + (baseline
                ? "They are "
                    + clusters.stream().map(Comparison.ByCluster::cluster).collect(joining(", "))
                : "Taken alone, the conclusion is "
                    + clusters.stream()
                        .map(
                            each ->
                                Words.of(each.rateRatio().conclusion()) + " on " + each.cluster())
                        .collect(joining(", ")))
            + ". Choose a cluster to see only its jobs.");
  }

  /** Few jobs differ by chance, and many differ surely but slightly; a warning needs both tests. */
  private <K> Stream<String> shift(String what, Map<K, Rate> earlier, Map<K, Rate> later) {
    Set<K> keys = new TreeSet<>(earlier.keySet());
    keys.addAll(later.keySet());
    long earlierSeconds = before.total().nodeSeconds();
    long laterSeconds = after.total().nodeSeconds();
    if (keys.size() < 2 || earlierSeconds == 0 || laterSeconds == 0) {
      return Stream.empty();
    }
    long[][] jobs = new long[2][keys.size()];
    double moved = 0;
    int column = 0;
    for (K key : keys) {
      Rate was = earlier.getOrDefault(key, Rate.NONE);
      Rate is = later.getOrDefault(key, Rate.NONE);
      jobs[0][column] = was.jobs();
      jobs[1][column++] = is.jobs();
      moved +=
          Math.max(
              0,
              (double) is.nodeSeconds() / laterSeconds
                  - (double) was.nodeSeconds() / earlierSeconds);
    }
    return moved < SHIFT || !new ChiSquareTest().chiSquareTest(jobs, SHIFT_ALPHA)
        ? Stream.empty()
        : Stream.of(
            "The job mix shifted: "
                + Math.round(100 * moved)
                + "% of node-hours moved to other "
                + what
                + ". That alone can change the rate.");
  }

  /** The user who had most of a group's failures. */
  private static Optional<String> mainUser(RateTotals group) {
    return group.byUser.entrySet().stream()
        .filter(user -> !user.getKey().isEmpty())
        .filter(user -> user.getValue().failed() >= FEWEST_RETRIES)
        .filter(user -> 2 * user.getValue().failed() > group.failed.size())
        .map(Map.Entry::getKey)
        .findAny();
  }

  private String withoutUser(String user) {
    Rate earlier = before.byUser.getOrDefault(user, Rate.NONE);
    Rate later = after.byUser.getOrDefault(user, Rate.NONE);
    String share = "One user, " + user + ", had " + earlier.failed() + " of the ";
    if (after.total().jobs() == 0) {
      return share + before.failed.size() + " failed jobs; they may be retries of one fault.";
    }
    return String.format(
        Locale.ROOT,
        "%s%d failed jobs before, and %d of the %d after; they may be retries of one fault."
            + " Without that user's jobs the conclusion is %s.",
        share,
        before.failed.size(),
        later.failed(),
        after.failed.size(),
        Words.of(
            RateRatio.of(before.total().minus(earlier), after.total().minus(later)).conclusion()));
  }

  /** Whether a change still shows when each outage, and each chain of retries, counts once. */
  private Stream<String> repeats() {
    RateRatio plain = RateRatio.of(before.total(), after.total());
    RateRatio once =
        RateRatio.of(
            before.total().withFailed(episodes(before)), after.total().withFailed(episodes(after)));
    return !plain.showsChange() || once.conclusion() == plain.conclusion()
        ? Stream.empty()
        : Stream.of(
            String.format(
                Locale.ROOT,
                "The change rests on failures that are not independent. Counting each outage and"
                    + " each chain of retries once leaves %d before and %d after, and the"
                    + " conclusion is %s.",
                once.before().failed(),
                once.after().failed(),
                Words.of(once.conclusion())));
  }

  private static int episodes(RateTotals group) {
    Set<String> outages = new HashSet<>();
    Map<String, Instant> lastFailure = new HashMap<>();
    int chains = 0;
    List<FinishedRun> runs =
        group.failed.stream()
            .sorted(
                comparing((FinishedRun run) -> run.job().start()).thenComparing(FinishedRun::end))
            .toList();
    for (FinishedRun run : runs) {
      List<String> parents =
          run.failures().stream().map(Incident::parent).filter(Objects::nonNull).toList();
      outages.addAll(parents);
      if (parents.isEmpty()) {
        Instant last = run.user().isEmpty() ? null : lastFailure.put(run.user(), run.end());
        chains += last != null && run.job().start().isBefore(last.plus(RETRY_WITHIN)) ? 0 : 1;
      }
    }
    return outages.size() + chains;
  }
}
