package io.fabwatch.local.demo;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Six made-up weeks up to {@code end}, with an upgrade halfway that helps, and one lemon. The same
 * end gives the same records.
 */
public record SimulatedHistory(Instant end) {
  public static final String NAME = "simulated-past";
  public static final String BEFORE = "2.1.3";
  public static final String AFTER = "2.2.0";

  private static final SimulatedNodes NODES = new SimulatedNodes(NAME, 2000);
  public static final String LEMON = NODES.host(71);

  private static final List<String> USERS =
      List.of("climate", "genomics", "fusion", "materials", "astro", "chemistry");
  private static final Duration SLOT = Duration.ofHours(8);
  private static final int SLOTS = 126;

  /** Jobs run side by side in groups of this many nodes. */
  private static final int GROUP_SIZE = 32;

  /** Failures per node-hour. */
  private static final double BUG_BEFORE = 0.0024;

  private static final double BUG_AFTER = 0.0003;
  private static final double LINK_FAULTS = 0.0002;
  private static final double OUT_OF_MEMORY = 0.0004;
  private static final double LEMON_SHARE = 0.25;

  public Instant upgrade() {
    return end.minus(SLOT.multipliedBy(SLOTS / 2));
  }

  public List<Nic> inventory() {
    return Stream.concat(
            NODES.inventory(null, BEFORE, "1.15.2.0").stream(),
            NODES.inventory(upgrade(), AFTER, "1.20.1").stream())
        .toList();
  }

  public SimulatedJobs simulatedJobs() {
    Random random = new Random(1);
    List<Job> jobs = new ArrayList<>();
    List<LogLine> lines = new ArrayList<>();
    for (int slot = SLOTS; slot > 0; slot--) {
      for (int group = 0; group < SimulatedNodes.COUNT; group += GROUP_SIZE) {
        int size = 4 << random.nextInt(4);
        List<String> hosts = NODES.hosts(group + size * random.nextInt(GROUP_SIZE / size), size);
        Instant start = end.minus(SLOT.multipliedBy(slot)).plusSeconds(random.nextInt(3600));
        SimulatedJobs one = run(Integer.toString(100_000 + jobs.size()), hosts, start, random);
        jobs.addAll(one.jobs());
        lines.addAll(one.lines());
      }
    }
    return new SimulatedJobs(jobs, lines);
  }

  private SimulatedJobs run(String id, List<String> hosts, Instant start, Random random) {
    int minutes = 120 + random.nextInt(290);
    Instant finish = start.plus(Duration.ofMinutes(minutes));
    String user = USERS.get(random.nextInt(USERS.size()));
    double nodeHours = hosts.size() * minutes / 60.0;
    int culprit = random.nextInt(hosts.size());
    Job job = NODES.job(id, user, hosts, start, finish, true);
    List<LogLine> lines = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    boolean lemon = hosts.contains(LEMON) && random.nextDouble() < LEMON_SHARE;
    if (lemon || random.nextDouble() < LINK_FAULTS * nodeHours) {
      lines.add(NODES.linkDown(lemon ? LEMON : hosts.get(culprit), finish.minusSeconds(20)));
      texts.addAll(SimulatedNodes.aborts(job, 2, 1, "UNDELIVERABLE"));
    } else if (random.nextDouble() < OUT_OF_MEMORY * nodeHours) {
      texts.add(SimulatedNodes.outOfMemory(hosts.get(hosts.size() - 1), hosts.size() - 1));
      texts.addAll(SimulatedNodes.aborts(job, 3, 1, "PTLTE_NOT_FOUND"));
    } else if (random.nextDouble()
        < nodeHours * (start.isBefore(upgrade()) ? BUG_BEFORE : BUG_AFTER)) {
      texts.addAll(SimulatedNodes.aborts(job, 3, 1, "PTLTE_NOT_FOUND"));
    } else {
      job = NODES.job(id, user, hosts, start, finish, false);
    }
    lines.addAll(NODES.output(job, texts));
    return new SimulatedJobs(List.of(job), lines);
  }
}
