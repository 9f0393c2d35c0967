package io.fabwatch.alerts.hooks;

import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.hook.HookRun.Outcome;
import io.fabwatch.core.state.Keys;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How many more nodes may be drained. It follows from the saved runs alone: draining is stopped for
 * as long as a drain is withheld, and a person resumes it by dismissing those.
 */
public final class DrainBudget {
  private final int limit;
  private final Set<String> spent = new HashSet<>();
  private boolean stopped;

  /** A dry run has a budget of its own, which runs out but never stops. */
  DrainBudget(HookPolicy.Drain policy, Stream<HookRun> runs, Instant now) {
    List<HookRun> drains = runs.filter(run -> run.hook() == HookRun.Hook.DRAIN).toList();
    Instant since =
        Stream.concat(
                Stream.of(now.minus(HookPolicy.BUDGET_PERIOD)),
                drains.stream()
                    .filter(run -> run.outcome() == Outcome.DISMISSED)
                    .flatMap(run -> Stream.ofNullable(run.ended())))
            .max(Comparator.naturalOrder())
            .orElseThrow();
    limit = policy.nodesPerHour();
    stopped = !policy.dryRun() && !withheld(drains.stream()).isEmpty();
    drains.stream()
        .filter(run -> run.time().isAfter(since))
        .filter(
            run -> policy.dryRun() ? run.outcome() == Outcome.DRY_RUN : run.outcome().ranCommand())
        .forEach(run -> spent.add(Keys.of(run.cluster(), run.target())));
  }

  /** Whether the node may be drained, which then counts. One node counts once. */
  boolean spendOn(String cluster, String node) {
    String key = Keys.of(cluster, node);
    stopped |= spent.size() >= limit && !spent.contains(key);
    if (!stopped) {
      spent.add(key);
    }
    return !stopped;
  }

  /** The drains that keep draining stopped, oldest first. */
  public static List<HookRun> withheld(Stream<HookRun> runs) {
    return runs.filter(run -> run.outcome() == Outcome.WITHHELD)
        .sorted(HookRun.OLDEST_FIRST)
        .toList();
  }

  /**
   * The records that resume draining with a whole budget, in the order in which to save them. The
   * oldest gives the stop its id, so it goes last.
   */
  public static List<HookRun> resume(List<HookRun> runs, String author, Instant now) {
    return withheld(runs.stream()).stream()
        .sorted(HookRun.OLDEST_FIRST.reversed())
        .map(run -> run.endedAs(Outcome.DISMISSED, now, author + " resumed draining without it"))
        .toList();
  }
}
