package io.fabwatch.benchmarks;

import io.fabwatch.app.config.Key;
import io.fabwatch.local.simulate.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What ten times the lines, nodes, open jobs or rules cost, in {@code analyze} and live. */
public final class ScalingBenchmark implements Benchmark {
  private static final int RUNS = 3;

  private record Pair(String what, Workload small, Workload large) {}

  @Override
  public String name() {
    return "scaling";
  }

  @Override
  public void run(Bench bench) throws Exception {
    Path rules = SimulatedRules.write(bench.folder(), 10);
    Workload gigabyte = Workload.ordinary(10 * bench.scaled(12));
    for (Pair pair : pairs(bench, 12)) {
      try (Analyzer small = Analyzer.on(bench, pair.small());
          Analyzer large = Analyzer.on(bench, pair.large())) {
        Samples seconds = large.seconds(RUNS);
        report(bench, "`analyze`", pair.what(), small.seconds(RUNS), seconds);
        if (pair.large().equals(gigabyte)) {
          report(bench, "`analyze`", "rules", seconds, large.seconds(RUNS, "--rules=" + rules));
        }
      }
    }
    Workload ordinary = Workload.ordinary(10 * bench.scaled(4));
    Samples builtIn = new Samples();
    try (LiveTopology live = new LiveTopology(bench, bench.installation(name()))) {
      live.time(ordinary);
      for (Pair pair : pairs(bench, 4)) {
        Samples seconds = seconds(live, pair.large());
        report(bench, "Topology", pair.what(), seconds(live, pair.small()), seconds);
        builtIn = pair.large().equals(ordinary) ? seconds : builtIn;
      }
    }
    try (LiveTopology live =
        new LiveTopology(bench, bench.installation("rules").with(Key.RULES_FOLDER, rules))) {
      live.time(ordinary);
      report(bench, "Topology", "rules", builtIn, seconds(live, ordinary));
    }
  }

  private static List<Pair> pairs(Bench bench, int ordinaryJobs) {
    int jobs = bench.scaled(ordinaryJobs);
    int many = bench.scaled(1000);
    return List.of(
        new Pair("lines", Workload.ordinary(jobs), Workload.ordinary(10 * jobs)),
        new Pair("nodes", Workload.storm(many), Workload.storm(10 * many)),
        new Pair("open jobs", Workload.crowd(many), Workload.crowd(10 * many)));
  }

  private static Samples seconds(LiveTopology live, Workload workload)
      throws IOException, InterruptedException {
    Samples seconds = new Samples();
    for (int run = 0; run < RUNS; run++) {
      seconds.add(live.time(workload));
    }
    return seconds;
  }

  private static void report(
      Bench bench, String engine, String what, Samples small, Samples large) {
    bench.report(
        engine + ", ten times the " + what,
        "%.2f times the time (%s s against %s s)",
        large.median() / small.median(),
        large.each("%.1f"),
        small.each("%.1f"));
  }
}
