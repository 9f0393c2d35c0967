package io.fabwatch.local.demo;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Cable;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.scheduler.Schedulers;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The demo's InfiniBand cluster: two rails under two spines, and one bad cable. */
public final class SimulatedFabric {
  public static final String NAME = "simulated-ib";

  private static final int NODES = 48;
  private static final int PER_LEAF = 16;
  private static final int RAILS = 2;
  private static final int SPINES = 2;
  private static final int FIRST_UPLINK = 21;

  /** The cable of this node's first rail is the bad one. */
  private static final int UNLUCKY = 21;

  private static final List<String> USERS = List.of("vision", "speech", "protein");

  private SimulatedFabric() {}

  public static List<Nic> inventory() {
    List<Nic> rows = new ArrayList<>();
    Map<Integer, Map<String, Cable>> leaves = new TreeMap<>();
    for (int node = 0; node < NODES; node++) {
      for (int rail = 0; rail < RAILS; rail++) {
        int leaf = leafOf(node, rail);
        Port nic = new Port(host(node), "mlx5_" + rail);
        leaves
            .computeIfAbsent(leaf, key -> new HashMap<>())
            .put(portOf(node), new Cable(nic, true, 0, 0, 0, "SIM" + (7000 + node * RAILS + rail)));
        rows.add(
            new Nic(
                NAME,
                nic.owner(),
                "cabling",
                nic.name(),
                0,
                null,
                Map.of("switch", "leaf" + leaf)));
      }
    }
    leaves.forEach(
        (leaf, cables) -> {
          for (int spine = 1; spine <= SPINES; spine++) {
            cables.put(
                Integer.toString(FIRST_UPLINK + spine - 1),
                Cable.to(new Port("spine" + spine, leaf.toString()), false));
          }
          rows.add(new SwitchCables("leaf" + leaf, true, guid(leaf), 0, cables).row(NAME, null));
        });
    return rows;
  }

  /** The cable's faults in the days before {@code today}, and two jobs that run on elsewhere. */
  public static SimulatedJobs past(Instant today) {
    List<Job> jobs = new ArrayList<>();
    List<LogLine> lines = new ArrayList<>();
    for (int days : List.of(9, 5, 2)) {
      Instant time = today.minus(Duration.ofDays(days)).plus(Duration.ofHours(days));
      SimulatedJobs fault = flap(time, USERS.get(days % USERS.size()));
      jobs.addAll(fault.jobs());
      lines.addAll(fault.lines());
      lines.add(portChange(time, false));
    }
    jobs.add(job("5001", "weather", 0, 18, today, null));
    jobs.add(job("5002", "language", 32, 12, today, null));
    return new SimulatedJobs(jobs, lines);
  }

  /** The cable flaps under a job, which fails at {@code end}, and is then left down. */
  public static SimulatedJobs flap(Instant end, String user) {
    String id = Long.toString(end.getEpochSecond() % 10_000_000);
    Job job = job(id, user, UNLUCKY - 3, 8, end.minusSeconds(20), end);
    List<LogLine> lines = new ArrayList<>();
    for (int seconds = 12; seconds >= 2; seconds -= 2) {
      lines.add(portChange(end.minusSeconds(seconds), seconds % 4 != 0));
    }
    List<String> errors =
        job.hosts().stream()
            .limit(3)
            .map(
                host ->
                    "["
                        + (end.getEpochSecond() - 1)
                        + ".000000] ["
                        + host
                        + ":4242:0]     ib_mlx5_log.c:179  UCX  ERROR Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)")
            .toList();
    lines.addAll(new SimulatedNodes(NAME, 0).output(job, errors));
    return new SimulatedJobs(List.of(job), lines);
  }

  private static LogLine portChange(Instant time, boolean down) {
    int leaf = leafOf(UNLUCKY, 0);
    String text =
        String.format(
            Locale.ROOT,
            "%s sm1 OpenSM[900]: osm_pi_rcv_process: Switch 0x%x leaf%d port %s changed state from %s",
            time,
            guid(leaf),
            leaf,
            portOf(UNLUCKY),
            down ? "ACTIVE to DOWN" : "DOWN to INIT");
    return new LogLine(time, NAME, "sm1", "/var/log/opensm.log", null, null, null, text);
  }

  private static Job job(
      String id, String user, int first, int count, Instant start, @Nullable Instant end) {
    List<String> hosts =
        IntStream.range(first, first + count).mapToObj(SimulatedFabric::host).toList();
    return new Job(
        NAME,
        id,
        null,
        "simulated-training",
        user,
        null,
        "gpu",
        end == null ? "RUNNING" : "FAILED",
        start,
        end,
        Hostlist.compress(hosts),
        null,
        Schedulers.SLURM.name());
  }

  private static String host(int node) {
    return String.format(Locale.ROOT, "gpu%03d", node + 1);
  }

  private static int leafOf(int node, int rail) {
    return node / PER_LEAF * RAILS + rail + 1;
  }

  private static String portOf(int node) {
    return Integer.toString(node % PER_LEAF + 1);
  }

  private static long guid(int leaf) {
    return 0x200000L + leaf;
  }
}
