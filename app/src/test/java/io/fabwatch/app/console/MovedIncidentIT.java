package io.fabwatch.app.console;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The link in a page outlives the id that it names. The lines are simulated. */
class MovedIncidentIT {
  private final Instant time = Instant.now().truncatedTo(ChronoUnit.SECONDS).minusSeconds(600);

  @TempDir Path folder;
  private Installation site;

  @Test
  void oldIdsOfAJobAndOfItsParentLeadToTheirSuccessorsAcrossARestart() throws Exception {
    try (var all = new Lifecycle()) {
      site = all.own(new Installation("moved", folder));
      var first = start(all);
      load(
          "inventory",
          IntStream.range(0, 64)
              .mapToObj(node -> "n" + node + ",sw" + node / 8 + "\n")
              .collect(joining("", "node,switch\n", "")));
      load(
          "jobs",
          "JobID|User|Start|End|NodeList\n7|ada|" + time.minusSeconds(600) + "|Unknown|n[0-31]\n");
      var links =
          IntStream.range(0, 8)
              .mapToObj(
                  node ->
                      time
                          + " n"
                          + node
                          + " kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN")
              .toList();
      site.ship("/var/log/messages", time, links, 1);
      var children = new ArrayList<String>();
      var parents = new ArrayList<String>();
      for (int earlier = 0; earlier < 3; earlier++) {
        if (earlier == 2) {
          first.close();
          start(all);
        }
        var start = time.minusSeconds(5L * earlier);
        site.ship(
            "/step" + earlier + "/slurm-7.out",
            start,
            CrayMpichOutput.stack("7", earlier, "n" + (20 + earlier), "PTLTE_NOT_FOUND", start),
            1);
        await()
            .atMost(Duration.ofSeconds(90))
            .ignoreExceptions()
            .untilAsserted(() -> assertFamilyFrom(start, 9 + children.size()));
        var child = site.incidents("job=7&page=false").get(0);
        children.add(child.path("id").asText());
        parents.add(child.path("parent").asText());
      }

      for (List<String> ids : List.of(children, parents)) {
        assertThat(ids).doesNotHaveDuplicates();
        for (var old : ids.subList(0, 2)) {
          assertThat(
                  Http.get(site.http, "/api/incidents/" + old).json().at("/incident/id").asText())
              .isEqualTo(ids.get(2));
          assertThat(Http.get(site.http, "/incidents/" + old).body())
              .contains("Later evidence replaced incident " + old, ids.get(2));
        }
        assertThat(site.records(site.connection.name(Topic.INCIDENTS)))
            .filteredOn(record -> record.value() == null)
            .extracting(record -> new String(record.key(), StandardCharsets.UTF_8))
            .containsAll(ids.subList(0, 2));
      }
      assertThat(Http.get(site.http, "/api/incidents/never").status()).isEqualTo(404);
    }
  }

  private void assertFamilyFrom(Instant start, int nodes) {
    assertThat(site.incidents("job=7"))
        .hasSize(2)
        .allSatisfy(
            incident -> {
              assertThat(incident.path("start").asText()).isEqualTo(start.toString());
              assertThat(incident.path("node_count").asInt()).isEqualTo(nodes);
            });
  }

  private Lifecycle start(Lifecycle all) throws Exception {
    var process = all.own(new Lifecycle());
    new Pipeline(
            site.config.with(ConfigKey.TOPIC_PARTITIONS, 4),
            Set.of(Role.STREAMS, Role.SINK, Role.CONSOLE))
        .start(process);
    return process;
  }

  private void load(String command, String text) throws Exception {
    Cli.run(
            command,
            "--config",
            site.configFile,
            Files.writeString(folder.resolve(command + ".txt"), text))
        .succeeded();
  }
}
