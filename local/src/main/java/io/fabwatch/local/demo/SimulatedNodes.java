package io.fabwatch.local.demo;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A made-up Slingshot cluster, and what its jobs and kernels print. */
record SimulatedNodes(String cluster, int firstNid) {
  static final int COUNT = 128;
  static final int PER_SWITCH = 16;
  static final String LINK_DOWN = "cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN";

  List<Nic> inventory(@Nullable Instant validFrom, String shs, String libfabric) {
    return IntStream.range(0, COUNT)
        .mapToObj(
            node ->
                new Nic(
                    cluster,
                    host(node),
                    "csv",
                    "cxi0",
                    0,
                    validFrom,
                    Map.of(
                        "nic_address",
                        "0x" + Integer.toHexString(0x1000 + node),
                        "switch",
                        "x" + firstNid + "c" + node / PER_SWITCH + "r3b0",
                        "nic_firmware",
                        "1.5.41",
                        "shs",
                        shs,
                        "libfabric",
                        libfabric)))
        .toList();
  }

  String host(int node) {
    return String.format(Locale.ROOT, "nid%06d", firstNid + node);
  }

  List<String> hosts(int first, int count) {
    return IntStream.range(first, first + count).mapToObj(this::host).toList();
  }

  Job job(String id, String user, List<String> hosts, Instant start, Instant end, boolean failed) {
    return new Job(
        cluster,
        id,
        null,
        "simulated-solver",
        user,
        null,
        "batch",
        failed ? "FAILED" : "COMPLETED",
        start,
        end,
        Hostlist.compress(hosts),
        null,
        Schedulers.SLURM.name());
  }

  /** The stacks with which some ranks on each of the first nodes abort. */
  static List<String> aborts(Job job, int nodes, int ranksPerNode, String code) {
    List<String> hosts = job.hosts();
    List<String> lines = new ArrayList<>();
    for (int rank = 0; rank < nodes * ranksPerNode; rank++) {
      String host = hosts.get(rank / ranksPerNode);
      lines.addAll(CrayMpichOutput.stack(job.id(), rank, host, code, requireNonNull(job.end())));
    }
    lines.add("srun: Terminating StepId=" + job.id() + ".0");
    return lines;
  }

  static String outOfMemory(String host, int rank) {
    return "srun: error: " + host + ": task " + rank + ": Out Of Memory";
  }

  List<LogLine> output(Job job, List<String> texts) {
    String file = "/" + cluster + "/slurm-" + job.id() + ".out";
    String writer = job.hosts().get(0);
    List<LogLine> lines = new ArrayList<>();
    long offset = 0;
    for (String text : texts) {
      lines.add(new LogLine(job.end(), cluster, writer, file, offset, null, null, text));
      offset += text.length() + 1;
    }
    return lines;
  }

  LogLine linkDown(String host, Instant time) {
    return kernel(host, time, LINK_DOWN);
  }

  LogLine linkUp(String host, Instant time) {
    return kernel(host, time, LINK_DOWN.replace("DOWN", "UP"));
  }

  private LogLine kernel(String host, Instant time, String message) {
    String text = time + " " + host + " kernel: " + message;
    return new LogLine(time, cluster, host, "/var/log/messages", null, null, null, text);
  }
}
