package io.fabwatch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Scroll;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sink on a backlog of events, beside bare {@code _bulk} calls with the documents that it made.
 */
public final class SinkBenchmark implements Benchmark {
  private static final int ROUNDS = 4;
  private static final int BATCH = 2000;

  @Override
  public String name() {
    return "sink";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    int count = context.scaled(80_000);
    Config config = context.installation(name());
    ServerConfig servers = new ServerConfig(config);
    KafkaConnection connection = servers.connection();

    Measurements own = new Measurements();
    Measurements bare = new Measurements();
    try (FabwatchProcess sink =
            new FabwatchProcess(context, config, "run", "--roles=sink", "--config");
        ElasticClient elastic = servers.elastic()) {
      for (int round = 0; round < ROUNDS; round++) {

        double seconds = store(sink, connection, events(count, round), (round + 1.0) * count);
        String index =
            elastic
                .call("GET", "/" + servers.indices().all(Topic.EVENTS) + "/_settings", null)
                .fieldNames()
                .next();
        context.check(count(elastic, index) == count, "every event to be stored");
        List<byte[]> requests = requestsFor(elastic, index);
        elastic.call("DELETE", "/" + index, null);
        double bareSeconds =
            bulk(context, config.text(ConfigKey.ELASTIC_URL) + "/" + index, requests);
        context.check(count(elastic, index) == count, "every document to be stored");
        elastic.call("DELETE", "/" + index, null);
        // The first round also compiles the code of both sides.
        if (round > 0) {
          own.add(seconds);
          bare.add(bareSeconds);
        }
      }
    }
    context.report(
        "Sink: " + Words.count(count, "event"),
        "%.2f of bare `_bulk`'s rate: %,.0f documents/s (%s s) against %,.0f (%s s)",
        bare.median() / own.median(),
        count / own.median(),
        own.each("%.1f"),
        count / bare.median(),
        bare.each("%.1f"));
  }

  /** A storm's. */
  private static List<Event> events(int count, int round) {
    Instant now = Instant.now();
    String job = Integer.toString(round + 1);
    String log =
        IntStream.range(0, count)
            .mapToObj(
                rank ->
                    CrayMpichOutput.stack(
                        job, rank, "nid" + (100_000 + rank / 8), "PTLTE_NOT_FOUND", now))
            .flatMap(List::stream)
            .collect(joining("\n"));
    return LocalParser.eventsOf(
        ParseSettings.defaults(Catalogue.builtIn()), "slurm-" + job + ".out", log, now);
  }

  private static double store(
      FabwatchProcess sink, KafkaConnection connection, List<Event> events, double total)
      throws IOException, InterruptedException {
    try (LogFeed feed = LogFeed.heldBack(connection)) {
      events.forEach(
          event -> feed.send(Topic.EVENTS, event.id(), connection.write(Topic.EVENTS, event)));
      Stopwatch watch = feed.release();
      sink.await(
          "every event to be stored", () -> sink.metric("fabwatch_sink_stored_total") >= total);
      return watch.seconds();
    }
  }

  private static int count(ElasticClient elastic, String index) throws IOException {
    elastic.call("POST", "/" + index + "/_refresh", null);
    return elastic.call("GET", "/" + index + "/_count", null).path("count").asInt();
  }

  /** The bodies that would store the index's documents again, as large as the sink's. */
  private static List<byte[]> requestsFor(ElasticClient elastic, String index) throws IOException {
    List<byte[]> requests = new ArrayList<>();
    List<String> items = new ArrayList<>();
    Runnable cut =
        () -> {
          requests.add(String.join("", items).getBytes(UTF_8));
          items.clear();
        };
    Scroll.over(
        elastic,
        index,
        PublicJson.object().set("match_all", PublicJson.object()),
        hits -> {
          for (JsonNode hit : hits) {
            if (items.size() == BATCH) {
              cut.run();
            }
            ObjectNode action = PublicJson.object();
            action
                .putObject("index")
                .put("_id", hit.path("_id").asText())
                .put("version", hit.path("_version").asLong())
                .put("version_type", "external_gte");
            items.add(action + "\n" + hit.path("_source") + "\n");
          }
        });
    cut.run();
    return requests;
  }

  private static double bulk(BenchmarkContext context, String index, List<byte[]> bodies)
      throws IOException, InterruptedException {
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    Stopwatch watch = Stopwatch.start();
    for (byte[] body : bodies) {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(index + "/_bulk?filter_path=errors"))
              .header("Content-Type", "application/x-ndjson")
              .POST(HttpRequest.BodyPublishers.ofByteArray(body))
              .build();
      String answer = client.send(request, HttpResponse.BodyHandlers.ofString()).body();
      context.check(answer.equals("{\"errors\":false}"), "no item of a bulk request to fail");
    }
    return watch.seconds();
  }
}
