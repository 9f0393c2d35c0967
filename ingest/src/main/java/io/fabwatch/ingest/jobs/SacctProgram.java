package io.fabwatch.ingest.jobs;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.ingest.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks sacct for runs. Times travel as epoch seconds both ways, so no zone can bend them. */
public final class SacctProgram {
  private static final String COLUMNS =
      "JobID,JobIDRaw,Cluster,User,Account,Partition,State,Start,End,NodeList";
  private static final String FAILED_NODE = "FailedNode";

  private record Exit(int code, String out, String err) {}

  private final String program;
  private final @Nullable String clusters;
  private final Duration timeout;
  private final String cluster;
  private final Times times;
  private boolean knowsFailedNode = true;
  private boolean everStarted;

  /**
   * @param clusters as sacct's {@code --clusters} takes them; null for the local one
   * @param cluster the site's configured cluster
   */
  public SacctProgram(
      String program, @Nullable String clusters, Duration timeout, String cluster, Times times) {
    this.program = program;
    this.clusters = clusters;
    this.timeout = timeout;
    this.cluster = cluster;
    this.times = times;
  }

  /** The runs that held nodes at any time in a window, with their true starts and ends. */
  JobRuns between(Instant from, Instant to) throws IOException, InterruptedException {
    return query("--starttime=uts" + from.getEpochSecond(), "--endtime=uts" + to.getEpochSecond());
  }

  /** Every run of some jobs, however long ago. */
  JobRuns of(Collection<String> ids) throws IOException, InterruptedException {
    return query("--jobs=" + String.join(",", ids));
  }

  private JobRuns query(String... selection) throws IOException, InterruptedException {
    Exit exit = run(command(selection));
    if (exit.code() != 0 && knowsFailedNode && exit.err().contains(FAILED_NODE)) {
      knowsFailedNode = false; // Slurm before 23.02 refuses the column.
      exit = run(command(selection));
    }
    if (exit.code() != 0) {
      String reason = exit.err().isBlank() ? "" : ": " + exit.err().strip().replace("\n", "; ");
      throw new IOException(program + " exited with " + exit.code() + Texts.cut(reason, 500));
    }
    boolean several = clusters != null && clusters.matches("(?i)all|.+,.+");
    try {
      return Sacct.readPoll("sacct", exit.out(), cluster, several, times);
    } catch (BadInput e) {
      throw new IOException(program + " printed no table of jobs", e);
    }
  }

  private List<String> command(String... selection) {
    List<String> command =
        new ArrayList<>(
            List.of(program, "--parsable2", "--allocations", "--allusers", "--duplicates"));
    command.add(clusters == null ? "--local" : "--clusters=" + clusters);
    // The name goes last, where a line break in it cannot cut the row short.
    command.add("--format=" + COLUMNS + (knowsFailedNode ? "," + FAILED_NODE : "") + ",JobName");
    command.addAll(List.of(selection));
    return command;
  }

  /** Output goes to files: a pipe would need a reader of its own for the timeout to hold. */
  private Exit run(List<String> command) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("fabwatch-sacct");
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    try {
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
      builder.environment().put("SLURM_TIME_FORMAT", "%s");
      return new Exit(await(start(builder)), read(out), read(err));
    } finally {
      for (Path path : List.of(out, err, folder)) {
        Files.deleteIfExists(path);
      }
    }
  }

  /** A program that never started is a mistake to report; one that is gone may be mid-upgrade. */
  private Process start(ProcessBuilder builder) throws IOException {
    try {
      Process process = builder.start();
      everStarted = true;
      return process;
    } catch (IOException e) {
      if (everStarted) {
        throw e;
      }
      throw new BadInput(e.getMessage() + "; give sacct's path with --sacct");
    }
  }

  private int await(Process process) throws IOException, InterruptedException {
    try {
      process.getOutputStream().close();
      if (!process.waitFor(timeout.toMillis(), MILLISECONDS)) {
        throw new IOException(program + " gave no answer in " + timeout.toSeconds() + " s");
      }
      return process.exitValue();
    } finally {
      if (process.isAlive()) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }

  private String read(Path output) throws IOException {
    try {
      return TextFile.readWhole(output.toString());
    } catch (BadInput e) {
      throw new IOException("could not read the output of " + program, e);
    }
  }
}
