package io.fabwatch.app.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code ship} under the real logrotate and gzip, through to the counts in Elasticsearch. */
class RotationIT {
  private static final int NODES = 12;

  @TempDir Path folder;

  private final Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
  private Installation site;
  private int nodes;
  private int lines;

  @Test
  void countsStayExact() throws Exception {
    String logrotate = Programs.require("logrotate", "install logrotate");
    Path logs = Files.createDirectory(folder.resolve("logs"));
    Path log = logs.resolve("slurm-700.out");
    try (var started = new Installation("rotation", folder, "topics.partitions: 4")) {
      site = started;
      publish(
          "inventory",
          IntStream.rangeClosed(1, NODES)
              .mapToObj(node -> "n" + node + ",sw" + node + "\n")
              .collect(joining("", "node,switch\n", "")));
      publish(
          "jobs",
          "JobID|User|Start|End|NodeList\n700|ada|%s|Unknown|n[1-%d]\n"
              .formatted(now.minusSeconds(60), NODES));
      site.startAll();

      // Each change meets one node's lines that were sent, and one node's that were not.
      for (String options : new String[] {"", "copytruncate", "delaycompress", "delaycompress"}) {
        failShipAndFail(log);
        var rules =
            Files.writeString(
                folder.resolve("logrotate.conf"),
                "%s {\nrotate 9\ncompress\ncreate\n%s\n}\n".formatted(log, options));
        Programs.run("", logrotate, "--force", "--state=" + folder.resolve("status"), "" + rules);
      }
      Files.createSymbolicLink(logs.resolve("latest"), log);
      failShipAndFail(log);
      log = Files.move(log, Files.createDirectory(logs.resolve("done")).resolve("slurm-700.out"));
      failShipAndFail(log);
      Programs.run("", "gzip", log.toString());
      ship();

      assertThat(site.records(site.connection.name(Topic.LOGS))).hasSize(lines);
      site.awaitIncident("700", NODES);
      await()
          .atMost(Duration.ofSeconds(30))
          .untilAsserted(
              () ->
                  assertThat(site.documents("events", "job:700 AND labels.switch:*"))
                      .hasSize(NODES));
      assertThat(site.deadLetters()).isEmpty();
    }
  }

  private void failShipAndFail(Path log) throws Exception {
    fail(log);
    ship();
    fail(log);
  }

  private void fail(Path log) throws Exception {
    nodes++;
    var stack = CrayMpichOutput.stack("700", nodes, "n" + nodes, "PTLTE_NOT_FOUND", now);
    lines += stack.size();
    Files.write(log, stack, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private void ship() {
    Cli.run(
            "ship",
            "--once",
            "--config",
            site.configFile,
            "--state",
            folder.resolve("state"),
            folder.resolve("logs/**"))
        .succeeded();
  }

  private void publish(String command, String table) throws Exception {
    var file = Files.writeString(folder.resolve(command + ".txt"), table);
    Cli.run(command, "--config", site.configFile, file).succeeded();
  }
}
