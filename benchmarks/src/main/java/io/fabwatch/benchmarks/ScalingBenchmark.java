package io.fabwatch.benchmarks;

import io.fabwatch.app.config.ConfigKey;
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
  public void run(BenchmarkContext context) throws Exception {
    Path rules = SimulatedRules.write(context.folder(), 10);
    Workload gigabyte = Workload.ordinary(10 * context.scaled(12));
    for (Pair pair : pairs(context, 12)) {
      try (AnalyzeProcess small = AnalyzeProcess.on(context, pair.small());
          AnalyzeProcess large = AnalyzeProcess.on(context, pair.large())) {
        Measurements seconds = large.seconds(RUNS);
        report(context, "`analyze`", pair.what(), small.seconds(RUNS), seconds);
        if (pair.large().equals(gigabyte)) {
          report(context, "`analyze`", "rules", seconds, large.seconds(RUNS, "--rules=" + rules));
        }
      }
    }
    Workload ordinary = Workload.ordinary(10 * context.scaled(4));
    Measurements builtIn = new Measurements();
    try (LiveTopology live = new LiveTopology(context, context.installation(name()))) {
      live.time(Traffic.of(ordinary));
      for (Pair pair : pairs(context, 4)) {
        Measurements seconds = seconds(live, pair.large());
        report(context, "Topology", pair.what(), seconds(live, pair.small()), seconds);
        builtIn = pair.large().equals(ordinary) ? seconds : builtIn;
      }
    }
    try (LiveTopology live =
        new LiveTopology(
            context, context.installation("rules").with(ConfigKey.RULES_FOLDER, rules))) {
      live.time(Traffic.of(ordinary));
      report(context, "Topology", "rules", builtIn, seconds(live, ordinary));
    }
  }

  private static List<Pair> pairs(BenchmarkContext context, int ordinaryJobs) {
    int jobs = context.scaled(ordinaryJobs);
    int many = context.scaled(1000);
    return List.of(
        new Pair("lines", Workload.ordinary(jobs), Workload.ordinary(10 * jobs)),
        new Pair("nodes", Workload.storm(many), Workload.storm(10 * many)),
        new Pair("open jobs", Workload.crowd(many, 8), Workload.crowd(10 * many, 8)));
  }

  private static Measurements seconds(LiveTopology live, Workload workload)
      throws IOException, InterruptedException {
    Measurements seconds = new Measurements();
    for (int run = 0; run < RUNS; run++) {
      seconds.add(live.time(Traffic.of(workload)));
    }
    return seconds;
  }

  private static void report(
      BenchmarkContext context,
      String engine,
      String what,
      Measurements small,
      Measurements large) {
    context.report(
        engine + ", ten times the " + what,
        "%.2f times the time (%s s against %s s)",
        large.median() / small.median(),
        large.each("%.1f"),
        small.each("%.1f"));
  }
}
