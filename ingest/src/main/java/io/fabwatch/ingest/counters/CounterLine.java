package io.fabwatch.ingest.counters;

import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.state.Keys;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A line of a snapshot, on its way to the state of its port.
 *
 * @param host the node that a collector's line is about, or else where the shipper ran
 * @param number its line number, if it was read from a file
 * @param time when the snapshot was taken
 */
public record CounterLine(
    String cluster,
    @Nullable String host,
    @Nullable String file,
    @Nullable Long number,
    Instant time,
    TimeSource timeSource,
    String text) {

  /**
   * Lines with the same key must reach the same {@link CounterWatch}. A port's snapshots are in
   * different files, and may be taken from different hosts, so neither can be the key.
   */
  public String key() {
    return host != null && CollectorLine.isOne(text) ? Keys.of(cluster, host) : Keys.of(cluster);
  }
}
