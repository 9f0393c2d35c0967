package io.fabwatch.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaException;

/** One installation's topics and indices, and the processes that work on them. */
final class Deployment implements AutoCloseable {
  static final Duration PATIENCE = Duration.ofMinutes(4);

  /** A {@code fabwatch run} of the packaged jar. */
  record Instance(ChildJvm process, Path state, int http) {
    boolean ready() {
      process.assertRunning();
      return Http.get(http, "/health/ready").status() == 200;
    }

    void awaitReady() {
      await().pollInterval(Duration.ofMillis(500)).atMost(PATIENCE).until(this::ready);
    }

    /** The sum of a metric's series whose lines start with {@code start}. */
    long metric(String start) {
      return (long)
          Http.get(http, "/metrics")
              .body()
              .lines()
              .filter(line -> line.startsWith(start))
              .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
              .sum();
    }
  }

  final String prefix;
  final Path configFile;
  final KafkaConnection connection;
  final Lifecycle lifecycle = Lifecycle.ofProcess();

  private final Path folder;
  private final int elastic;
  private final Map<String, Object> settings = new TreeMap<>();
  private final List<Instance> instances = new ArrayList<>();

  Deployment(String prefix, Path folder, int kafka, int elastic, Map<String, ?> own)
      throws IOException {
    this.prefix = prefix;
    this.folder = folder;
    this.elastic = elastic;
    settings.put("timezone", "UTC");
    settings.put("kafka.bootstrap.servers", "127.0.0.1:" + kafka);
    settings.put("topics.prefix", prefix);
    settings.put("topics.partitions", 2);
    settings.put("elasticsearch.url", "http://127.0.0.1:" + elastic);
    settings.put("elasticsearch.index-prefix", prefix);
    settings.putAll(own);
    configFile = configure(prefix, Testbed.port());
    var servers = new ServerConfig(config());
    connection = servers.connection();
    await()
        .ignoreException(KafkaException.class)
        .atMost(PATIENCE)
        .until(() -> servers.topicAdmin(connection).ensure(EnumSet.allOf(Topic.class)) != null);
    for (var topic : servers.jobcompTopics()) {
      try (var admin = admin()) {
        admin
            .createTopics(List.of(new NewTopic(topic, 1, (short) 1)))
            .all()
            .toCompletionStage()
            .toCompletableFuture()
            .join();
      }
    }
  }

  Config config() {
    return Config.load(configFile.toString(), Map.of());
  }

  Admin admin() {
    return Admin.create(new HashMap<String, Object>(connection.client()));
  }

  /** Starts one more instance, and does not wait for it. */
  Instance launch(String... jvmOptions) throws IOException {
    return launchRoles("streams,sink", jvmOptions);
  }

  Instance launchRoles(String roles, String... jvmOptions) throws IOException {
    var name = prefix + "-" + (instances.size() + 1);
    int http = Testbed.port();
    var command =
        Programs.fabwatch("run", "--config", configure(name, http).toString(), "--roles", roles);
    var options = new ArrayList<>(List.of("-Xmx512m", "-Djava.io.tmpdir=" + folder));
    options.addAll(List.of(jvmOptions));
    var instance =
        new Instance(
            lifecycle.own(new ChildJvm(name, options, command)), folder.resolve(name), http);
    instances.add(instance);
    instance.process().start();
    return instance;
  }

  /** Changes a setting for the next start of any process. */
  void reconfigure(String key, Object value) throws IOException {
    settings.put(key, value);
    configure(prefix, Testbed.port());
    for (var instance : instances) {
      configure(instance.state().getFileName().toString(), instance.http());
    }
  }

  void assertRunning() {
    instances.forEach(instance -> instance.process().assertRunning());
  }

  /** Every document of a kind, by index and id. */
  Map<String, JsonNode> documents(String kind) {
    var documents = new TreeMap<String, JsonNode>();
    var answer =
        Http.send(
            "POST",
            elastic,
            "/" + prefix + "-" + kind + "*/_search?scroll=1m&size=5000&sort=_doc",
            "");
    while (true) {
      assertThat(answer.status()).as(answer.body()).isEqualTo(200);
      var page = answer.json();
      for (var hit : page.at("/hits/hits")) {
        documents.put(
            hit.path("_index").asText().substring(prefix.length() + 1)
                + "/"
                + hit.path("_id").asText(),
            // Which ids an incident has had depends on the order in which its lines came, and an
            // event's sequence on its record's offset.
            hit.withObjectProperty("_source").without(List.of("former_ids", "sequence")));
      }
      var scroll =
          PublicJson.object().put("scroll_id", page.path("_scroll_id").asText()).toString();
      if (documents.size() >= page.at("/hits/total/value").asInt()) {
        Http.send("DELETE", elastic, "/_search/scroll", scroll);
        return documents;
      }
      answer = Http.send("POST", elastic, "/_search/scroll?scroll=1m", scroll);
    }
  }

  /** Sets the block that Elasticsearch itself sets when its disk is nearly full. */
  void readOnly(boolean blocked) {
    var answer =
        Http.send(
            "PUT",
            elastic,
            "/" + prefix + "-*/_settings",
            "{\"index.blocks.read_only_allow_delete\": " + (blocked ? "true" : "null") + "}");
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
  }

  /** How often the messages that an incident lists were printed. */
  static long count(JsonNode incident) {
    return incident
        .path("signatures")
        .valueStream()
        .mapToLong(each -> each.path("count").asLong())
        .sum();
  }

  private Path configure(String name, int http) throws IOException {
    var all = new TreeMap<>(settings);
    all.put("streams.state.dir", folder.resolve(name).toString());
    all.put("http.port", http);
    return Files.writeString(
        folder.resolve(name + ".yaml"), new ObjectMapper().writeValueAsString(all));
  }

  @Override
  public void close() {
    lifecycle.close();
  }
}
