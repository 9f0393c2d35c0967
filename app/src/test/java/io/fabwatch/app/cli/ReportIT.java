package io.fabwatch.app.cli;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.LossIndexer;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.ingest.publish.Publisher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code report}, {@code bundle} and Grafana's sums, on a simulation that went through the
 * pipeline.
 */
class ReportIT {
  private static final String PERIOD =
      "from=" + LossSimulation.MIDDLE + "&to=" + LossSimulation.END;

  private final LossSimulation simulation = new LossSimulation(1);

  @TempDir Path folder;

  @Test
  void theStoreAgreesExactlyWithTheTruthAndCountsCorrections() throws Exception {
    simulation.write(folder);
    try (var site = new Installation("report", folder, "topics.partitions: 4");
        var publisher = new Publisher(site.connection)) {
      site.startAll();
      Cli.run("inventory", "--config", site.configFile, folder.resolve("inventory.csv"))
          .succeeded();
      Cli.run("jobs", "--config", site.configFile, folder.resolve("jobs.txt")).succeeded();
      simulation.lines.forEach(publisher::line);
      publisher.flush();
      awaitTruth(site);
      assertThat(
              Cli.run(
                      "report",
                      "--config",
                      site.configFile,
                      "--format=json",
                      "--from",
                      LossSimulation.MIDDLE,
                      "--to",
                      LossSimulation.END)
                  .json())
          .isEqualTo(Http.get(site.http, "/api/report?" + PERIOD).json());

      var wide =
          simulation.truth.stream()
              .filter(each -> "job-wide".equals(each.kind()))
              .findFirst()
              .orElseThrow();
      var id = site.incidents("cluster=east&job=" + wide.job().id()).get(0).path("id").asText();
      var correction =
          "{\"action\": \"correct\", \"author\": \"kim\", \"kind\": \"node\", \"suspects\": [\"n17\"]}";
      assertThat(
              Http.send("POST", site.http, "/api/incidents/" + id + "/actions", correction)
                  .status())
          .isBetween(200, 201);
      simulation.truth.set(
          simulation.truth.indexOf(wide), new LossSimulation.Truth(wide.job(), "node"));
      awaitTruth(site);
      assertThat(Cli.run("job", wide.job().id(), "--config", site.configFile).out())
          .startsWith("An operator found the cause to be node: n17.");

      var outage = site.incidents("kind=switch&page=true").get(0).path("id").asText();
      for (var subject : List.of("incident=" + outage, "code=PTLTE_NOT_FOUND")) {
        var file = folder.resolve(subject + ".zip");
        Cli.run("bundle", "--config", site.configFile, "--" + subject, "-o", file).succeeded();
        var bundle = LossSimulation.unzip(Files.readAllBytes(file));
        LossSimulation.checkAnonymous(bundle);
        assertThat(bundle.get("events.jsonl")).contains("[user-", "[job-name-", "[path-");
        assertThat(bundle.get("parts.csv")).contains("1.5.41,SN00");
        var answer = Http.get(site.http, "/api/bundle?" + subject);
        LossSimulation.checkAnonymous(answer.body());
        assertThat(answer.json().path("events"))
            .hasSize((int) bundle.get("events.jsonl").lines().count());
        assertThat(Http.get(site.http, "/bundle?format=zip&" + subject).body()).startsWith("PK");
      }
    }
  }

  private void awaitTruth(Installation site) throws IOException {
    var hurt =
        simulation.truth.stream()
            .filter(each -> each.kind() != null)
            .collect(groupingBy(LossSimulation.Truth::kind));
    var servers = new ServerConfig(site.config);
    try (var elastic = servers.elastic()) {
      await()
          .pollInterval(Duration.ofSeconds(1))
          .atMost(Duration.ofMinutes(2))
          .untilAsserted(
              () -> {
                simulation.check(Http.get(site.http, "/api/report?" + PERIOD).json());
                new LossIndexer(elastic, servers.indices()).index();
                assertThat(indexedHours(site, "*"))
                    .isCloseTo(LossSimulation.hours(simulation.truth), within(1e-6));
                hurt.forEach(
                    (kind, jobs) ->
                        assertThat(indexedHours(site, "hurt_by:\"" + kind + "\""))
                            .isCloseTo(LossSimulation.hours(jobs), within(1e-6)));
              });
    }
  }

  private static double indexedHours(Installation site, String query) {
    return site.documents("jobs", query).stream()
        .mapToDouble(job -> job.path("node_hours").asDouble())
        .sum();
  }
}
