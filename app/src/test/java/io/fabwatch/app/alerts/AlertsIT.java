package io.fabwatch.app.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Simulated log lines in, and the real Alertmanager's notifications out. Elasticsearch is not used.
 */
class AlertsIT {
  private static final String ROUTE =
      """
      route: {receiver: on-call, group_by: [page], group_wait: 0s, group_interval: 1s}
      receivers:
        - {name: on-call, webhook_configs: [{url: '%s', send_resolved: true}]}
      """;

  @TempDir Path folder;
  private final Lifecycle servers = new Lifecycle();
  private final int alertmanager = Testbed.port();
  private WebhookReceivers hooks;
  private Installation site;

  @AfterEach
  void stop() {
    servers.close();
  }

  @Test
  void pagesOnceAndResolvesThroughAHandoverAndAReceiversOutage() throws Exception {
    start();
    hooks.answer("/hung-SECRET", WebhookReceivers.HANG);
    hooks.answer("/down-SECRET", 503);
    var window =
        cli("maintenance", "add", "--switch", "spare", "--for", "1h", "--reason", "recabling")
            .strip();
    for (var topic : List.of(Topic.INCIDENTS, Topic.MAINTENANCE, Topic.PAGES)) {
      site.send(topic, "junk", null, "not Avro".getBytes(UTF_8));
    }
    var first = servers.own(new Lifecycle());
    int firstPort = startAlerts(first);
    eventually(() -> assertThat(metrics(firstPort)).contains("fabwatch_alerts_active 1"));
    int standbyPort = startAlerts(servers);
    eventually(() -> assertThat(Http.get(site.http, "/health/ready").status()).isEqualTo(200));

    var fault = failOnTheSpareSwitch();
    shipFaults();

    eventually(
        () ->
            assertThat(notified("firing"))
                .containsExactlyInAnyOrder("job-wide 100", "switch 301,302,303"));
    var burst =
        alerts("firing")
            .filter(alert -> alert.at("/annotations/jobs").asText().equals("100"))
            .findAny()
            .orElseThrow();
    assertThat(burst.path("generatorURL").asText())
        .isEqualTo(
            "https://console.example/incidents/" + burst.at("/annotations/incident").asText());
    assertThat(metrics(standbyPort)).contains("fabwatch_alerts_active 0");
    eventually(
        () ->
            assertThat(metrics(firstPort)).containsPattern("pending.receiver=.webhook-2.. [2-9]"));
    assertThat(metrics(firstPort)).doesNotContain("SECRET");

    // The work is over, and its fault is not.
    assertThat(cli("maintenance", "list")).contains(window, "switch=spare", "recabling");
    assertThat(notified("firing")).doesNotContain("job-wide 400");

    cli("maintenance", "end", window);
    eventually(() -> assertThat(notified("firing")).contains("job-wide 400"));
    assertThat(cli("maintenance", "list")).isEmpty();
    var lapse = lapseOf("400");
    eventually(() -> assertThat(lapseOf("400")).isAfter(lapse));

    first.close();
    hooks.answer("/down-SECRET", 200);
    eventually(() -> assertThat(metrics(standbyPort)).contains("fabwatch_alerts_active 1"));
    fault.close();
    var back = Instant.now();
    site.ship(
        "/var/log/kern.log",
        back,
        List.of(back + " s0 kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_UP"),
        1);

    var all = new String[] {"job-wide 100", "switch 301,302,303", "job-wide 400"};
    eventually(
        () -> {
          assertThat(notified("resolved")).containsExactlyInAnyOrder(all);
          assertThat(posted("/ticket", "ticket")).containsExactly("rank-died 200");
          for (var path : List.of("/hook", "/down-SECRET")) {
            assertThat(posted(path, "firing")).containsExactlyInAnyOrder(all);
            assertThat(posted(path, "resolved")).containsExactlyInAnyOrder(all);
          }
          assertThat(hooks.bodies("/chat"))
              .filteredOn(body -> !body.path("text").asText().startsWith("Fabric incident updated"))
              .hasSize(2 * all.length);
        });
    assertThat(notified("firing")).containsExactlyInAnyOrder(all);
    assertThat(alerts("resolved").map(alert -> alert.at("/annotations/resolution").asText()))
        .containsOnly("closed");
    assertThat(activeAlerts()).isEmpty();
    assertThat(hooks.authorizations("/hook")).containsOnly("Bearer SECRET");
    assertThat(site.records("alerts.pages"))
        .extracting(record -> new String(record.value(), UTF_8))
        .isNotEmpty()
        .noneMatch(value -> value.contains("SECRET"));
  }

