package io.fabwatch.app.backfill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.admin.Retention;
import io.fabwatch.sinkelastic.client.Indices;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Backfill, rebuild and retention against the real servers. Live records are sent to the sink's
 * topics.
 */
class BackfillIT {
  private static final YearMonth MONTH = YearMonth.now(ZoneOffset.UTC).minusMonths(6);
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir static Path folder;
  private static Installation site;

  @BeforeAll
  static void start() throws Exception {
    site = new Installation("past", folder).start(Role.SINK, Role.CONSOLE);
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void itStoresWhatAnalyzeFindsOnceAndLaterCompletesIt() throws Exception {
    var logs = new OldLogs(folder.resolve("plain"));
    logs.job("1", "ann", day(2), day(3), "n[1-30]");
    logs.job("2", "bob", day(2), day(3), "n40");
    logs.burst("slurm-1.out", "1", 1, 22, day(2).plusSeconds(100));
    logs.timeless("2");

    assertThat(backfill(logs).succeeded().err()).contains("past retention.events");
    assertThat(stored(2)).isEqualTo(logs.analyzed()).hasSize(2);
    assertThat(site.documents("events", "job:2"))
        .extracting(event -> event.path("time_source").asText())
        .containsExactly("job");
    assertThat(site.documents("jobs", "job:(1 OR 2)")).hasSize(2);
    assertThat(site.records("past.jobs")).isEmpty();
    assertThat(site.records("past.incidents"))
        .noneMatch(
            record ->
                site.connection.codec().read(record.value(), Incident.class).jobs().contains("1"));
    assertThat(site.records("past.inventory")).hasSizeGreaterThanOrEqualTo(64);

    var before = everything();
    backfill(logs).succeeded();
    assertThat(everything()).isEqualTo(before);

    logs.burst("slurm-1.err", "1", 23, 25, day(2).plusSeconds(40));
    Files.write(logs.folder.resolve("broken.gz"), new byte[] {0x1f, (byte) 0x8b, 8});
    Cli more = backfill(logs);
    assertThat(more.exit()).isEqualTo(2);
    assertThat(more.err()).contains("broken.gz");
    Files.delete(logs.folder.resolve("broken.gz"));
    var complete = logs.analyzed();
    assertThat(stored(2)).isEqualTo(complete);

    Files.delete(logs.folder.resolve("slurm-1.out"));
    backfill(logs).succeeded();
    assertThat(stored(2)).isEqualTo(complete);
  }

  @Test
  void aLiveIncidentIsNeitherThinnedNorDoubled() throws Exception {
    var logs = new OldLogs(folder.resolve("live"));
    logs.burst("slurm-11.out", "11", 1, 3, day(6));
    logs.burst("slurm-12.out", "12", 1, 9, day(6));
    live("default", "11", day(6).plusMillis(1500), 5);
    live("default", "12", day(6).plusMillis(1500), 5);
    site.awaitIncident("11", 5);
    site.awaitIncident("12", 5);

    backfill(logs).succeeded();

    assertThat(stored(6))
        .extracting(i -> i.at("/jobs/0").asText(), i -> i.path("node_count").asInt())
        .containsExactlyInAnyOrder(tuple("11", 5), tuple("12", 9));
  }

  @Test
  void aRebuildReplacesItsPeriodAndNothingElseWhileLiveWritingGoesOn() throws Exception {
    var logs = new OldLogs(folder.resolve("rebuilt"));
    logs.burst("slurm-21.out", "21", 1, 3, day(11));
    logs.burst("slurm-29.out", "29", 1, 3, day(20));
    live("default", "21", day(11), 8);
    live("default", "22", day(11), 8);
    live("other", "23", day(11), 8);
    live("default", "24", day(15), 8);
    List.of("21", "22", "23", "24").forEach(job -> site.awaitIncident(job, 8));

    String first = rebuild(logs, 13);
    assertThat(command("rebuild").out())
        .contains(first)
        .containsPattern("incidents +2 now +1 in past-rebuilt-");
    assertThat(stored(11)).hasSize(3);
    var switching = CompletableFuture.supplyAsync(() -> command("rebuild", "--switch", first));
    int minutes = 0;
    for (; !switching.isDone() && minutes < 900; minutes++) {
      rollup("busy", day(16).plusSeconds(60L * minutes));
      assertThat(site.incidents("job=21")).hasSize(1);
      Thread.sleep(50);
    }
    switching.get().succeeded();

    assertThat(stored(11))
        .extracting(i -> i.at("/jobs/0").asText(), i -> i.path("node_count").asInt())
        .containsExactlyInAnyOrder(tuple("21", 3), tuple("23", 8));
    assertThat(site.incidents("job=29")).isEmpty();
    live("default", "24", day(15), 9);
    site.awaitIncident("24", 9);
    int sent = minutes;
    await()
        .atMost(PATIENCE)
        .untilAsserted(() -> assertThat(site.documents("rollups", "job:busy")).hasSize(sent));

    logs.burst("slurm-21.out", "21", 4, 4, day(11));
    command("rebuild", "--discard", rebuild(logs, 12)).succeeded();
    site.awaitIncident("21", 3);
    command("rebuild", "--switch", rebuild(logs, 14)).succeeded();
    site.awaitIncident("21", 4);
    site.awaitIncident("24", 9);
    assertThat(Http.get(Testbed.ELASTIC, "/past-rebuilt-incidents-*").json()).hasSize(1);
    assertThat(command("rebuild", "--switch", first).exit()).isEqualTo(2);
  }

  @Test
  void wildDatesShareOneIndex() throws Exception {
    for (int year : List.of(2001, 2003, 2090, 2099)) {
      rollup("wild", Instant.parse(year + "-01-01T00:00:00Z"));
    }

    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () ->
                assertThat(
                        Http.get(Testbed.ELASTIC, "/past-rollups-outliers/_count")
                            .json()
                            .path("count")
                            .asInt())
                    .isEqualTo(4));
    assertThat(site.documents("rollups", "job:wild")).hasSize(4);
  }

