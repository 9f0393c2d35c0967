package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code fabwatch up} as a process. It needs servers of its own, since their life is what it tests.
 */
class UpIT {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  @TempDir Path folder;

  private final int kafka = Testbed.port();
  private final int elastic = Testbed.port();
  private final int http = Testbed.port();
  private Process up;

  @AfterEach
  void stop() throws InterruptedException {
    if (up != null) {
      up.descendants().forEach(ProcessHandle::destroyForcibly);
      up.destroyForcibly().waitFor();
    }
  }

  @Test
  void runsTheDemoLeavesNoChildAndKeepsItsData() throws Exception {
    start("--demo");
    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () ->
                assertThat(said())
                    .containsPattern("job-wide +PAGE +simulated +PTLTE_NOT_FOUND on 20 nodes"));
    await().atMost(PATIENCE).until(() -> incidents().contains("\"node_count\":20"));
    assertThat(said()).contains("Elastic License");

    var children = up.descendants().toList();
    up.destroyForcibly();
    await().atMost(PATIENCE).until(() -> children.stream().noneMatch(UpIT::isRunning));
    assertThat(children).isNotEmpty();

    var log =
        Files.write(folder.resolve("slurm-55.out"), CrayMpichOutput.burst("55", 3, Instant.now()));
    start(log.toString());
    await().atMost(PATIENCE).until(() -> incidents().contains("\"jobs\":[\"55\"]"));
    assertThat(incidents()).contains("\"node_count\":20");

    var second = up.descendants().toList();
    up.destroy();
    assertThat(up.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)).isTrue();
    assertThat(second).noneMatch(UpIT::isRunning);
    assertThat(said()).doesNotContain("ERROR", "Exception");
  }

  @Test
  void saysWhichPortIsTaken() throws Exception {
    try (var taken = new ServerSocket(elastic, 1, InetAddress.getLoopbackAddress())) {
      start();

      assertThat(up.waitFor()).isEqualTo(1);
      assertThat(said())
          .contains(
              "port " + taken.getLocalPort() + ", for Elasticsearch, is taken", "--elastic-port");
    }
  }

  private void start(String... more) throws IOException {
    var builder =
        new ProcessBuilder(
            Programs.fabwatch(
                "up",
                "--data",
                folder.toString(),
                "--elastic-zip",
                Testbed.ELASTIC_ZIP.toString(),
                "--kafka-port",
                "" + kafka,
                "--elastic-port",
                "" + elastic,
                "--http-port",
                "" + http));
    builder.command().addAll(List.of(more));
    up = builder.redirectErrorStream(true).redirectOutput(folder.resolve("said").toFile()).start();
  }

  private String said() throws IOException {
    return Files.readString(folder.resolve("said"));
  }

  private String incidents() {
    return Http.get(http, "/api/incidents").body();
  }

  /** An orphan that has exited stays listed until init reaps it, but has no command. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }
}
