package io.fabwatch.benchmarks;

/** One group of measurements. It checks its results, so that speed cannot come from lost work. */
public interface Benchmark {
  String name();

  void run(BenchmarkContext context) throws Exception;
}
