package io.fabwatch.local.demo;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The demo's live cluster, whose jobs fail in the ways that real ones do. */
public final class SimulatedCluster {
  public static final String NAME = "simulated";

  private static final SimulatedNodes NODES = new SimulatedNodes(NAME, 1000);
  private static final int RANKS_PER_NODE = 4;

  /** The last switch is the one that fails. Other jobs keep off it, so it explains only its own. */
  private static final int DOOMED = SimulatedNodes.COUNT - SimulatedNodes.PER_SWITCH;

  /** Only two users' jobs fail with no known cause; three would be an outage. */
  private enum Script {
    STORM("climate", 32, 20, "PTLTE_NOT_FOUND"),
    OUT_OF_MEMORY("genomics", 32, 20, "PTLTE_NOT_FOUND"),
    LINK("fusion", 16, 6, "UNDELIVERABLE"),
    SWITCH("", 5, 2, "UNDELIVERABLE"),
    HEALTHY("materials", 64, 0, ""),
    STRAGGLER("astro", 16, 1, "CANCELED");

    final String user;
    final int nodes;
    final int failing;
    final String code;

    Script(String user, int nodes, int failing, String code) {
      this.user = user;
      this.nodes = nodes;
      this.failing = failing;
      this.code = code;
    }
  }

  private final Random random;

  public SimulatedCluster(long seed) {
    random = new Random(seed);
  }

  /**
   * Neither of the simulated history's versions, so that these short failures stay out of its
   * comparison.
   */
  public List<Nic> inventory() {
    return NODES.inventory(null, "11.0.2", "1.20.1");
  }

  /** The cluster's {@code turn}th failure, which ends at {@code end}. */
  public SimulatedJobs run(int turn, Instant end) {
    Script script = Script.values()[turn % Script.values().length];
    if (script == Script.SWITCH) {
      return switchFault(end);
    }
    // Each round moves on by a switch, so that links which fail one by one accuse none.
    int places = (DOOMED - script.nodes) / SimulatedNodes.PER_SWITCH + 1;
    int first = turn / Script.values().length % places * SimulatedNodes.PER_SWITCH;
    Job job = job(script, script.user, 0, first, end);
    int culprit = script.failing + random.nextInt(script.nodes - script.failing);
    String host = NODES.host(first + culprit);
    List<LogLine> lines = new ArrayList<>();
    if (script == Script.LINK) {
      lines.add(NODES.linkDown(host, end.minusSeconds(2)));
    }
    lines.addAll(
        output(
            script,
            job,
            script == Script.OUT_OF_MEMORY
                ? List.of(SimulatedNodes.outOfMemory(host, culprit * RANKS_PER_NODE))
                : List.of()));
    return new SimulatedJobs(List.of(job), lines);
  }

  private SimulatedJobs switchFault(Instant end) {
    List<Job> jobs = new ArrayList<>();
    List<LogLine> lines = new ArrayList<>();
    NODES
        .hosts(DOOMED, SimulatedNodes.PER_SWITCH)
        .forEach(
            host -> {
              lines.add(NODES.linkDown(host, end.minusSeconds(2)));
              lines.add(NODES.linkUp(host, end));
            });
    for (String user : List.of("fusion", "materials", "genomics")) {
      Job job =
          job(Script.SWITCH, user, jobs.size(), DOOMED + jobs.size() * Script.SWITCH.nodes, end);
      jobs.add(job);
      lines.addAll(output(Script.SWITCH, job, List.of()));
    }
    return new SimulatedJobs(jobs, lines);
  }

  /** The id comes from the clock, so that a restarted demo does not reuse one. */
  private static Job job(Script script, String user, int ordinal, int first, Instant end) {
    String id = Long.toString(end.getEpochSecond() % 10_000_000 + ordinal);
    return NODES.job(
        id, user, NODES.hosts(first, script.nodes), end.minusSeconds(10), end, script.failing > 0);
  }

  private List<LogLine> output(Script script, Job job, List<String> cause) {
    List<String> texts = new ArrayList<>();
    for (int step = 1; step <= 50; step++) {
      texts.add(
          String.format(Locale.ROOT, "step %d residual %.3e", step, random.nextDouble() / step));
    }
    texts.addAll(cause);
    texts.addAll(
        script.failing > 0
            ? SimulatedNodes.aborts(job, script.failing, RANKS_PER_NODE, script.code)
            : List.of("MPICH Slingshot Network Summary: 0 network timeouts"));
    return NODES.output(job, texts);
  }
}
