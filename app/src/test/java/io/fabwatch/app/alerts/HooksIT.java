package io.fabwatch.app.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.console.DescribedApi;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Testbed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulated kernel lines in, and out the arguments of a command that records them. */
class HooksIT {
  private static final String RECORDER =
      """
      #!/bin/sh
      printf '%s|' "$@" >> "$0.$1"
      echo >> "$0.$1"
      if [ "$2" = NodeName=n2 ]; then echo 'Invalid node name specified' >&2; exit 1; fi
      """;

  @TempDir Path folder;
  private final Lifecycle servers = new Lifecycle();
  private WebhookReceivers onCall;
  private Installation site;

  @AfterEach
  void stop() {
    servers.close();
  }

  @Test
  void aFaultDrainsItsNodeOnceAndAFloodStopsAtTheBudget() throws Exception {
    start();
    var now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    var first = servers.own(new Lifecycle());
    int port = startAlerts(first);
    cli("maintenance", "add", "--hosts", "serviced", "--for", "1h", "--reason", "firmware");

    fault("/scratch/slurm-5.out", "printed", now);
    fault("/scratch/train.log", "quoted", now);
    fault("/var/log/messages.1", "old", now.minus(Duration.ofHours(3)));
    fault("/var/log/messages", "serviced", Instant.now());
    fault("/var/log/messages", "n1", now);
    eventually(
        () ->
            assertThat(outcomes())
                .containsExactlyInAnyOrder("n1 done", "quoted skipped", "serviced skipped"));
    assertThat(recorded("drain"))
        .singleElement()
        .asString()
        .matches(
            "drain\\|NodeName=n1\\|Reason=\\d{8}T\\d{6}Z-\\w+: GPU hardware fault on n1 .*\\|");

    // The job's record gives the fault a new id, and another process takes over.
    cli(
        "jobs",
        Files.writeString(
            folder.resolve("sacct"),
            "JobID|User|State|Start|End|NodeList\n7|ada|FAILED|%s|%s|n1\n"
                .formatted(now.minusSeconds(600), now.plusSeconds(1))));
    int standby = startAlerts(servers);
    assertThat(metrics(port)).contains("fabwatch_hooks_active 1");
    first.close();
    for (var node : List.of("n2", "n3", "n4", "n5", "n6")) {
      fault("/var/log/" + node, node, Instant.now());
      if (node.equals("n2")) {
        eventually(() -> assertThat(outcomes()).contains("n2 failed"));
      }
    }

    eventually(
        () -> {
          assertThat(stops("firing")).singleElement().asString().contains("3 nodes an hour");
          assertThat(metrics(standby))
              .contains(
                  "fabwatch_hooks_withheld 3",
                  "fabwatch_incidents_last_day{cluster=\"default\",kind=\"node\"} 9",
                  "fabwatch_hooks_runs_total{hook=\"drain\",outcome=\"failed\"} 1");
          assertThat(recorded("notify")).containsExactly("notify|ada|7|node|");
        });
    assertThat(recorded("drain")).hasSize(3);
    assertThat(cli("hooks", "list").out()).contains("exit code 1: Invalid node name specified");

    assertThat(DescribedApi.get(standby, "/api/hooks").json().path("stopped").asBoolean()).isTrue();
    assertThat(Http.get(standby, "/hooks").body()).contains("Resume draining", "Invalid node name");

    assertThat(cli("hooks", "resume", "--author", "ops").out()).contains("Draining is resumed");
    assertThat(
            DescribedApi.send("POST", standby, "/api/hooks/resume", "{\"author\": \"ops\"}").body())
        .isEqualTo("{\"stopped\":false,\"runs\":[]}");
    fault("/var/log/n7", "n7", Instant.now());
    eventually(
        () -> {
          assertThat(outcomes()).contains("n7 done");
          assertThat(stops("resolved")).hasSize(1);
        });
    assertThat(recorded("drain")).hasSize(4);
  }

  private void start() throws Exception {
    onCall = servers.own(new WebhookReceivers());
    var recorder = Files.writeString(folder.resolve("record"), RECORDER);
    Files.setPosixFilePermissions(recorder, PosixFilePermissions.fromString("rwx------"));
    site =
        servers.own(
            new Installation(
                "hooked",
                folder,
                "topics.partitions: 4",
                "correlation.close-after: 3s",
                "kafka.heartbeat.interval.ms: 500",
                "alerts: {hold: 0s, webhook.url: '" + onCall.url("/page") + "'}",
                "hooks.hold: 1s",
                "hooks.drain.nodes-per-hour: 3",
                "hooks.drain.command: [%s, drain, 'NodeName={node}', 'Reason={incident}: {summary}']"
                    .formatted(recorder),
                "hooks.notify.command: [%s, notify, '{user}', '{job}', '{kind}']"
                    .formatted(recorder)));
    site.start(Role.STREAMS);
  }

  private int startAlerts(Lifecycle lifecycle) throws IOException {
    int port = Testbed.port();
    new Pipeline(site.config.with(ConfigKey.HTTP_PORT, port), Set.of(Role.ALERTS, Role.CONSOLE))
        .start(lifecycle);
    return port;
  }

  private void fault(String file, String node, Instant time) throws Exception {
    var line = "%s %s kernel: NVRM: Xid (PCI:0000:c1:00): 79, pid=4, GPU has fallen off the bus.";
    site.ship(file, time, List.of(line.formatted(time, node)), 1);
  }

  private List<String> recorded(String hook) throws IOException {
    var file = folder.resolve("record." + hook);
    return Files.exists(file) ? Files.readAllLines(file) : List.of();
  }

  private List<String> outcomes() {
    return cli("hooks", "list", "--format=json")
        .json()
        .path("runs")
        .valueStream()
        .map(run -> run.path("target").asText() + " " + run.path("outcome").asText())
        .toList();
  }

  private List<String> stops(String status) {
    return onCall.bodies("/page").stream()
        .filter(body -> body.path("status").asText().equals(status))
        .map(body -> body.at("/incident/verdict"))
        .filter(verdict -> verdict.path("kind").asText().equals("draining-stopped"))
        .map(verdict -> verdict.path("summary").asText())
        .toList();
  }

  private Cli cli(Object... arguments) {
    return Cli.run(
            Stream.concat(Stream.of(arguments), Stream.of("--config", site.configFile)).toArray())
        .succeeded();
  }

  private static String metrics(int port) {
    return Http.get(port, "/metrics").body();
  }

  private static void eventually(ThrowingRunnable assertion) {
    await()
        .pollInterval(Duration.ofMillis(500))
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(assertion);
  }
}
