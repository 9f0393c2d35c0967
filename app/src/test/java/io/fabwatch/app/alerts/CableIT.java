package io.fabwatch.app.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.IbSim;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.schemas.topic.Topic;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real OpenSM on ibsim, followed by {@code ship}, through to a page. The job is simulated. */
class CableIT {
  private static final String LEAF = "\"MF0;leaf1:MQM8700/U1\"";
  private static final String NET =
      """
      Hca 1 "manager mlx5_0"
      [1] LEAF[1]

      Hca 1 "gpu1 mlx5_0"
      [1] LEAF[2]

      Hca 1 "gpu2 mlx5_0"
      [1] LEAF[3]

      Switch 8 LEAF
      [1] "manager mlx5_0"[1]
      [2] "gpu1 mlx5_0"[1]
      [3] "gpu2 mlx5_0"[1]
      """
          .replace("LEAF", LEAF);
  private static final String RETRY_EXCEEDED =
      "[%d.000001] [gpu1:77:0] ib_mlx5_log.c:179 UCX ERROR Transport retry count exceeded on"
          + " mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)%n";

  @TempDir Path folder;
  private final Lifecycle servers = new Lifecycle();
  private WebhookReceivers hooks;
  private Installation site;

  @AfterEach
  void stop() {
    servers.close();
  }

  @Test
  void pullingACableUnderAJobPagesOnceAndPluggingItBackResolvesThePage() throws Exception {
    var subnet = servers.own(new IbSim(Files.createDirectory(folder.resolve("subnet"))));
    subnet.start(NET, "manager mlx5_0");
    var output = folder.resolve("slurm-104.out");
    start(subnet.discover("gpu1 mlx5_0"), subnet.log, output);

    subnet.command("Unlink " + LEAF + "[3]");
    eventually(
        () ->
            assertThat(incidents())
                .flatExtracting(Incident::down)
                .containsExactly("leaf1:3", "gpu2:mlx5_0"));
    Files.writeString(output, RETRY_EXCEEDED.formatted(Instant.now().getEpochSecond()));

    // The job's errors have stopped, and the cable is still out.
    eventually(
        () -> {
          assertThat(statuses()).contains("firing");
          assertThat(incidents())
              .filteredOn(incident -> incident.parent() != null)
              .extracting(Incident::state)
              .containsExactly(Incident.State.CLOSED);
        });
    assertThat(statuses()).containsExactly("firing");
    assertThat(verdict(0).path("suspects"))
        .extracting(JsonNode::asText)
        .containsExactly("leaf1:3", "gpu2:mlx5_0");
    assertThat(verdict(0).path("summary").asText())
        .startsWith("leaf1 port 3 to gpu2 mlx5_0 went down, and broke job 104.");

    subnet.command("ReLink " + LEAF + "[3]");
    eventually(() -> assertThat(statuses()).containsExactly("firing", "resolved"));
    assertThat(verdict(1).path("summary").asText()).endsWith("It is up again.");
    assertThat(incidents()).hasSize(2).allMatch(incident -> incident.down().isEmpty());
  }

  private void start(Path cabling, Path log, Path output) throws Exception {
    hooks = servers.own(new WebhookReceivers());
    site =
        servers.own(
            new Installation(
                "cable",
                folder,
                "topics.partitions: 4",
                "correlation.close-after: 3s",
                "alerts: {hold: 1s, resend: 2s}",
                "alerts.webhook.url: " + hooks.url("/hook")));
    var started = Instant.now().truncatedTo(ChronoUnit.SECONDS).minusSeconds(600);
    var jobs =
        Files.writeString(
            folder.resolve("sacct"),
            "JobID|User|Start|End|NodeList\n104|ada|" + started + "|Unknown|gpu[1-2]\n");
    Cli.run("inventory", "--config", site.configFile, cabling).succeeded();
    Cli.run("jobs", "--config", site.configFile, jobs).succeeded();
    site.start(Role.STREAMS, Role.ALERTS);
    var state = folder.resolve("ship.json");
    servers.spawn(
        "ship", () -> Cli.run("ship", "--config", site.configFile, "--state", state, log, output));
  }

  private Collection<Incident> incidents() {
    Map<String, Incident> latest = new HashMap<>();
    site.forEachRecord(
        site.connection.name(Topic.INCIDENTS),
        record ->
            latest.compute(
                new String(record.key(), StandardCharsets.UTF_8),
                (id, old) ->
                    record.value() == null
                        ? null
                        : site.connection.codec().read(record.value(), Incident.class)));
    return latest.values();
  }

  private List<String> statuses() {
    return hooks.bodies("/hook").stream().map(body -> body.path("status").asText()).toList();
  }

  private JsonNode verdict(int notification) {
    return hooks.bodies("/hook").get(notification).at("/incident/verdict");
  }

  private static void eventually(ThrowingRunnable assertion) {
    await()
        .pollInterval(Duration.ofMillis(500))
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(assertion);
  }
}
