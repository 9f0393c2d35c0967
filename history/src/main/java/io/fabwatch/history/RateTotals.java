package io.fabwatch.history;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The running totals of one side of a comparison. */
final class RateTotals {
  final Map<Integer, Rate> bySize = new HashMap<>();
  final Map<String, Rate> byUser = new HashMap<>();
  final Map<String, Rate> byPartition = new HashMap<>();
  final Map<String, Rate> byCluster = new HashMap<>();
  final Map<Long, Rate> byDay = new HashMap<>();
  final List<FinishedRun> failed = new ArrayList<>();

  void add(FinishedRun run) {
    Rate rate = run.rate();
    bySize.merge(Integer.highestOneBit(run.nodes().size()), rate, Rate::plus);
    byUser.merge(run.user(), rate, Rate::plus);
    byPartition.merge(requireNonNullElse(run.job().partition(), ""), rate, Rate::plus);
    byCluster.merge(run.job().cluster(), rate, Rate::plus);
    byDay.merge(Math.floorDiv(run.job().start().getEpochSecond(), 86_400L), rate, Rate::plus);
    if (rate.failed() > 0) {
      failed.add(run);
    }
  }

  Rate total() {
    return bySize.values().stream().reduce(Rate.NONE, Rate::plus);
  }
}
