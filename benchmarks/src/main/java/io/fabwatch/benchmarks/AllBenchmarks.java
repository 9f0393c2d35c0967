package io.fabwatch.benchmarks;

import io.fabwatch.app.cli.BenchmarkSuite;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.ingest.text.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.rocksdb.Options;

/** What {@code fabwatch benchmark} runs. */
public final class AllBenchmarks implements BenchmarkSuite {
  private static final List<Benchmark> ALL =
      List.of(
          new AnalyzeBenchmark(),
          new JobLogsBenchmark(),
          new IdleBenchmark(),
          new TopologyBenchmark(),
          new SinkBenchmark(),
          new ShipBenchmark(),
          new LatencyBenchmark(),
          new FabricBenchmark(),
          new ScalingBenchmark(),
          new ConsoleBenchmark(),
          new HistoryBenchmark());

  /** For the service loader. */
  public AllBenchmarks() {}

  @Override
  public void run(
      List<String> names, Options options, Consumer<String> results, Consumer<String> progress)
      throws Exception {
    List<String> known = ALL.stream().map(Benchmark::name).toList();
    if (!known.containsAll(names)) {
      throw new BadInput("the benchmarks are " + String.join(", ", known));
    }
    try (Lifecycle lifecycle = Lifecycle.ofProcess()) {
      Path folder = Files.createTempDirectory("fabwatch-benchmark");
      lifecycle.own(() -> FileUtils.deleteDirectory(folder.toFile()));
      BenchmarkContext context =
          new BenchmarkContext(folder, options, lifecycle, results, progress);
      for (Benchmark benchmark : ALL) {
        if (names.isEmpty() || names.contains(benchmark.name())) {
          benchmark.run(context);
        }
      }
    }
  }

  @Override
  public void copyLogs(String configFile) throws Exception {
    try (Lifecycle lifecycle = Lifecycle.ofProcess()) {
      CopyTopology.run(Config.load(configFile, System.getenv()), lifecycle);
    }
  }
}
