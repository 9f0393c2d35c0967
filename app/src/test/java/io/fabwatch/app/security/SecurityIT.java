package io.fabwatch.app.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.sun.net.httpserver.HttpServer;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Routine;
import io.fabwatch.app.testbed.Testbed;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A site that grants exactly what deploy/security lists, and lets nobody create a topic. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SecurityIT {
  private static final String SECRET = "hunter2";
  private static final String KAFKA_PASSWORD = SECRET + "-kafka";
  private static final String ELASTIC_PASSWORD = SECRET + "-elastic";
  private static final String TOKEN = SECRET + "-console";
  private static final int HTTP = Testbed.port();
  private static final Lifecycle STARTED = new Lifecycle();
  private static final List<String> PAGES = new CopyOnWriteArrayList<>();

  @TempDir static Path folder;
  private static SecuredElastic elastic;
  private static KafkaOwner owner;
  private static Routine routine;
  private static Path site;
  private static Path log;

  @BeforeAll
  static void prepare() throws Exception {
    Testbed.start();
    elastic = STARTED.own(new SecuredElastic(ELASTIC_PASSWORD));
    owner = STARTED.own(new KafkaOwner());
    for (var user : List.of("fabwatch", "fabwatch-shipper", "fabwatch-operator", "stranger")) {
      owner.addUser(user, KAFKA_PASSWORD);
    }
    owner.grant(
        Files.readAllLines(Path.of("../deploy/security/kafka-acls.txt")).stream()
            .filter(line -> line.startsWith("--")));
    site = config("fabwatch", "fabwatch");
    log = folder.resolve("run.log");
    routine =
        new Routine(
            folder,
            config("fabwatch-operator", "fabwatch-operator"),
            HTTP,
            List.of("Authorization", "Bearer " + TOKEN));
  }

  @AfterAll
  static void stop() {
    STARTED.close();
  }

  @Test
  @Order(1)
  void checkNamesTheTopicsToCreateAndCreatesNone() throws Exception {
    var topics = Cli.run("check", "--topics", "--config", site).succeeded().out().lines().toList();

    var check = check(site, "streams,alerts");

    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.out().lines().filter(line -> line.contains("fix: ")))
        .as(check.out())
        .containsExactlyElementsOf(
            topics.stream().map("      fix: kafka-topics.sh --create "::concat).toList());
    assertThat(ownTopics()).isEmpty();
    owner.create(topics.stream());
  }

  @Test
  @Order(2)
  void everyRoleWorksWithTheDocumentedRights() throws Exception {
    var old = "/fabwatch-rollups-outliers";
    try (var operator = servers(routine.operator()).elastic()) {
      Routine.eventually(
          () ->
              assertThatNoException().isThrownBy(() -> operator.call("GET", "/fabwatch-*", null)));
      operator.call("PUT", old, Http.json("{\"mappings\": {\"dynamic\": \"strict\"}}"));
      assertThat(operator.call("GET", old + "/_mapping", null).findValue("node_count")).isNull();
      startPipeline();
      routine.awaitReady();
      assertThat(operator.call("GET", old + "/_mapping", null).findValue("node_count")).isNotNull();
    }

    assertThat(check(site, "streams,sink,alerts,console").succeeded().out())
        .contains(
            "connected over SASL_SSL",
            "logged in as fabwatch",
            "ok    privilege indices:admin/mapping/put",
            "group fabwatch.sink: may be joined")
        .doesNotContain("fix: ");
    routine.failAJob(config("fabwatch-shipper", "nobody"));
    routine.readTheConsole();
    routine.askHistory(config("stranger", "fabwatch-reader"));
    try (var grafana = servers(config("stranger", "fabwatch-grafana")).elastic()) {
      assertThat(grafana.call("GET", "/_cluster/health", null).has("status")).isTrue();
    }
    routine.planMaintenance();
    routine.backfillAndRebuild();
    routine.expire(servers(site));

    Routine.eventually(() -> assertThat(PAGES).singleElement().asString().contains("job-wide"));
    assertThat(Files.readString(log))
        .doesNotContain("AuthorizationException", "security_exception", "Not authorized");
    // The check did not make the running sink join again.
    assertThat(Files.readAllLines(log))
        .filteredOn(line -> line.contains("groupId=fabwatch.sink] Successfully joined"))
        .hasSize(1);
  }

  @Test
  @Order(3)
  void onlyMatchedLinesAreStored() throws Exception {
    var holders = new ArrayList<String>();
    var matched = new ArrayList<String>();
    try (var reader = new Installation("reader", folder)) {
      for (var topic : ownTopics()) {
        var text = new StringBuilder();
        reader.forEachRecord(
            topic,
            record ->
                Stream.of(record.key(), record.value())
                    .filter(Objects::nonNull)
                    .forEach(bytes -> text.append(new String(bytes, UTF_8))));
        if (text.indexOf(Routine.PRIVATE) >= 0) {
          holders.add(topic);
        }
        if (text.indexOf("OFI poll failed") >= 0) {
          matched.add(topic);
        }
      }
    }

    assertThat(holders).containsExactly("fabwatch.logs");
    assertThat(matched)
        .contains("fabwatch.events", "fabwatch.backfill")
        .anyMatch(topic -> topic.endsWith("-changelog"));
    try (var reader = servers(config("stranger", "fabwatch-reader")).elastic()) {
      var all = reader.call("GET", "/fabwatch-*/_search?size=10000", null).path("hits");
      assertThat(all.path("hits")).hasSize(all.at("/total/value").asInt());
      assertThat(all.toString()).contains("OFI poll failed").doesNotContain(Routine.PRIVATE);
    }
    assertThat(Files.readString(log) + PAGES).doesNotContain(Routine.PRIVATE);
  }

  @Test
  @Order(4)
  void noSecretIsLogged() throws Exception {
    var basic =
        Base64.getEncoder().encodeToString(("fabwatch:" + ELASTIC_PASSWORD).getBytes(UTF_8));

    assertThat(Files.readString(log))
        .contains("sasl.jaas.config = [hidden]")
        .doesNotContain(SECRET, basic);
    assertThat(Http.get(HTTP, "/metrics").body())
        .contains("fabwatch_alerts")
        .doesNotContain(SECRET);
  }

  @Test
  @Order(5)
  void theOperatorCanReplayADeadLetter() throws Exception {
    try (var shipper = servers(config("fabwatch-shipper", "nobody")).connection().producer()) {
      shipper.send(new ProducerRecord<>("fabwatch.logs", new byte[] {0, 0, 0, 0, 7, 1})).get();
    }

    Routine.eventually(
        () -> assertThat(routine.run("dead-letters", "list").out()).contains("schema id 7"));
    assertThat(routine.run("dead-letters", "replay", "--topic", "logs").out())
        .contains("fabwatch.logs");
  }

  @Test
  @Order(5)
  void checkNamesEachMissingRight() throws Exception {
    owner.grant(
        Stream.of(
            "--allow-principal User:stranger --operation Read --topic fabwatch.events --topic fabwatch.logs",
            "--allow-principal User:stranger --operation Write --topic fabwatch.logs",
            "--allow-principal User:stranger --operation Describe --group fabwatch.sink"));
    var stranger = config("stranger", "fabwatch-reader");

    Routine.eventually(
        () ->
            assertThat(check(stranger, "streams,sink,alerts").out())
                .contains(
                    "warn  topic fabwatch.logs: usable, but this user may not see its settings",
                    "fail  topic fabwatch.events: this user may not write it\n      fix: kafka-acls.sh --add --allow-principal User:NAME --operation write --topic fabwatch.events",
                    "fail  topic fabwatch.streams-by-job-repartition: this user may not read or write or delete it",
                    "fail  group fabwatch.sink: this user may not join it",
                    "fail  group fabwatch.streams:",
                    "fail  transactional id fabwatch.streams-*:",
                    "fail  transactional id fabwatch.alerts:",
                    "ok    privilege read on fabwatch-*",
                    "fail  privilege create on fabwatch-*: missing, and needed to store documents",
                    "fail  privilege manage_index_templates on the cluster"));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        Arguments.of(
            "kafka.ssl.truststore.*", "", "set kafka.ssl.truststore.location to the authority"),
        Arguments.of("SASL_SSL", "PLAINTEXT", "expects TLS"),
        Arguments.of("SCRAM-SHA-512", "SCRAM-SHA-256", "check kafka.sasl.mechanism"),
        Arguments.of(
            "\\{file: .*jaas}",
            "'" + jaas("fabwatch", SECRET) + "'",
            "the user and password in kafka.sasl.jaas.config"),
        Arguments.of("elasticsearch.ca-file.*", "", "set elasticsearch.ca-file to the authority"),
        Arguments.of("https://127.0.0.1", "https://localhost", "a name that its certificate holds"),
        Arguments.of("https:", "http:", "a server with TLS needs https://"),
        Arguments.of(
            "\\{file: .*password}",
            SECRET,
            "check elasticsearch.username and elasticsearch.password"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("mistakes")
  @Order(6)
  void checkTellsTlsFromLogin(String right, String wrong, String remedy) throws Exception {
    var mistaken =
        Files.writeString(
            folder.resolve("mistaken.yaml"), Files.readString(site).replaceAll(right, wrong));

    var check = check(mistaken, "console");

    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.out()).contains(remedy);
  }

  private static Cli check(Path config, String roles) {
    var check = Cli.run("check", "--roles", roles, "--config", config);
    assertThat(check.out() + check.err()).doesNotContain(SECRET);
    return check;
  }

  /** As a process of its own, with every library's log turned up. */
  private static void startPipeline() throws IOException {
    var hook = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    hook.createContext(
        "/" + SECRET,
        exchange -> {
          PAGES.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    hook.start();
    STARTED.own(() -> hook.stop(0));
    var builder =
        new ProcessBuilder(Programs.fabwatch("run", "--config", site.toString()))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    var environment = builder.environment();
    environment.put(
        "JAVA_TOOL_OPTIONS",
        "-XX:TieredStopAtLevel=1 -Dorg.slf4j.simpleLogger.defaultLogLevel=info");
    environment.put(
        "FABWATCH_HTTP_TOKEN_FILE",
        Files.writeString(folder.resolve("token"), TOKEN + "\n").toString());
    environment.put(
        "FABWATCH_ALERTS_WEBHOOK_URL",
        "http://127.0.0.1:" + hook.getAddress().getPort() + "/" + SECRET);
    var process = builder.start();
    STARTED.own(
        () -> {
          process.destroyForcibly().waitFor();
          Files.copy(log, Path.of("target/secured-run.log"), StandardCopyOption.REPLACE_EXISTING);
        });
  }

  private static Path config(String kafkaUser, String elasticUser) throws IOException {
    var authority = Testbed.certificate().file();
    return Files.write(
        folder.resolve(kafkaUser + "+" + elasticUser + ".yaml"),
        List.of(
            "timezone: UTC",
            "kafka.bootstrap.servers: 127.0.0.1:" + Testbed.SECURE_KAFKA,
            "kafka.security.protocol: SASL_SSL",
            "kafka.sasl.mechanism: SCRAM-SHA-512",
            "kafka.sasl.jaas.config: {file: "
                + Files.writeString(
                    folder.resolve(kafkaUser + ".jaas"), jaas(kafkaUser, KAFKA_PASSWORD))
                + "}",
            "kafka.ssl.truststore: {type: PEM, location: " + authority + "}",
            "topics: {partitions: 1, replication: 1}",
            "streams.state.dir: " + folder.resolve("state"),
            "elasticsearch.url: https://127.0.0.1:" + elastic.port,
            "elasticsearch.ca-file: " + authority,
            "elasticsearch.username: " + elasticUser,
            "elasticsearch.password: {file: "
                + Files.writeString(folder.resolve("password"), ELASTIC_PASSWORD + "\n")
                + "}",
            "alerts.hold: 0s",
            "http.port: " + HTTP));
  }

  private static String jaas(String user, String password) {
    return "org.apache.kafka.common.security.scram.ScramLoginModule required username=\""
        + user
        + "\" password=\""
        + password
        + "\";";
  }

  private static ServerConfig servers(Path config) {
    return new ServerConfig(Config.load(config.toString(), Map.of()));
  }

  private static List<String> ownTopics() throws Exception {
    return owner.admin.listTopics().names().get().stream()
        .filter(name -> name.startsWith("fabwatch."))
        .toList();
  }
}
