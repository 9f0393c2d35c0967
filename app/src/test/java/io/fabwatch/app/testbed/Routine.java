package io.fabwatch.app.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.admin.Retention;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;

/**
 * What a site does with a running fabwatch, through its commands and its console, on simulated
 * data. Together these make every kind of request to Kafka and to the search server.
 *
 * @param operator the configuration of the commands that publish
 * @param headers for the console
 */
public record Routine(Path folder, Path operator, int http, List<String> headers) {
  /** In lines that match no rule, before, inside and after the ones that do. */
  public static final String PRIVATE = "unpublished-result";

  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final Instant NOW = Instant.now().truncatedTo(ChronoUnit.SECONDS);
  private static final Instant LAST_YEAR = NOW.minus(Duration.ofDays(400));

  public void awaitReady() {
    eventually(() -> assertThat(Http.get(http, "/health/ready").body()).contains("\"ready\""));
  }

  /** Job 7 fails on 20 nodes; its output is shipped with the configuration {@code shipper}. */
  public void failAJob(Path shipper) throws IOException {
    var inventory = new StringBuilder("node,switch,shs\n");
    IntStream.rangeClosed(1, 20)
        .forEach(n -> inventory.append("n" + n + ",sw" + n % 2 + ",2.2.0\n"));
    var jobs =
        "JobID|User|State|Start|End|NodeList\n7|ana|FAILED|%s|%s|n[1-20]\n"
            .formatted(local(NOW.minusSeconds(3600)), local(NOW));
    run("inventory", Files.writeString(folder.resolve("nodes.csv"), inventory));
    run("jobs", Files.writeString(folder.resolve("sacct.txt"), jobs));
    eventually(() -> assertThat(get("/api/nodes/n20").body()).contains("2.2.0"));

    var log = output(folder, "7", NOW.minusSeconds(60));
    Cli.run("ship", "--config", shipper, "--once", "--state", folder.resolve("shipped"), log)
        .succeeded();

    eventually(
        () ->
            assertThat(incidents("job=7&user=ana&kind=job-wide").findValuesAsText("node_count"))
                .containsExactly("20"));
  }

  public void readTheConsole() {
    eventually(
        () ->
            assertThat(get("/api/events?q=poll+failed&job=7").json().path("total").asInt())
                .isEqualTo(20));
    var incident = incidents("job=7").get(0);
    var signature = incident.at("/signatures/0/signature").asText();
    var ids = new ArrayList<String>();
    for (String after = ""; after != null; ) {
      var page = get("/api/events?job=7&limit=7&cursor=" + after).json();
      ids.addAll(page.path("events").findValuesAsText("id"));
      after = page.path("next").textValue();
    }

    assertThat(ids).hasSize(20).doesNotHaveDuplicates();
    eventually(
        () ->
            assertThat(get("/api/overview?last=6h").json().at("/activity/total").asInt())
                .isEqualTo(20));
    assertThat(get("/api/incidents/" + incident.path("id").asText()).json().at("/impact/switches"))
        .hasSize(2);
    for (var page :
        List.of("/", "/incidents", "/events", "/jobs/7", "/nodes/n3", "/signatures/" + signature)) {
      assertThat(get(page))
          .as(page)
          .matches(answer -> answer.status() == 200 && answer.body().contains("PTLTE_NOT_FOUND"));
    }
  }

  /** Job 7 is the only one on record, and it failed. */
  public void askHistory(Path reader) {
    var comparison =
        Cli.run("compare", "--at=2020-01-01", "--format=json", "--config", reader)
            .succeeded()
            .json();

    assertThat(comparison.at("/groups/1/jobs").asInt()).isEqualTo(1);
    assertThat(comparison.at("/groups/1/failed_jobs").asInt()).isEqualTo(1);
    assertThat(
            Cli.run("nodes", "--format=json", "--config", reader)
                .succeeded()
                .json()
                .path("nodes")
                .isArray())
        .isTrue();
  }

  public void planMaintenance() {
    run("maintenance", "add", "--hosts", "n90", "--for", "1h", "--reason", "firmware");
    var window =
        "{\"hosts\": \"n91\", \"duration\": \"1h\", \"author\": \"ops\", \"reason\": \"recabling\"}";

    assertThat(
            Http.send("POST", http, "/api/maintenance", window, headers.toArray(String[]::new))
                .status())
        .isEqualTo(201);
    eventually(() -> assertThat(get("/api/maintenance").body()).contains("firmware", "recabling"));
    assertThat(run("maintenance", "list").out()).contains("firmware", "recabling");
  }

  /** Loads last year's job 5, and then rebuilds its month from logs that hold job 6 instead. */
  public void backfillAndRebuild() throws IOException {
    var state = folder.resolve("backfill");
    run("backfill", "--state", state, output(folder.resolve("first"), "5", LAST_YEAR));
    eventually(() -> assertThat(incidents("job=5")).hasSize(1));

    var period = LAST_YEAR.minusSeconds(3600) + ".." + LAST_YEAR.plusSeconds(3600);
    run(
        "backfill",
        "--state",
        state,
        "--rebuild",
        period,
        output(folder.resolve("second"), "6", LAST_YEAR));
    run("rebuild", "--switch", run("rebuild").out().split(":", 2)[0]);

    assertThat(incidents("job=5")).isEmpty();
    assertThat(incidents("job=6")).hasSize(1);
  }

  /** Retention drops last year's events once the days of grace are over. */
  public void expire(ServerConfig sink) throws IOException {
    try (var elastic = sink.elastic()) {
      var retention =
          new Retention(elastic, sink.indices(), Map.of(Topic.EVENTS, Duration.ofDays(90)));

      assertThat(retention.sweep(Instant.now().plus(Retention.GRACE))).hasSize(1);
    }
  }

  public Cli run(Object... arguments) {
    return Cli.run(Stream.concat(Stream.of(arguments), Stream.of("--config", operator)).toArray())
        .succeeded();
  }

  public static void eventually(ThrowingRunnable assertion) {
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(250))
        .atMost(PATIENCE)
        .untilAsserted(assertion);
  }

  private JsonNode incidents(String query) {
    return get("/api/incidents?" + query).json().path("incidents");
  }

  private Http get(String path) {
    return Http.get(http, path, headers.toArray(String[]::new));
  }

  private static Path output(Path folder, String job, Instant time) throws IOException {
    var lines = new ArrayList<>(List.of(PRIVATE));
    for (var line : CrayMpichOutput.burst(job, 20, time)) {
      lines.addAll(List.of(line, "energy " + PRIVATE + " " + lines.size()));
    }
    return Files.write(Files.createDirectories(folder).resolve("slurm-" + job + ".out"), lines);
  }

  private static String local(Instant time) {
    return time.toString().replace("Z", "");
  }
}
