package io.fabwatch.app.upgrade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Testbed;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The first release runs under simulated load, and this build takes over all that it left. */
class UpgradeIT {
  private static final String RELEASE = "ed2d470";

  /** Pages before the upgrade, and spreads after it. */
  private static final String PAGED = "100";

  /** Fails after the upgrade, within a maintenance window from before it. */
  private static final String MUTED = "200";

  /** Fails after the upgrade, and must page. */
  private static final String LATE = "300";

  /** Fails before the upgrade, and no more. */
  private static final String QUIET = "400";

  /** Each has one node that prints errors throughout. */
  private static final Map<String, Integer> NOISY =
      Map.of("501", 101, "502", 110, "503", 119, "504", 128);

  @TempDir Path folder;

  private final int http = Testbed.port();
  private final List<JsonNode> notices = new CopyOnWriteArrayList<>();
  private final List<Process> processes = new ArrayList<>();
  private final ScheduledExecutorService load = Executors.newSingleThreadScheduledExecutor();
  private final HttpServer receiver = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);

  UpgradeIT() throws IOException {}

  @AfterEach
  void stop() {
    load.shutdownNow();
    processes.forEach(process -> process.destroyForcibly().onExit().join());
    receiver.stop(0);
  }

  @Test
  void nothingIsLostDoubledOrPagedAgain() throws Exception {
    var config = configure();
    var old = Build.released(RELEASE, config);
    var current = Build.current(config);
    var output = new JobOutput(Files.createDirectory(folder.resolve("jobs")));
    Object[] ship = {"ship", "--state", folder.resolve("shipped"), folder.resolve("jobs/*.out")};
    Testbed.start();

    publishTheSite(old);
    var oldRun = start(old, "run");
    var oldShip = start(old, ship);
    awaitReady();
    output.fail(PAGED, 1, 20);
    output.fail(QUIET, 73, 74);
    var writing =
        load.scheduleWithFixedDelay(
            () -> NOISY.forEach(output::goOn), 0, 100, TimeUnit.MILLISECONDS);
    eventually(() -> assertThat(heard()).containsExactly("firing " + PAGED));
    eventually(() -> assertThat(incidents()).hasSize(2 + NOISY.size()));
    eventually(() -> assertThat(incidents().get(PAGED).path("node_count").asInt()).isEqualTo(20));
    var before = incidents();

    Build.stop(oldRun);
    output.writeWholeStacks();
    start(current, "run");
    Build.stop(oldShip);
    start(current, ship);
    awaitReady();
    output.fail(PAGED, 21, 24);
    output.fail(MUTED, 25, 44);
    eventually(() -> assertThat(incidents()).containsKey(MUTED));
    output.fail(LATE, 49, 68);
    eventually(() -> assertThat(heard()).contains("firing " + LATE));
    assertThat(writing.cancel(false)).as("the load ran throughout").isTrue();
    load.shutdown();
    assertThat(load.awaitTermination(1, TimeUnit.MINUTES)).isTrue();

    var written = output.stacksByJob();
    eventually(
        () -> {
          assertThat(countsByJob("events", "*")).isEqualTo(written);
          // A shipper that stalls within a stack makes its first line count as a process event too.
          assertThat(countsByJob("rollups", "by:job AND class:transport")).isEqualTo(written);
          var counted = new TreeMap<String, Integer>();
          incidents()
              .forEach((job, each) -> counted.put(job, each.at("/signatures/0/count").asInt()));
          assertThat(counted).isEqualTo(written);
        });
    var whole = "error.code:" + JobOutput.CODE + " AND host.name:* AND labels.switch:*";
    assertThat(countsByJob("events", whole)).as("joined and enriched").isEqualTo(written);
    var after = incidents();
    assertThat(after.get(QUIET).properties()).containsAll(before.get(QUIET).properties());
    assertThat(after.get(PAGED).path("node_count").asInt()).isEqualTo(24);
    assertThat(after.get(MUTED).path("page").asBoolean()).isTrue();
    assertThat(after.get(LATE).path("user").asText()).isEqualTo("user" + LATE);
    before.forEach(
        (job, incident) -> {
          for (var field : List.of("/id", "/start", "/user", "/page", "/verdict/kind")) {
            assertThat(after.get(job).at(field))
                .as(job + field)
                .hasToString("" + incident.at(field));
          }
        });
    assertThat(heard()).containsExactly("firing " + PAGED, "firing " + LATE);
    assertThat(Http.get(http, "/metrics").body())
        .as("the old page still fires, and ship went on from its checkpoint")
        .contains("fabwatch_alerts_firing 2.0", "fabwatch_lines_duplicate_total 0.0");
    current.run("repair", "add", "n93", "--text=Replaced cxi0.");
    eventually(
        () ->
            assertThat(Http.get(http, "/api/repairs").body())
                .as("a topic that is new")
                .contains("Replaced cxi0."));
    assertThat(current.run("dead-letters", "list")).doesNotContain("upgrade.");
  }

  private Path configure() throws IOException {
    receiver.createContext(
        "/",
        exchange -> {
          notices.add(Http.json(new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    receiver.start();
    return Files.write(
        folder.resolve("fabwatch.yaml"),
        List.of(
            "timezone: UTC",
            "kafka.bootstrap.servers: 127.0.0.1:" + Testbed.KAFKA,
            "topics: {prefix: upgrade, partitions: 4}",
            "streams.state.dir: " + folder.resolve("state"),
            "elasticsearch.url: http://127.0.0.1:" + Testbed.ELASTIC,
            "elasticsearch.index-prefix: upgrade",
            "http.port: " + http,
            // The jobs fail together only because the test is short.
            "correlation.fabric-wide.users: 100",
            "alerts.hold: 2s",
            "alerts.webhook.url: http://127.0.0.1:" + receiver.getAddress().getPort()));
  }

  /** Each job is spread over all the switches, so that none of them is a suspect. */
  private void publishTheSite(Build build) throws Exception {
    var nodes =
        IntStream.rangeClosed(1, 128)
            .mapToObj(node -> "n" + node + ",s" + node % 8 + "\n")
            .collect(joining("", "node,switch\n", ""));
    var start = LocalDateTime.now(ZoneOffset.UTC).minusHours(1).truncatedTo(ChronoUnit.MINUTES);
    var held = new TreeMap<>(Map.of(PAGED, "1-24", MUTED, "25-48", LATE, "49-72", QUIET, "73-92"));
    NOISY.forEach((job, node) -> held.put(job, (node - 7) + "-" + node));
    var jobs = new StringBuilder("JobID|User|State|Start|End|NodeList\n");
    held.forEach(
        (job, range) ->
            jobs.append(
                "%s|user%s|RUNNING|%s:00|Unknown|n[%s]\n".formatted(job, job, start, range)));
    build.run("inventory", Files.writeString(folder.resolve("nodes.csv"), nodes));
    build.run("jobs", Files.writeString(folder.resolve("sacct.txt"), jobs));
    build.run("maintenance", "add", "--hosts=n[25-48]", "--for=1h", "--reason=firmware");
  }

  private Process start(Build build, Object... arguments) throws IOException {
    var process = build.start(arguments);
    processes.add(process);
    return process;
  }

  private void awaitReady() {
    eventually(() -> assertThat(Http.get(http, "/health/ready").status()).isEqualTo(200));
  }

  private List<String> heard() {
    return notices.stream()
        .map(each -> each.path("status").asText() + " " + each.at("/incident/jobs/0").asText())
        .toList();
  }

  /** By job, of which none may have two. */
  private Map<String, JsonNode> incidents() {
    var byJob = new TreeMap<String, JsonNode>();
    for (var incident : Http.get(http, "/api/incidents").json().path("incidents")) {
      assertThat(byJob.put(incident.at("/jobs/0").asText(), incident)).isNull();
    }
    return byJob;
  }

  private static Map<String, Integer> countsByJob(String kind, String query) {
    var search =
        """
        {"size": 0, "query": {"query_string": {"query": "%s"}},
         "aggs": {"jobs": {"terms": {"field": "job", "missing": "none", "size": 100},
                           "aggs": {"lines": {"sum": {"field": "count"}}}}}}"""
            .formatted(query);
    var counts = new TreeMap<String, Integer>();
    Http.send("POST", Testbed.ELASTIC, "/upgrade-" + kind + "-*/_search", search)
        .json()
        .at("/aggregations/jobs/buckets")
        .forEach(job -> counts.put(job.path("key").asText(), job.at("/lines/value").asInt()));
    return counts;
  }

  private static void eventually(ThrowingRunnable assertion) {
    await()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(250))
        .atMost(Duration.ofMinutes(2))
        .untilAsserted(assertion);
  }
}
