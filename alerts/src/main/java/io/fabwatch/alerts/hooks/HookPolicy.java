package io.fabwatch.alerts.hooks;

import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A site's settings for its hooks. A hook that is null is off.
 *
 * @param clusters the only clusters to act on, since node names and job ids repeat among them
 * @param hold how long a verdict must stand before a command runs
 * @param maxAge older evidence runs no command
 * @param closeAfter the silence after which an incident closes
 * @param console the console's address without a final slash
 */
public record HookPolicy(
    Set<String> clusters,
    Duration hold,
    Duration maxAge,
    Duration closeAfter,
    @Nullable String console,
    @Nullable Drain drain,
    @Nullable Notify notice) {

  /** The period of both hooks' budgets. */
  static final Duration BUDGET_PERIOD = Duration.ofHours(1);

  /**
   * How nodes are drained.
   *
   * @param systemLogs how the paths of the logs that no user can write begin
   * @param harmlessFaults whether a fault that hurt no job drains its node
   */
  public record Drain(
      CommandTemplate command,
      boolean dryRun,
      int nodesPerHour,
      List<String> systemLogs,
      boolean harmlessFaults) {}

  /** How jobs' owners are told. */
  public record Notify(
      CommandTemplate command,
      boolean dryRun,
      int jobsPerUserHour,
      Predicate<Verdict.Kind> kinds) {}

  public boolean isOn() {
    return drain != null || notice != null;
  }

  /** How long after its last evidence an incident can matter. Owners are told once it closes. */
  Duration horizon() {
    return maxAge.plus(closeAfter);
  }
}
