package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.LossIndexer;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.ingest.text.YamlNode;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays each query of the shipped dashboard, as Grafana's Elasticsearch data source would send
 * it.
 */
@ResourceLock(ConsoleFixture.LOCK)
class GrafanaIT {
  private static final Path GRAFANA = Path.of("../deploy/grafana");

  static Stream<Arguments> panels() throws IOException {
    return Http.json(Files.readString(GRAFANA.resolve("dashboards/fabwatch.json")))
        .path("panels")
        .valueStream()
        .map(panel -> Arguments.of(panel.path("title").asText(), panel));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("panels")
  void aPanelFindsData(String title, JsonNode panel) throws Exception {
    var site = ConsoleFixture.site();
    var source =
        YamlNode.parse(
                "sources",
                Files.readString(GRAFANA.resolve("provisioning/datasources/fabwatch.yaml")))
            .orElseThrow()
            .entries()
            .get("datasources")
            .items()
            .stream()
            .map(YamlNode::entries)
            .filter(each -> each.get("uid").text().equals(panel.at("/datasource/uid").asText()))
            .findAny()
            .orElseThrow();
    var indices =
        source.get("jsonData").entries().get("index").text().replace("fabwatch", site.prefix);
    var target = panel.at("/targets/0");
    if (target.path("query").asText().contains("hurt_by")) {
      var servers = new ServerConfig(site.config);
      try (var elastic = servers.elastic()) {
        new LossIndexer(elastic, servers.indices()).index();
      }
    }

    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () -> {
              var answer =
                  Http.send(
                      "POST",
                      Testbed.ELASTIC,
                      "/" + indices + "/_search",
                      search(target).toString());
              assertThat(answer.status()).as(answer.body()).isEqualTo(200);
              assertThat(answer.json().at("/hits/total/value").asInt()).isPositive();
              var level = answer.json().path("aggregations");
              for (var grouping : target.path("bucketAggs")) {
                level = level.at("/" + grouping.path("id").asText() + "/buckets/0");
                assertThat(level.path("doc_count").asInt()).isPositive();
              }
              for (var metric : target.path("metrics")) {
                if (metric.has("field")) {
                  assertThat(level.at("/" + metric.path("id").asText() + "/value").asDouble())
                      .isPositive();
                }
              }
              for (var column : panel.at("/transformations/0/options/include/names")) {
                assertThat(
                        answer
                            .json()
                            .at("/hits/hits/0/_source/" + column.asText().replace('.', '/'))
                            .isMissingNode())
                    .as(column.asText())
                    .isFalse();
              }
            });
  }

  private static JsonNode search(JsonNode target) {
    var search = PublicJson.object().put("size", target.path("bucketAggs").isEmpty() ? 10 : 0);
    var filters = search.putObject("query").putObject("bool").putArray("filter");
    filters
        .addObject()
        .putObject("range")
        .putObject(target.path("timeField").asText())
        .put("format", "epoch_millis")
        .put("gte", ConsoleFixture.NOW.minusSeconds(86_400).toEpochMilli());
    filters
        .addObject()
        .putObject("query_string")
        .put("analyze_wildcard", true)
        .put("query", target.path("query").asText().replace("$cluster", "*"));
    var level = search;
    for (var grouping : target.path("bucketAggs")) {
      level = level.putObject("aggs").putObject(grouping.path("id").asText());
      var body =
          level
              .putObject(grouping.path("type").asText())
              .put("field", grouping.path("field").asText());
      if (grouping.path("type").asText().equals("terms")) {
        var orderBy = grouping.at("/settings/orderBy").asText();
        body.put("size", grouping.at("/settings/size").asInt())
            .putObject("order")
            .put(orderBy, "desc");
      } else {
        body.put("fixed_interval", "1m").put("min_doc_count", 1);
      }
    }
    for (var metric : target.path("metrics")) {
      if (metric.has("field")) {
        level
            .withObjectProperty("aggs")
            .putObject(metric.path("id").asText())
            .putObject(metric.path("type").asText())
            .put("field", metric.path("field").asText());
      }
    }
    return search;
  }
}
