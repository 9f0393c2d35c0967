package io.fabwatch.streams.state;

import java.util.OptionalLong;
import java.util.function.IntFunction;

/**
 * What the topology needs to tell how far behind it is, and where it tells it.
 *
 * @param logPartitions of the logs topic, which need not be as many as those of the shuffles
 * @param unreadLogs the consumer's lag in a partition of the logs, if it is known
 */
public record LagTracking(
    int logPartitions, IntFunction<OptionalLong> unreadLogs, StageLag stages) {
  /** For a topology that is only described. */
  public static LagTracking none() {
    return new LagTracking(1, partition -> OptionalLong.empty(), new StageLag());
  }
}
