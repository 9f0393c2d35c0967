package io.fabwatch.app.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** A fabwatch with its own topics and indices on the shared servers. */
public final class Installation implements AutoCloseable {
  public final int http = Testbed.port();
  public final String prefix;
  public final Path configFile;
  public final Config config;
  public final KafkaConnection connection;

  private final Lifecycle lifecycle = new Lifecycle();
  private final KafkaProducer<String, byte[]> producer;

  public Installation(String prefix, Path folder, String... settings) throws Exception {
    Testbed.start();
    this.prefix = prefix;
    configFile =
        Files.writeString(
            folder.resolve(prefix + ".yaml"),
            String.join(
                "\n",
                "timezone: UTC",
                "kafka.bootstrap.servers: 127.0.0.1:" + Testbed.KAFKA,
                "topics.prefix: " + prefix,
                String.join("\n", settings).contains("topics.partitions")
                    ? ""
                    : "topics.partitions: 2",
                "streams.state.dir: " + folder.resolve(prefix),
                // Tests share the cores. The fault runs keep the default.
                "streams.num.stream.threads: 1",
                "elasticsearch: {url: 'http://127.0.0.1:"
                    + Testbed.ELASTIC
                    + "', index-prefix: "
                    + prefix
                    + "}",
                "http.port: " + http,
                String.join("\n", settings)));
    config = Config.load(configFile.toString(), Map.of());
    connection = new ServerConfig(config).connection();
    producer = lifecycle.own(connection.producer());
  }

  public Installation start(Role... roles) throws IOException {
    new Pipeline(config, Set.of(roles)).start(lifecycle);
    return this;
  }

  public Installation startAll() throws IOException {
    start(Role.values());
    await()
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(
            () -> assertThat(Http.get(http, "/health/ready").body()).contains("\"ready\""));
    return this;
  }

  public void send(Topic topic, String key, Long timestamp, byte[] value) throws Exception {
    producer.send(new ProducerRecord<>(connection.name(topic), null, timestamp, key, value)).get();
  }

  /** Publishes lines as a JSON shipper does, each {@code copies} times. */
  public void ship(String file, Instant time, List<String> lines, int copies) throws Exception {
    var sent = new ArrayList<Future<?>>();
    for (int i = 0; i < lines.size() * copies; i++) {
      var json =
          PublicJson.object()
              .put("@timestamp", time.toString())
              .put("host", "writer")
              .put("file", file)
              .put("offset", i / copies * 200)
              .put("message", lines.get(i / copies));
      sent.add(
          producer.send(
              new ProducerRecord<>(
                  connection.name(Topic.LOGS), file, json.toString().getBytes(UTF_8))));
    }
    for (var future : sent) {
      future.get();
    }
  }

  public List<JsonNode> incidents(String query) {
    return list(Http.get(http, "/api/incidents?" + query).json().path("incidents"));
  }

  /** The job's one incident, once it has this many nodes. */
  public JsonNode awaitIncident(String job, int nodes) {
    await()
        .pollInterval(Duration.ofMillis(100))
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(
            () ->
                assertThat(incidents("job=" + job))
                    .extracting(i -> i.path("node_count").asInt())
                    .containsExactly(nodes));
    return incidents("job=" + job).get(0);
  }

  /** The documents of a kind that match a Lucene query. */
  public List<JsonNode> documents(String kind, String query) {
    var answer =
        Http.get(
            Testbed.ELASTIC,
            "/"
                + prefix
                + "-"
                + kind
                + "-*/_search?size=1000&q="
                + URLEncoder.encode(query, UTF_8));
    return list(answer.json().at("/hits/hits")).stream().map(hit -> hit.path("_source")).toList();
  }

  /** The committed records that a topic holds now. */
  public List<ConsumerRecord<byte[], byte[]>> records(String topic) {
    var records = new ArrayList<ConsumerRecord<byte[], byte[]>>();
    forEachRecord(topic, records::add);
    return records;
  }

  public void forEachRecord(String topic, Consumer<ConsumerRecord<byte[], byte[]>> action) {
    var settings =
        Map.<String, Object>of(
            "bootstrap.servers",
            connection.servers(),
            "isolation.level",
            "read_committed",
            "fetch.max.wait.ms",
            10);
    try (var consumer =
        new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      var partitions =
          consumer.partitionsFor(topic).stream()
              .map(p -> new TopicPartition(topic, p.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      var ends = consumer.endOffsets(partitions);
      while (partitions.stream()
          .anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
        consumer.poll(Duration.ofMillis(100)).forEach(action);
      }
    }
  }

  public List<DeadLetter> deadLetters() {
    return records(connection.name(Topic.DEAD_LETTERS)).stream()
        .map(record -> connection.codec().read(record.value(), DeadLetter.class))
        .toList();
  }

  public long metric(String name) {
    return Http.get(http, "/metrics")
        .body()
        .lines()
        .filter(line -> line.startsWith("fabwatch_" + name + "_total "))
        .mapToLong(line -> (long) Double.parseDouble(line.split(" ", -1)[1]))
        .findFirst()
        .orElseThrow();
  }

  private static List<JsonNode> list(JsonNode array) {
    return array.valueStream().toList();
  }

  @Override
  public void close() {
    lifecycle.close();
  }
}
