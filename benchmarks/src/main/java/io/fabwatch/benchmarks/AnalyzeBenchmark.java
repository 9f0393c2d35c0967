package io.fabwatch.benchmarks;

import io.fabwatch.local.simulate.Workload;
import java.io.IOException;

/** {@code analyze} on a gigabyte beside grep and SEC, on a storm, and on 100 lines. */
public final class AnalyzeBenchmark implements Benchmark {
  private static final int RUNS = 3;

  @Override
  public String name() {
    return "analyze";
  }

  @Override
  public void run(BenchmarkContext context) throws IOException, InterruptedException {
    try (AnalyzeProcess small = AnalyzeProcess.on(context, Workload.TINY)) {
      Measurements seconds = small.seconds(11);
      context.report(
          "`analyze` on 100 lines", "%.2f s (%s)", seconds.median(), seconds.each("%.2f"));
    }
    try (AnalyzeProcess storm =
        AnalyzeProcess.on(context, Workload.storm(context.scaled(10_000)))) {
      Measurements seconds = storm.seconds(RUNS);
      context.report(
          "`analyze` on the storm", "%.1f s (%s)", seconds.median(), seconds.each("%.1f"));
    }
    Workload ordinary = Workload.ordinary(context.scaled(120));
    besideSec(context, ordinary.lines() / besideGrep(context, "ordinary lines", ordinary));
    besideGrep(context, "lines with no error", ordinary.healthy());
  }

  private static double besideGrep(BenchmarkContext context, String what, Workload workload)
      throws IOException, InterruptedException {
    try (AnalyzeProcess analyze = AnalyzeProcess.on(context, workload)) {
      return GrepYardstick.compare(context, what, analyze.logs(), analyze::seconds);
    }
  }

  /** SEC would need many minutes for the gigabyte, so it gets one of its jobs. */
  private static void besideSec(BenchmarkContext context, double linesPerSecond)
      throws IOException, InterruptedException {
    if (!context.has("sec")) {
      return;
    }
    Workload job = Workload.ordinary(1);
    try (AnalyzeProcess same = AnalyzeProcess.on(context, job)) {
      double rate = job.lines() / SecYardstick.seconds(context, same.files().get(0), job.nodes());
      context.report(
          "Beside SEC",
          "%,.0f times its rate of %,.0f lines/s, on %,d lines",
          linesPerSecond / rate,
          rate,
          job.lines());
    }
  }
}
