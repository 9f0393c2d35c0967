package io.fabwatch.cli;

import io.fabwatch.benchmark.AnalyzeBenchmark;
import io.fabwatch.benchmark.Bench;
import io.fabwatch.benchmark.Benchmark;
import io.fabwatch.benchmark.ConsoleBenchmark;
import io.fabwatch.benchmark.CopyTopology;
import io.fabwatch.benchmark.HistoryBenchmark;
import io.fabwatch.benchmark.LatencyBenchmark;
import io.fabwatch.benchmark.ScalingBenchmark;
import io.fabwatch.benchmark.SinkBenchmark;
import io.fabwatch.benchmark.TopologyBenchmark;
import io.fabwatch.config.Config;
import io.fabwatch.config.Folders;
import io.fabwatch.input.BadInput;
import io.fabwatch.run.Lifecycle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "benchmark",
    description = "Measure fabwatch on simulated data, with servers of its own.")
final class BenchmarkCommand implements Callable<Integer> {
  private static final List<Benchmark> ALL =
      List.of(
          new AnalyzeBenchmark(),
          new TopologyBenchmark(),
          new SinkBenchmark(),
          new LatencyBenchmark(),
          new ScalingBenchmark(),
          new ConsoleBenchmark(),
          new HistoryBenchmark());

  @CommandLine.Spec CommandLine.Model.CommandSpec command;

  @Option(
      names = "--scale",
      paramLabel = "SHARE",
      description = "Of the full workloads (default: 1).")
  double scale = 1;

  @Option(names = "--elastic-zip", paramLabel = "FILE", description = "As for up.")
  @Nullable Path elasticZip;

  /** How the topology benchmark starts its yardstick. */
  @Option(names = "--only-copy", hidden = true)
  @Nullable String copyConfig;

  @Parameters(paramLabel = "NAME", description = "The benchmarks to run (default: all).")
  List<String> names = List.of();

  @Override
  public Integer call() throws Exception {
    List<String> known = ALL.stream().map(Benchmark::name).toList();
    if (!known.containsAll(names)) {
      throw new BadInput("the benchmarks are " + String.join(", ", known));
    }
    if (!(scale > 0 && scale <= 100)) {
      throw new BadInput("--scale must be above 0 and at most 100");
    }
    Terminal terminal = Terminal.of(command);
    try (Lifecycle lifecycle = Lifecycle.ofProcess()) {
      if (copyConfig != null) {
        CopyTopology.run(Config.load(copyConfig, System.getenv()), lifecycle);
        return Fabwatch.RAN;
      }
      Path folder = Files.createTempDirectory("fabwatch-benchmark");
      lifecycle.own(() -> Folders.delete(folder));
      Bench bench =
          new Bench(
              folder,
              elasticZip,
              scale,
              lifecycle,
              row -> {
                terminal.print(row);
                terminal.out().flush();
              },
              terminal::say);
      for (Benchmark benchmark : ALL) {
        if (names.isEmpty() || names.contains(benchmark.name())) {
          benchmark.run(bench);
        }
      }
    }
    return Fabwatch.RAN;
  }
}
