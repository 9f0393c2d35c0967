package io.fabwatch.ingest.counters;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one run of {@code ibqueryerrors} has printed so far.
 *
 * @param node the switch or adapter of the last heading
 * @param port the key of the port on the last line, unless that line only repeated the last
 *     snapshot
 * @param newPorts the ports that no earlier snapshot listed, and whose counters are high
 * @param checked how many ports it says that it checked; zero if some did not answer
 * @param time of its last line
 */
public record SnapshotState(
    @Nullable String node,
    @Nullable String port,
    List<NewPort> newPorts,
    int checked,
    Instant time,
    Instant touched) {
  private static final int MOST_NEW_PORTS = 1000;

  /** A port's line, with the name that the heading above it gives the port. */
  public record NewPort(String key, String name, CounterLine line) {}

  static final SnapshotState EMPTY =
      new SnapshotState(null, null, List.of(), 0, Instant.EPOCH, Instant.EPOCH);

  SnapshotState at(@Nullable String newNode, @Nullable String newPort, Instant now) {
    return new SnapshotState(newNode, newPort, newPorts, checked, time, now);
  }

  SnapshotState with(NewPort added) {
    if (newPorts.size() >= MOST_NEW_PORTS) {
      return this;
    }
    List<NewPort> more = new ArrayList<>(newPorts);
    more.add(added);
    return new SnapshotState(node, port, List.copyOf(more), checked, time, touched);
  }

  SnapshotState checked(int ports, Instant lineTime, Instant now) {
    return new SnapshotState(null, null, newPorts, ports, lineTime, now);
  }

  SnapshotState withoutPorts() {
    return new SnapshotState(null, null, List.of(), checked, time, touched);
  }
}
