package io.fabwatch.streams.topology;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A made-up cluster, and its records: nodes n1 to n128, sixteen on each of switches s1 to s8. */
final class TestCluster {
  static final String CLUSTER = "default";
  static final String LINK_DOWN = "cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN";
  static final String LINK_UP = LINK_DOWN.replace("DOWN", "UP");

  private TestCluster() {}

  static List<Nic> inventory() {
    return IntStream.rangeClosed(1, 128).mapToObj(TestCluster::nic).toList();
  }

  private static Nic nic(int node) {
    var attributes =
        Map.of("switch", "s" + ((node + 15) / 16), "xname", xname(node), "ip", "10.0.0." + node);
    return new Nic(CLUSTER, "n" + node, "csv", "cxi0", 0, null, attributes);
  }

  /** The other name by which the inventory knows a node. */
  static String xname(int node) {
    return "x1000c0s" + node + "b0n0";
  }

  /** Each job has a user of its own: job 7's is u7. */
  static Job running(String id, String nodes, Instant start) {
    return job(id, null, nodes, "RUNNING", start, null);
  }

  static Job ended(String id, String nodes, String state, Instant start, Instant end) {
    return job(id, null, nodes, state, start, end);
  }

  static Job job(
      String id,
      @Nullable String rawId,
      String nodes,
      String state,
      Instant start,
      @Nullable Instant end) {
    return new Job(CLUSTER, id, rawId, null, "u" + id, null, null, state, start, end, nodes, null);
  }

  /** A line of a node's kernel log, as its own shipper sends it. */
  static LogLine kernel(String host, Instant time, String message) {
    return new LogLine(time, null, host, "/var/log/messages", null, null, null, message);
  }

  /** A file's lines with their offsets, all shipped at {@code time}, or with no time if null. */
  static List<LogLine> file(String name, @Nullable Instant time, List<String> lines) {
    var shipped = new ArrayList<LogLine>();
    long offset = 0;
    for (var line : lines) {
      shipped.add(new LogLine(time, null, null, name, offset, null, null, line));
      offset += line.length() + 1;
    }
    return shipped;
  }
}
