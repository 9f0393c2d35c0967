package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.schemas.json.PublicJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The store and the files give the same reports. */
class HistoryIT {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @TempDir Path folder;

  @Test
  void theStoreAgreesWithFilesAndIsReadPastTenThousandJobs() throws Exception {
    var files = HistoryFiles.write(folder);
    try (var site = new Installation("history", folder);
        var publisher = new Publisher(site.connection)) {
      site.startAll();
      var end = HistoryFiles.PAST.end();
      var window =
          Maintenance.of(
              null,
              "nid[002000-002003]",
              List.of(),
              List.of(),
              end.minus(Duration.ofDays(3)),
              end,
              "x",
              "y");
      var windows =
          Files.writeString(
              folder.resolve("w.json"), "{\"windows\":[" + PublicJson.of(window) + "]}");
      publisher.maintenance(window);
      HistoryFiles.PAST.inventory().forEach(publisher::nic);
      HistoryFiles.PAST.simulatedJobs().publish(publisher);

      for (String question : List.of("compare --by=shs --before=2.1.3 --after=2.2.0", "nodes")) {
        var expected =
            files.run(words(question + " --format=json --maintenance=" + windows)).json();
        assertThat(expected.at("/left_out/maintenance/jobs").asInt()).isPositive();
        await()
            .pollInterval(Duration.ofMillis(500))
            .atMost(PATIENCE)
            .untilAsserted(
                () ->
                    assertThat(
                            ask(
                                site,
                                question
                                    + " --cluster="
                                    + expected.at("/filters/cluster").asText()))
                        .isEqualTo(expected));
      }

      // They have no nodes, which spares the topology; and all fall in one month's index.
      for (int i = 0; i < 10_001; i++) {
        publisher.job(
            new Job("big", "" + i, null, null, null, null, null, null, end, end, "", null));
      }
      publisher.flush();
      await()
          .pollInterval(Duration.ofSeconds(1))
          .atMost(PATIENCE)
          .untilAsserted(
              () ->
                  assertThat(
                          ask(site, "compare --at=2025-01-01 --cluster=big")
                              .at("/groups/1/jobs")
                              .asInt())
                      .isEqualTo(10_001));
    }
  }

  private static JsonNode ask(Installation site, String question) {
    return Cli.run(words(question + " --format=json --config=" + site.configFile))
        .succeeded()
        .json();
  }

  private static Object[] words(String line) {
    return line.split(" ", -1);
  }
}
