package io.fabwatch.benchmarks;

import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.local.simulate.Workload;
import java.io.IOException;
import java.util.Locale;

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
      report("storm", storm, storm.seconds(RUNS));
    }
    try (AnalyzeProcess ordinary =
        AnalyzeProcess.on(context, Workload.ordinary(context.scaled(120)))) {
      Measurements seconds = ordinary.seconds(RUNS);
      report("ordinary", ordinary, seconds);
      besideGrep(ordinary, seconds.median());
      besideSec(context, ordinary.workload().lines() / seconds.median());
    }
  }

  private static void report(String name, AnalyzeProcess analyzer, Measurements seconds) {
    long lines = analyzer.workload().lines();
    double megabytes =
        analyzer.files().stream().mapToLong(file -> file.toFile().length()).sum() / 1e6;
    analyzer
        .context()
        .report(
            String.format(
                Locale.ROOT, "`analyze`, %s: %,d lines, %,.0f MB", name, lines, megabytes),
            "%,.0f lines/s (%s s)",
            lines / seconds.median(),
            seconds.each("%.1f"));
  }

  private static void besideGrep(AnalyzeProcess analyzer, double own)
      throws IOException, InterruptedException {
    BenchmarkContext context = analyzer.context();
    if (context.has("grep")) {
      GrepYardstick grep = new GrepYardstick(context, Catalogue.builtIn());
      Measurements seconds = new Measurements();
      for (int run = 0; run < RUNS; run++) {
        seconds.add(grep.seconds(analyzer.files()));
      }
      context.report(
          "Beside `grep -cE` with " + Words.count(grep.keywords(), "keyword"),
          "%.1f times its time (%s s)",
          own / seconds.median(),
          seconds.each("%.1f"));
    }
  }

  /** SEC would need most of a day for the gigabyte, so it gets a smaller job of the same output. */
  private static void besideSec(BenchmarkContext context, double linesPerSecond)
      throws IOException, InterruptedException {
    if (!context.has("sec")) {
      return;
    }
    Workload job = Workload.ordinary(1).onNodes(4);
    try (AnalyzeProcess same = AnalyzeProcess.on(context, job)) {
      double rate =
          job.lines()
              / SecYardstick.seconds(
                  context, Catalogue.builtIn(), same.files().get(0), job.nodes());
      context.report(
          "Beside SEC with " + Words.count(Catalogue.builtIn().rules().size(), "pattern"),
          "%,.0f times its rate of %,.0f lines/s, on %,d lines",
          linesPerSecond / rate,
          rate,
          job.lines());
    }
  }
}
