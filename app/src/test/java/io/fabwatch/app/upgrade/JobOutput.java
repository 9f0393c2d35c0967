package io.fabwatch.app.upgrade;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes simulated error stacks to jobs' output files, and counts them. */
final class JobOutput {
  static final String CODE = "PTLTE_NOT_FOUND";

  private final Path folder;
  private final Map<String, Integer> stacks = new TreeMap<>();
  private final Map<String, List<String>> unwritten = new HashMap<>();
  private boolean leavesOpen = true;

  JobOutput(Path folder) {
    this.folder = folder;
  }

  /** One whole stack from each of a range of nodes. */
  synchronized void fail(String job, int firstNode, int lastNode) {
    var lines = new ArrayList<String>();
    for (int node = firstNode; node <= lastNode; node++) {
      lines.addAll(stack(job, node));
    }
    append(job, lines);
  }

  /** Ends the last stack and begins another, so that a reader has one open wherever it stops. */
  synchronized void goOn(String job, int node) {
    var lines = new ArrayList<>(unwritten.getOrDefault(job, List.of()));
    lines.addAll(stack(job, node));
    int end = lines.size() - (leavesOpen ? 2 : 0);
    append(job, lines.subList(0, end));
    unwritten.put(job, lines.subList(end, lines.size()));
  }

  synchronized void writeWholeStacks() {
    leavesOpen = false;
  }

  synchronized Map<String, Integer> stacksByJob() {
    return new TreeMap<>(stacks);
  }

  private List<String> stack(String job, int node) {
    return CrayMpichOutput.stack(
        job, stacks.merge(job, 1, Integer::sum), "n" + node, CODE, Instant.now());
  }

  private void append(String job, List<String> lines) {
    try {
      Files.write(folder.resolve("slurm-" + job + ".out"), lines, CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
