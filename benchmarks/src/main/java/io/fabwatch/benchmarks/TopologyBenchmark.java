package io.fabwatch.benchmarks;

import io.fabwatch.core.text.Words;
import io.fabwatch.local.simulate.Workload;
import java.io.IOException;

/**
 * The topology beside one that only copies the same records. Both are exactly-once. Each is one
 * process for all rounds, and they take turns.
 */
public final class TopologyBenchmark implements Benchmark {
  private static final int ROUNDS = 3;

  @Override
  public String name() {
    return "topology";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    try (CopyTopology copy = new CopyTopology(context, context.installation("copy"));
        LiveTopology live = new LiveTopology(context, context.installation(name()))) {
      measure(context, "ordinary", Traffic.ordinary(context.scaled(32)), live, copy);
      measure(context, "storm", Traffic.of(Workload.storm(context.scaled(10_000))), live, copy);
      context.report(
          "Topology, peak memory over those rounds, with a 1 GB heap",
          "%,d MB resident",
          live.peakResidentMegabytes());
    }
  }

  private static void measure(
      BenchmarkContext context, String name, Traffic traffic, LiveTopology live, CopyTopology copy)
      throws IOException, InterruptedException {
    // The first round also compiles the code of both sides.
    double coldCopy = copy.time(traffic);
    double cold = live.time(traffic);
    Measurements theirs = new Measurements();
    Measurements ours = new Measurements();
    for (int round = 0; round < ROUNDS; round++) {
      theirs.add(copy.time(traffic));
      ours.add(live.time(traffic));
    }
    context.report(
        "Topology, " + name + ": " + Words.count(traffic.lines(), "line"),
        "%.2f of the copy's rate: %,.0f lines/s (%s s) against %,.0f (%s s); first round %.1f s against %.1f s",
        theirs.median() / ours.median(),
        traffic.lines() / ours.median(),
        ours.each("%.1f"),
        traffic.lines() / theirs.median(),
        theirs.each("%.1f"),
        cold,
        coldCopy);
  }
}
