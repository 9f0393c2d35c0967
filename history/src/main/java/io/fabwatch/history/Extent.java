package io.fabwatch.history;

import java.time.Instant;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The period and the clusters of some runs. */
final class Extent {
  final SortedSet<String> clusters = new TreeSet<>();
  @Nullable Instant first;
  @Nullable Instant last;

  void add(FinishedRun run) {
    Instant start = run.job().start();
    first = first == null || start.isBefore(first) ? start : first;
    last = last == null || run.end().isAfter(last) ? run.end() : last;
    clusters.add(run.job().cluster());
  }
}
