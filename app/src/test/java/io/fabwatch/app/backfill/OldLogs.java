package io.fabwatch.app.backfill;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Simulated files of a 64-node cluster with four switches. */
final class OldLogs {
  private static final DateTimeFormatter SYSLOG =
      DateTimeFormatter.ofPattern("MMM ppd HH:mm:ss", Locale.US).withZone(ZoneOffset.UTC);

  final Path folder;

  OldLogs(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder).toRealPath();
    append("sacct.txt", List.of("JobID|JobIDRaw|User|State|Start|End|NodeList"));
    append("nodes.csv", List.of("node,switch"));
    append(
        "nodes.csv",
        IntStream.rangeClosed(1, 64).mapToObj(n -> "n" + n + ",s" + (n - 1) / 16).toList());
  }

  void job(String id, String user, Instant start, Instant end, String nodes) throws IOException {
    append(
        "sacct.txt",
        List.of(
            String.join(
                "|",
                id,
                id.replace("_", ""),
                user,
                "FAILED",
                start.toString(),
                end.toString(),
                nodes)));
  }

  /** A stack from each of the nodes {@code first} to {@code last}. */
  void burst(String file, String job, int first, int last, Instant time) throws IOException {
    for (int node = first; node <= last; node++) {
      append(file, CrayMpichOutput.stack(job, node, "n" + node, "PTLTE_NOT_FOUND", time));
    }
  }

  void linkDown(int node, Instant time) throws IOException {
    kernel(node, time, "CXI_EVENT_LINK_DOWN");
  }

  void linkUp(int node, Instant time) throws IOException {
    kernel(node, time, "CXI_EVENT_LINK_UP");
  }

  /** A syslog line, which has no year. */
  private void kernel(int node, Instant time, String event) throws IOException {
    Path file =
        append(
            "messages",
            List.of(
                SYSLOG.format(time)
                    + " n"
                    + node
                    + " kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] "
                    + event));
    Files.setLastModifiedTime(file, FileTime.from(time.plus(Duration.ofDays(30))));
  }

  /** A cause line alone, which has no time. */
  void timeless(String job) throws IOException {
    append(
        "slurm-" + job + ".out",
        CrayMpichOutput.stack(job, 0, "n1", "UNDELIVERABLE", Instant.EPOCH).subList(3, 4));
  }

  Path append(String file, List<String> lines) throws IOException {
    return Files.write(
        folder.resolve(file), lines, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  /** What {@code analyze} finds. */
  List<JsonNode> analyzed() {
    return Cli.run(
            "analyze",
            "--timezone=UTC",
            "--format=json",
            "--jobs",
            folder.resolve("sacct.txt"),
            "--inventory",
            folder.resolve("nodes.csv"),
            folder)
        .succeeded()
        .json()
        .path("incidents")
        .valueStream()
        .toList();
  }
}