  private void start() throws Exception {
    var program = Programs.require("prometheus-alertmanager", "install prometheus-alertmanager");
    hooks = servers.own(new WebhookReceivers());
    var route =
        Files.writeString(folder.resolve("alertmanager.yml"), ROUTE.formatted(hooks.url("/pager")));
    var process =
        new ProcessBuilder(
                program,
                "--config.file=" + route,
                "--storage.path=" + folder.resolve("alertmanager"),
                "--web.listen-address=127.0.0.1:" + alertmanager,
                "--cluster.listen-address=")
            .redirectErrorStream(true)
            .redirectOutput(new File("target/alertmanager.log"))
            .start();
    servers.own(() -> process.destroyForcibly().waitFor());
    site =
        servers.own(
            new Installation(
                "alerts",
                folder,
                "correlation.close-after: 12s",
                "kafka.heartbeat.interval.ms: 500",
                "alerts: {hold: 4s, resend: 2s, console-url: 'https://console.example/'}",
                "alerts.alertmanager.url: http://127.0.0.1:" + alertmanager,
                "alerts.webhook.url: "
                    + Stream.of("/hung-SECRET", "/down-SECRET", "/hook").map(hooks::url).toList(),
                "alerts.webhook.authorization: Bearer SECRET",
                "alerts.chat.url: " + hooks.url("/chat"),
                "alerts.ticket.url: " + hooks.url("/ticket")));
    cli(
        "inventory",
        Files.writeString(
            folder.resolve("nodes.csv"),
            "node,switch\ns[0-8],edge\ns[9-99],core\nm[1-20],spare\n"));
    site.start(Role.STREAMS);
  }

  /** An instance of its own, as on another machine: it shares nothing but Kafka. */
  private int startAlerts(Lifecycle lifecycle) throws IOException {
    int port = Testbed.port();
    new Pipeline(site.config.with(ConfigKey.HTTP_PORT, port), Set.of(Role.ALERTS)).start(lifecycle);
    return port;
  }

  /** A burst, an OOM cascade, and a switch fault under three jobs. */
  private void shipFaults() throws Exception {
    var now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    var sacct = new StringBuilder("JobID|User|Start|End|NodeList\n");
    for (int job = 0; job < 3; job++) {
      sacct.append(
          "%d|user%d|%s|Unknown|s[%d-%d]\n"
              .formatted(301 + job, job, now.minusSeconds(600), 3 * job, 3 * job + 2));
    }
    cli("jobs", Files.writeString(folder.resolve("sacct"), sacct));
    var links =
        IntStream.range(0, 9)
            .mapToObj(
                node ->
                    now
                        + " s"
                        + node
                        + " kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN");
    site.ship("/var/log/messages", now, links.toList(), 1);
    for (int node = 0; node < 9; node++) {
      var job = String.valueOf(301 + node / 3);
      site.ship(
          "slurm-" + job + ".out",
          now,
          CrayMpichOutput.stack(job, node, "s" + node, "UNDELIVERABLE", now),
          1);
    }
    site.ship("slurm-100.out", now, CrayMpichOutput.burst("100", 20, now), 1);
    site.ship("slurm-200.out", now, CrayMpichOutput.burst("200", 20, now), 1);
    site.ship("slurm-200.err", now, List.of("srun: error: n21: task 21: Out Of Memory"), 1);
  }

  /** Keeps job 400 failing until the result is closed, however slow this machine is. */
  private Lifecycle failOnTheSpareSwitch() {
    var fault = servers.own(new Lifecycle());
    fault.spawn(
        "fault",
        () -> {
          while (!fault.hasEnded()) {
            var now = Instant.now();
            var lines =
                CrayMpichOutput.burst("400", 20, now).stream()
                    .map(line -> line.replace("[n", "[m"));
            assertThatCode(() -> site.ship("slurm-400.out", now, lines.toList(), 1))
                .doesNotThrowAnyException();
            Thread.sleep(2000);
          }
        });
    return fault;
  }

  /** The verdict and jobs of each alert in each notification that Alertmanager has sent. */
  private List<String> notified(String status) {
    return alerts(status)
        .map(
            alert ->
                alert.at("/annotations/verdict").asText()
                    + " "
                    + alert.at("/annotations/jobs").asText())
        .toList();
  }

  private Stream<JsonNode> alerts(String status) {
    return hooks.bodies("/pager").stream()
        .flatMap(body -> body.path("alerts").valueStream())
        .filter(alert -> alert.path("status").asText().equals(status));
  }

  private List<String> posted(String path, String status) {
    return hooks.bodies(path).stream()
        .filter(body -> body.path("status").asText().equals(status))
        .map(
            body ->
                body.at("/incident/verdict/kind").asText()
                    + " "
                    + body.at("/incident/jobs")
                        .valueStream()
                        .map(JsonNode::asText)
                        .collect(joining(",")))
        .toList();
  }

  private JsonNode activeAlerts() {
    return Http.get(alertmanager, "/api/v2/alerts").json();
  }

  private Instant lapseOf(String job) {
    return activeAlerts()
        .valueStream()
        .filter(alert -> alert.at("/annotations/jobs").asText().equals(job))
        .map(alert -> Instant.parse(alert.path("endsAt").asText()))
        .findAny()
        .orElseThrow();
  }

  private String cli(Object... arguments) {
    return Cli.run(
            Stream.concat(Stream.of(arguments), Stream.of("--config", site.configFile)).toArray())
        .succeeded()
        .out();
  }

  private static String metrics(int port) {
    return Http.get(port, "/metrics").body();
  }

  private static void eventually(ThrowingRunnable assertion) {
    await().atMost(Duration.ofSeconds(60)).untilAsserted(assertion);
  }
}
