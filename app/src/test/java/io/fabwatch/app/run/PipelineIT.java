package io.fabwatch.app.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The main job, through a real broker and a real Elasticsearch. */
class PipelineIT {
  @TempDir static Path folder;

  private static Installation site;

  private final Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);

  @BeforeAll
  static void start() throws Exception {
    site =
        new Installation("pipeline", folder, "correlation.close-after: 6s", "topics.partitions: 4");
    var inventory =
        IntStream.rangeClosed(1, 20)
            .mapToObj(node -> "n" + node + ",sw" + node + ",2.2.0\n")
            .collect(joining("", "node,switch,shs\n", ""));
    Cli.run(
            "inventory",
            "--config",
            site.configFile,
            Files.writeString(folder.resolve("inventory.csv"), inventory))
        .succeeded();
    site.startAll();
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void aBurstThenSilenceIsOneIncidentWithEnrichedEventsThatClosesByItself() throws Exception {
    var sent = Instant.now();
    site.ship("slurm-100.out", now, CrayMpichOutput.burst("100", 20, now), 1);

    var incident = site.awaitIncident("100", 20);
    System.out.println(
        "First line to searchable incident: "
            + Duration.between(sent, Instant.now()).toMillis()
            + " ms");
    assertIsTheBurst(incident, now);
    assertThat(incident.path("state").asText()).isEqualTo("open");

    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () ->
                assertThat(site.incidents("job=100"))
                    .containsExactly(incident.<ObjectNode>deepCopy().put("state", "closed")));
    assertThat(site.documents("events", "job:100"))
        .hasSize(20)
        .allSatisfy(
            event -> {
              assertThat(event.at("/labels/switch").asText())
                  .isEqualTo(event.at("/host/name").asText().replace("n", "sw"));
              assertThat(event.at("/error/code").asText()).isEqualTo("PTLTE_NOT_FOUND");
            });
    assertThat(site.documents("events", "job:100 AND labels.shs:2.2.0")).hasSize(20);
    assertThat(site.documents("rollups", "job:100"))
        .extracting(r -> r.path("count").asInt(), r -> r.path("node_count").asInt())
        .containsExactly(tuple(20, 20));
    assertThat(site.documents("rollups", "host.name:n7 AND error.code:PTLTE_NOT_FOUND"))
        .isNotEmpty();
  }

  /** Twelve aliases, so that some lie in another task than their node. */
  @Test
  void aLateInventoryBringsLinesAndRecordsUnderAliasesTogether() throws Exception {
    var time = Instant.parse("2022-06-07T08:00:00Z");
    var day = "from=2022-06-07&to=2022-06-08";
    var inventory = new StringBuilder("node,xname\n");
    var expected = new ArrayList<String>();
    for (int i = 1; i <= 12; i++) {
      var node = "m" + i;
      var xname = "x1c0s" + i + "b0n0";
      var fault = time.plusSeconds(i * 1800L);
      var held = i % 2 == 0 ? node : xname;
      var job =
          new Job(
              "default",
              "40" + i,
              null,
              null,
              "ada",
              null,
              null,
              "FAILED",
              fault.minusSeconds(60),
              fault.plusSeconds(5),
              held,
              null);
      site.send(Topic.JOBS, job.runId(), null, site.connection.write(Topic.JOBS, job));
      var line =
          new LogLine(
              fault,
              null,
              i % 2 == 0 ? xname : node,
              "/var/log/messages",
              null,
              null,
              null,
              "cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN");
      site.send(Topic.LOGS, line.host(), null, site.connection.write(Topic.LOGS, line));
      inventory.append(node).append(',').append(xname).append('\n');
      expected.add(job.id() + " " + node + " true");
    }
    await().atMost(Duration.ofSeconds(30)).until(() -> site.incidents(day).size() == 12);
    assertThat(site.incidents(day)).noneMatch(incident -> incident.path("page").asBoolean());

    var file = Files.writeString(folder.resolve("xnames.csv"), inventory);
    Cli.run("inventory", "--config", site.configFile, file).succeeded();

    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () ->
                assertThat(site.incidents(day))
                    .map(
                        i ->
                            String.join(
                                " ",
                                i.at("/jobs/0").asText(),
                                i.at("/verdict/suspects/0").asText(),
                                i.path("page").asText()))
                    .containsExactlyInAnyOrderElementsOf(expected));
  }

  @Test
  void theSameLinesOverTwentyJobsAreNotJobWide() throws Exception {
    var time = Instant.parse("2021-05-06T07:08:09Z");
    for (int node = 1; node <= 20; node++) {
      site.ship(
          "slurm-" + (200 + node) + ".out",
          time,
          CrayMpichOutput.stack("" + (200 + node), node, "n" + node, "PTLTE_NOT_FOUND", time),
          1);
    }

    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> site.incidents("from=2021-05-06&to=2021-05-07").size() == 20);
    assertThat(site.incidents("from=2021-05-06&to=2021-05-07"))
        .extracting(i -> i.at("/verdict/kind").asText())
        .containsOnly("isolated");
    assertThat(site.incidents("to=2021-05-06T09:08:09%2B02:00&limit=3")).hasSize(3);
  }

  @Test
  void aRecordFromNextYearChangesNothing() throws Exception {
    var ahead = now.plus(Duration.ofDays(365));
    for (var job : List.of("301", "302", "303", "304")) {
      site.ship(
          "slurm-" + job + ".out",
          ahead,
          CrayMpichOutput.stack(job, 0, "n1", "CANCELED", ahead),
          1);
      site.awaitIncident(job, 1);
    }
    site.ship("slurm-300.out", now, CrayMpichOutput.burst("300", 20, now), 1);

    assertIsTheBurst(site.awaitIncident("300", 20), now);
    assertThat(site.incidents(""))
        .extracting(i -> i.path("start").asText())
        .isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void aBurstFromTwoYearsAgoIsTheSame() throws Exception {
    var old = now.minus(Duration.ofDays(730));
    site.ship("slurm-400.out", old, CrayMpichOutput.burst("400", 20, old), 1);

    assertIsTheBurst(site.awaitIncident("400", 20), old);
  }

  @Test
  void everyRecordTwiceIsTheSameAndTheCountersAddUp() throws Exception {
    long duplicates = site.metric("lines_duplicate");
    site.ship("slurm-500.out", now, CrayMpichOutput.burst("500", 20, now), 2);
    site.send(Topic.LOGS, "slurm-500.out", null, "{\"message\": \"cut sho".getBytes(UTF_8));

    assertIsTheBurst(site.awaitIncident("500", 20), now);
    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () -> {
              assertThat(site.deadLetters())
                  .singleElement()
                  .satisfies(letter -> assertThat(letter.reason()).startsWith("broken JSON"));
              assertThat(site.metric("lines_duplicate") - duplicates).isEqualTo(20 * 3);
              assertThat(site.metric("lines_in"))
                  .isEqualTo(site.records("pipeline.logs").size())
                  .isEqualTo(
                      Stream.of("matched", "unmatched", "duplicate", "dead_lettered")
                          .mapToLong(name -> site.metric("lines_" + name))
                          .sum());
            });
  }

  @Test
  void aLateJobRecordAndEarlierEvidenceReviseTheStoredIncident() throws Exception {
    var first = Instant.parse("2024-03-01T00:00:01Z");
    site.ship("slurm-600.out", first, CrayMpichOutput.burst("600", 3, first), 1);
    site.awaitIncident("600", 3);

    var earlier = first.minusSeconds(5);
    site.ship(
        "slurm-600.err",
        earlier,
        CrayMpichOutput.stack("600", 4, "n4", "PTLTE_NOT_FOUND", earlier),
        1);
    var sacct =
        "JobID|User|Start|End|NodeList\n600|ada|2024-02-29T23:00:00|2024-03-01T00:01:00|n[1-6]\n";
    Cli.run("jobs", "--config", site.configFile, Files.writeString(folder.resolve("jobs"), sacct))
        .succeeded();

    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () -> {
              assertThat(site.incidents("job=600"))
                  .extracting(i -> i.at("/verdict/kind").asText(), i -> i.path("start").asText())
                  .containsExactly(tuple("job-wide", earlier.toString()));
              assertThat(site.documents("jobs", "job:600 AND related.hosts:n6"))
                  .extracting(job -> job.at("/user/name").asText())
                  .containsExactly("ada");
            });
  }

  @Test
  void aSwitchFaultGivesAnalyzesIncidentsThoughItsInventoryComesLast() throws Exception {
    var time = Instant.parse("2023-03-04T05:06:07Z");
    var lines = new ArrayList<String>();
    IntStream.range(0, 8)
        .forEach(
            node ->
                lines.add(
                    "2023-03-04T05:06:06+00:00 s"
                        + node
                        + " kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN"));
    var syslog = Files.write(folder.resolve("messages"), lines);
    var output =
        Files.write(folder.resolve("slurm-1100.out"), CrayMpichOutput.burst("1100", 20, time));
    var jobs =
        Files.writeString(
            folder.resolve("sacct"),
            "JobID|User|Start|End|NodeList\n1100|ada|2023-03-04T05:00:00|2023-03-04T05:07:00|n[1-20],s[0-5]\n");
    var inventory =
        Files.writeString(
            folder.resolve("switches.csv"), "node,switch\ns[0-7],edge\ns[8-99],other\n");

    Cli.run(
            "ship",
            "--once",
            "--config",
            site.configFile,
            "--state",
            folder.resolve("shipped-switch"),
            syslog,
            output)
        .succeeded();
    site.awaitIncident("1100", 20);
    Cli.run("jobs", "--config", site.configFile, jobs).succeeded();
    site.awaitIncident("1100", 26);
    Cli.run("inventory", "--config", site.configFile, inventory).succeeded();

    var analyzed =
        Cli.run(
                "analyze",
                "--format",
                "json",
                "--config",
                site.configFile,
                "--jobs",
                jobs,
                "--inventory",
                inventory,
                syslog,
                output)
            .json()
            .path("incidents");
    analyzed.findParents("line").forEach(evidence -> ((ObjectNode) evidence).putNull("line"));
    assertThat(analyzed)
        .filteredOn(i -> i.path("page").asBoolean())
        .extracting(i -> i.at("/verdict/suspects").toString())
        .containsExactly("[\"edge\"]");
    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () ->
                assertThat(site.incidents("from=2023-03-04&to=2023-03-05"))
                    .containsExactlyElementsOf(analyzed));
  }

  @Test
  void shipGivesTheIncidentThatAnalyzeGives() throws Exception {
    var log =
        Files.write(
            folder.resolve("slurm-700.out"),
            CrayMpichOutput.burst("700", 20, now.minusSeconds(5000)));
    Cli.run(
            "ship",
            "--once",
            "--config",
            site.configFile,
            "--state",
            folder.resolve("shipped"),
            folder + "/slurm-7*.out")
        .succeeded();

    var analyzed =
        Cli.run("analyze", "--format", "json", "--config", site.configFile, log)
            .json()
            .at("/incidents/0");
    analyzed.findParents("line").forEach(evidence -> ((ObjectNode) evidence).putNull("line"));
    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(() -> assertThat(site.incidents("job=700")).containsExactly(analyzed));
  }

  @Test
  void shipReadsStandardInput() throws Exception {
    Programs.run(
        String.join("\n", CrayMpichOutput.burst("800", 2, now)),
        Programs.fabwatch("ship", "--config", site.configFile.toString()));

    assertThat(site.awaitIncident("800", 2).path("nodes").asText()).isEqualTo("n[1-2]");
  }

  @Test
  void rsyslogWithOurConfiguration() throws Exception {
    var rsyslogd = Programs.require("rsyslogd", "install rsyslog-kafka");
    var jobs = Files.createDirectory(folder.resolve("rsyslog"));
    var configuration =
        "global(workDirectory=\""
            + jobs
            + "\")\n"
            + Files.readString(Path.of("../deploy/rsyslog/fabwatch.conf"))
                .replace("127.0.0.1:9092", site.connection.servers())
                .replace("fabwatch.logs", "pipeline.logs")
                .replace("/scratch/jobs", jobs.toString());
    // Without the job id in the lines, only the file's name can give it.
    var log =
        Files.write(
            jobs.resolve("slurm-900.out"),
            CrayMpichOutput.burst("900", 20, now).stream()
                .map(line -> line.replace("900.0", ""))
                .toList());
    var daemon =
        new ProcessBuilder(
                rsyslogd,
                "-n",
                "-iNONE",
                "-f",
                Files.writeString(jobs.resolve("conf"), configuration).toString())
            .redirectErrorStream(true)
            .redirectOutput(jobs.resolve("said").toFile())
            .start();
    try {
      assertThat(site.awaitIncident("900", 20).at("/verdict/evidence/0/file").asText())
          .isEqualTo(log.toString());
      assertThat(site.records("pipeline.logs"))
          .filteredOn(record -> Arrays.equals(record.key(), log.toString().getBytes(UTF_8)))
          .hasSize(80);
      assertThat(Files.readString(jobs.resolve("said"))).doesNotContain("error");
    } finally {
      daemon.destroyForcibly().waitFor();
    }
  }

  @Test
  void kcatWithPlainLines() throws Exception {
    var kcat = Programs.require("kcat", "install kcat");
    Programs.run(
        String.join("\n", CrayMpichOutput.burst("1000", 20, now)),
        kcat,
        "-P",
        "-b",
        site.connection.servers(),
        "-t",
        "pipeline.logs",
        "-k",
        "slurm-1000.out",
        "-H",
        "host=writer");

    assertIsTheBurst(site.awaitIncident("1000", 20), now);
  }

  @Test
  void theApiRefusesBadParametersAndTreatsAJobAsText() {
    assertThat(Http.get(site.http, "/api/incidents?limit=0").status()).isEqualTo(400);
    assertThat(Http.get(site.http, "/api/incidents?from=yesterday").body())
        .contains("'from' must be a time");
    assertThat(Http.get(site.http, "/api/incidents?jobs=1").body())
        .contains("unknown parameter 'jobs'");
    assertThat(Http.get(site.http, "/api/incidents?job=*%22&from=&limit=").body())
        .startsWith("{\"incidents\":[],");
  }

  private static void assertIsTheBurst(JsonNode incident, Instant time) {
    assertThat(incident.at("/verdict/kind").asText()).isEqualTo("job-wide");
    assertThat(incident.path("page").asBoolean()).isTrue();
    assertThat(incident.path("nodes").asText()).isEqualTo("n[1-20]");
    assertThat(incident.path("rank_count").asInt()).isEqualTo(20);
    assertThat(incident.path("start").asText()).isEqualTo(time.toString());
    assertThat(incident.path("signatures"))
        .hasToString(
            "[{\"signature\":\"mpich.ofi-poll\",\"code\":\"PTLTE_NOT_FOUND\",\"count\":20}]");
  }
}
