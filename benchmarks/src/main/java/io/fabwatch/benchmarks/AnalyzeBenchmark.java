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
  public void run(Bench bench) throws IOException, InterruptedException {
    try (Analyzer small = Analyzer.on(bench, Workload.TINY)) {
      Samples seconds = small.seconds(11);
      bench.report("`analyze` on 100 lines", "%.2f s (%s)", seconds.median(), seconds.each("%.2f"));
    }
    try (Analyzer storm = Analyzer.on(bench, Workload.storm(bench.scaled(10_000)))) {
      report("storm", storm, storm.seconds(RUNS));
    }
    try (Analyzer ordinary = Analyzer.on(bench, Workload.ordinary(bench.scaled(120)))) {
      Samples seconds = ordinary.seconds(RUNS);
      report("ordinary", ordinary, seconds);
      besideGrep(ordinary, seconds.median());
      besideSec(bench, ordinary.workload().lines() / seconds.median());
    }
  }

  private static void report(String name, Analyzer analyzer, Samples seconds) {
    long lines = analyzer.workload().lines();
    double megabytes =
        analyzer.files().stream().mapToLong(file -> file.toFile().length()).sum() / 1e6;
    analyzer
        .bench()
        .report(
            String.format(
                Locale.ROOT, "`analyze`, %s: %,d lines, %,.0f MB", name, lines, megabytes),
            "%,.0f lines/s (%s s)",
            lines / seconds.median(),
            seconds.each("%.1f"));
  }

  private static void besideGrep(Analyzer analyzer, double own)
      throws IOException, InterruptedException {
    Bench bench = analyzer.bench();
    if (bench.has("grep")) {
      Grep grep = new Grep(bench, Catalogue.builtIn());
      Samples seconds = new Samples();
      for (int run = 0; run < RUNS; run++) {
        seconds.add(grep.seconds(analyzer.files()));
      }
      bench.report(
          "Beside `grep -cE` with " + Words.count(grep.keywords(), "keyword"),
          "%.1f times its time (%s s)",
          own / seconds.median(),
          seconds.each("%.1f"));
    }
  }

  /** SEC would need most of a day for the gigabyte, so it gets a smaller job of the same output. */
  private static void besideSec(Bench bench, double linesPerSecond)
      throws IOException, InterruptedException {
    if (!bench.has("sec")) {
      return;
    }
    Workload job = Workload.ordinary(1).onNodes(4);
    try (Analyzer same = Analyzer.on(bench, job)) {
      double rate =
          job.lines() / Sec.seconds(bench, Catalogue.builtIn(), same.files().get(0), job.nodes());
      bench.report(
          "Beside SEC with " + Words.count(Catalogue.builtIn().rules().size(), "pattern"),
          "%,.0f times its rate of %,.0f lines/s, on %,d lines",
          linesPerSecond / rate,
          rate,
          job.lines());
    }
  }
}
