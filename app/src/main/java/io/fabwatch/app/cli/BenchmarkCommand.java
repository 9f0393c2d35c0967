package io.fabwatch.app.cli;

import io.fabwatch.ingest.text.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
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
  @CommandLine.Spec CommandLine.Model.CommandSpec command;

  @Option(
      names = "--scale",
      paramLabel = "SHARE",
      description = "Of the full workloads (default: 1).")
  double scale = 1;

  @Option(names = "--elastic-zip", paramLabel = "FILE", description = "As for up.")
  @Nullable Path elasticZip;

  @Option(
      names = "--job-logs",
      paramLabel = "DIR",
      description = "Real jobs' output, for the job-logs benchmark.")
  @Nullable Path jobLogs;

  /** How the topology benchmark starts its yardstick. */
  @Option(names = "--only-copy", hidden = true)
  @Nullable String copyConfig;

  @Parameters(paramLabel = "NAME", description = "The benchmarks to run (default: all).")
  List<String> names = List.of();

  @Override
  public Integer call() throws Exception {
    if (!(scale > 0 && scale <= 100)) {
      throw new BadInput("--scale must be above 0 and at most 100");
    }
    BenchmarkSuite suite =
        ServiceLoader.load(BenchmarkSuite.class)
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInput(
                        "start the benchmarks with the fabwatch script, which puts them on the class path"));
    if (copyConfig != null) {
      suite.copyLogs(copyConfig);
      return Fabwatch.RAN;
    }
    Terminal terminal = Terminal.of(command);
    suite.run(
        names,
        new BenchmarkSuite.Options(scale, elasticZip, jobLogs),
        row -> {
          terminal.print(row);
          terminal.out().flush();
        },
        terminal::say);
    return Fabwatch.RAN;
  }
}