  @Test
  void retentionDropsOnlyItsOwnWholeOldMonthsAndNotAtOnce() throws Exception {
    var now = Instant.now();
    String recent =
        "kept-events-"
            + DateTimeFormatter.ofPattern("uuuu.MM").format(YearMonth.now(ZoneOffset.UTC));
    for (String index :
        List.of(
            "kept-events-2020.01",
            recent,
            "kept-events-x-events-2020.01",
            "kept-incidents-2020.01",
            "kept-rebuilt-events-ab-2020.03")) {
      assertThat(Http.send("PUT", Testbed.ELASTIC, "/" + index, "").status()).isEqualTo(200);
    }
    Http.send(
        "PUT",
        Testbed.ELASTIC,
        "/kept-rebuilt-events-cd-2020.02",
        "{\"aliases\": {\"kept-events-2020.02\": {}}}");
    try (var elastic = new ServerConfig(site.config).elastic()) {
      var retention =
          new Retention(elastic, new Indices("kept"), Map.of(Topic.EVENTS, Duration.ofDays(30)));

      assertThat(retention.sweep(now.plus(Duration.ofDays(6)))).isEmpty();
      assertThat(retention.sweep(now.plus(Duration.ofDays(8))))
          .containsExactlyInAnyOrder("kept-events-2020.01", "kept-rebuilt-events-cd-2020.02");
    }
    assertThat(Http.get(Testbed.ELASTIC, "/kept-*").json()).hasSize(4);
  }

  private static String rebuild(OldLogs logs, int to) {
    String out = backfill(logs, "--rebuild", day(10) + ".." + day(to)).succeeded().out();
    return out.replaceFirst("(?s).*--switch (\\w+).*", "$1");
  }

  private static Cli backfill(OldLogs logs, Object... more) {
    return command(
        Stream.concat(Stream.of("backfill", "--state", folder, logs.folder), Stream.of(more))
            .toArray());
  }

  private static Cli command(Object... arguments) {
    return Cli.run(
        Stream.concat(Stream.of(arguments), Stream.of("--config", site.configFile)).toArray());
  }

  private static List<JsonNode> stored(int day) {
    Http.send("POST", Testbed.ELASTIC, "/past-*/_refresh", "");
    return site.incidents("from=" + day(day) + "&to=" + day(day + 1));
  }

  private static Set<JsonNode> everything() {
    return Stream.of("events", "incidents", "rollups", "jobs")
        .flatMap(
            kind -> {
              Http.send("POST", Testbed.ELASTIC, "/past-" + kind + "-*/_refresh", "");
              return site.documents(kind, "*").stream();
            })
        .collect(Collectors.toSet());
  }

  /** The incident that the topology would publish, had a shipper dated the lines. */
  private static void live(String cluster, String job, Instant time, int nodes) throws Exception {
    var parsing = new SiteConfig(site.config.with(ConfigKey.CLUSTER, cluster)).parsing();
    var analysis =
        new Analysis(
            new IncidentAnalyzer(CorrelationPolicy.DEFAULT, parsing.catalogue()),
            new Inventories(List.of()),
            List.of());
    LocalParser.eventsOf(
            parsing,
            "slurm-" + job + ".out",
            String.join("\n", CrayMpichOutput.burst(job, nodes, time)),
            time)
        .forEach(analysis::observe);
    Incident incident = analysis.finish().incidents().get(0);
    site.send(
        Topic.INCIDENTS, incident.id(), null, site.connection.write(Topic.INCIDENTS, incident));
  }

  private static void rollup(String job, Instant minute) throws Exception {
    var rollup =
        new Rollup("default", Rollup.By.JOB, job, minute, EventClass.TRANSPORT, "rule", null, 1, 1);
    site.send(Topic.ROLLUPS, job, null, site.connection.write(Topic.ROLLUPS, rollup));
  }

  private static Instant day(int day) {
    return MONTH.atDay(day).atStartOfDay().toInstant(ZoneOffset.UTC);
  }
}
