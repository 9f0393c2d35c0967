package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.local.simulate.Workload;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Write the output of simulated jobs, a file for each.")
final class SimulateCommand implements Callable<Integer> {
  enum Kind {
    ORDINARY,
    STORM
  }

  @CommandLine.Spec CommandLine.Model.CommandSpec command;

  @Parameters(
      index = "0",
      paramLabel = "WORKLOAD",
      description =
          "ordinary: applications' output with 1%% fabric errors. storm: every rank of one job fails.")
  Kind kind = Kind.ORDINARY;

  @Parameters(
      index = "1",
      paramLabel = "DIR",
      description = "Where to write. No file is overwritten.")
  Path folder = Path.of("");

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Default: 10 of 102,400 lines each; 1 in a storm.")
  @Nullable Integer jobs;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "Of each job, with 8 ranks on each. Default: 32; 10,000 in a storm.")
  @Nullable Integer nodes;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
  long seed = 1;

  @Override
  public Integer call() throws IOException {
    Workload usual = kind == Kind.STORM ? Workload.storm(10_000) : Workload.ordinary(10);
    Workload workload =
        new Workload(
            requireNonNullElse(jobs, usual.jobs()),
            requireNonNullElse(nodes, usual.nodes()),
            usual.ranksPerNode(),
            usual.healthyLines(),
            seed);
    if (Math.min(workload.jobs(), workload.nodes()) < 1
        || Math.max(workload.jobs(), workload.nodes()) > 100_000) {
      throw new BadInput("--jobs and --nodes must be from 1 to 100,000");
    }
    try {
      workload.write(
          folder,
          Instant.now().minus(Duration.ofHours(workload.jobs())).truncatedTo(ChronoUnit.SECONDS));
    } catch (FileAlreadyExistsException e) {
      throw new BadInput(e.getFile() + ": it exists already; choose an empty folder");
    }
    Terminal.of(command)
        .say(
            "wrote "
                + Words.count(workload.lines(), "simulated line")
                + " to "
                + folder
                + "; their times are in UTC");
    return Fabwatch.RAN;
  }
}
