package io.fabwatch.app.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.registry.RegistrySettings;
import io.fabwatch.schemas.registry.SchemaId;
import io.fabwatch.schemas.registry.SchemaRegistry;
import io.fabwatch.schemas.topic.Topic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.avro.io.EncoderFactory;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Confluent's wire format and REST API, against Apicurio and against Confluent's own client. */
class RegistryIT {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final LogLine LINE = LogLine.plain("hello");

  @TempDir static Path folder;

  private static String url;
  private static RegistryFront front;

  @BeforeAll
  static void start() throws Exception {
    url = Testbed.registry();
    front = new RegistryFront(URI.create(url), folder);
  }

  @AfterAll
  static void stop() {
    front.close();
  }

  @Test
  void registersOnceAndCachesOverTlsWithAPassword() throws IOException {
    var writer = throughFront("ada:secret");
    byte[] bytes = writer.write("cached", LINE);
    var reader = throughFront("ada:secret");
    assertThat(reader.read(bytes, LogLine.class)).isEqualTo(LINE);
    int requests = front.requests.get();

    assertThat(reader.read(writer.write("cached", LINE), LogLine.class)).isEqualTo(LINE);
    assertThat(front.requests).hasValue(requests);
    assertThat(bytes[0]).isZero();
  }

  @Test
  void aWrongPasswordOrAnUntrustedCertificateIsNoFaultOfTheRecord() {
    assertThatThrownBy(() -> throughFront("ada:guess").write("refused", LINE))
        .isInstanceOf(RegistryException.class)
        .hasMessageContaining("HTTP 401")
        .hasMessageNotContaining("guess");
    var untrusting =
        new SchemaRegistry(
            new RegistrySettings(
                List.of(URI.create(front.url())), null, true, null, Duration.ZERO));
    assertThatThrownBy(() -> untrusting.schemaOf(new SchemaId.Serial(1, null)))
        .isInstanceOf(RegistryException.class)
        .hasMessageContaining("certif");
  }

  @Test
  void anOutageIsRetriedButAnUnknownIdIsUndecodable() throws IOException {
    byte[] bytes = throughFront("ada:secret").write("outage", LINE);
    front.outages.set(3);

    assertThat(throughFront("ada:secret").read(bytes, LogLine.class)).isEqualTo(LINE);
    assertThatThrownBy(
            () -> throughFront("ada:secret").read(new byte[] {0, 0, 1, 0, 0}, LogLine.class))
        .isInstanceOf(Undecodable.class)
        .hasMessage("the registry has no schema with id 65536");
  }

  @Test
  void anIncompatibleSchemaIsRefusedBeforeAnyDataIsWritten() throws IOException {
    var codec = codec("schema.registry.url: " + url);
    codec.prepare("strict", Heartbeat.class);
    var registry = URI.create(url);
    assertThat(
            Http.send(
                    "PUT",
                    registry.getPort(),
                    registry.getPath() + "/config/strict-value",
                    "{\"compatibility\":\"BACKWARD\"}")
                .status())
        .isEqualTo(200);

    assertThatThrownBy(() -> codec.prepare("strict", Job.class))
        .isInstanceOf(RegistryException.class)
        .hasMessage("fabwatch.Job is not compatible with the latest schema under strict-value");
  }

  @Test
  void thePipelineRunsOnSchemasThatWereRegisteredForIt() throws Exception {
    try (var site =
        new Installation(
            "locked", folder, "schema.registry.url: " + url, "auto.register.schemas: false")) {
      assertThatThrownBy(() -> site.connection.prepare(Topic.EVENTS))
          .hasMessageContaining("fabwatch schemas register");
      Cli.run("schemas", "register", "--config", site.configFile).succeeded();
      site.startAll();

      var singleObject = new AvroCodec(AvroSchemas.PUBLIC, null);
      for (var text : CrayMpichOutput.burst("7", 2, TIME)) {
        var codec = text.contains("[n1]") ? singleObject : site.connection.codec();
        site.send(Topic.LOGS, "slurm-7.out", null, codec.write("locked.logs", LogLine.plain(text)));
      }

      site.awaitIncident("7", 2);
      assertThat(Stream.of(Topic.EVENTS, Topic.INCIDENTS, Topic.ROLLUPS))
          .allSatisfy(
              topic ->
                  assertThat(site.records(site.connection.name(topic)))
                      .extracting(record -> record.value()[0])
                      .containsOnly((byte) 0));
    }
  }

  @Test
  void aShipperMayPutTheIdInAHeader() throws Exception {
    var schema = "{'type':'record','name':'Headed','fields':[{'name':'message','type':'string'}]}";
    var registry = URI.create(url);
    var registered =
        Http.send(
            "POST",
            registry.getPort(),
            registry.getPath() + "/subjects/headed/versions",
            PublicJson.object().put("schema", schema.replace('\'', '"')).toString());
    assertThat(registered.status()).as(registered.body()).isEqualTo(200);
    var id = ByteBuffer.allocate(5).putInt(1, registered.json().path("id").asInt()).array();

    try (var site = new Installation("headed", folder, "schema.registry.url: " + url).startAll();
        var producer = site.connection.producer()) {
      for (var line : CrayMpichOutput.burst("7", 2, TIME)) {
        var body = new ByteArrayOutputStream();
        EncoderFactory.get().directBinaryEncoder(body, null).writeString(line);
        var record = new ProducerRecord<>("headed.logs", "slurm-7.out", body.toByteArray());
        record.headers().add(SchemaId.HEADER, id);
        producer.send(record).get();
      }

      assertThat(site.awaitIncident("7", 2).at("/verdict/evidence/0/message").asText())
          .startsWith("MPI");
      assertThat(site.deadLetters()).isEmpty();
    }
  }

  @Test
  void confluentsClientWritesWhatWeReadAndReadsWhatWeWrite() throws Exception {
    var python = System.getenv("CONFLUENT_PYTHON");
    Programs.require(
        python != null,
        "set CONFLUENT_PYTHON to a Python that has confluent-kafka, as .ci/run does");
    var peer = "src/test/resources/confluent_peer.py";
    var ours = Cli.run("schemas", "show", "logs").succeeded().out();
    var foreign =
        "{'type':'record','name':'Theirs','fields':[{'name':'path','type':['null','string']},{'name':'msg','type':'string'}]}"
            .replace('\'', '"');

    try (var site = new Installation("interop", folder, "schema.registry.url: " + url).startAll()) {
      var broker = site.connection.servers();
      Programs.run(
          records("7", "file", "message"),
          python,
          peer,
          "produce",
          broker,
          url,
          "interop.logs",
          ours);
      site.awaitIncident("7", 20);
      var incident =
          Http.json(Programs.run("", python, peer, "consume", broker, url, "interop.incidents"));
      var event =
          Http.json(Programs.run("", python, peer, "consume", broker, url, "interop.events"));
      Programs.run(
          records("8", "path", "msg"),
          python,
          peer,
          "produce",
          broker,
          url,
          "interop.logs",
          foreign);

      assertThat(incident.at("/jobs/0").asText()).isEqualTo("7");
      assertThat(incident.path("start").asText()).isEqualTo("2025-03-04 05:06:07+00:00");
      assertThat(List.of(event.path("class").asText(), event.path("code").asText()))
          .containsExactly("transport", "PTLTE_NOT_FOUND");
      assertThat(site.awaitIncident("8", 20).at("/verdict/evidence/0/file").asText())
          .isEqualTo("slurm-8.out");
    }
  }

  private static String records(String job, String fileField, String messageField) {
    return CrayMpichOutput.burst(job, 20, TIME).stream()
        .map(
            line ->
                PublicJson.object().put(fileField, "slurm-" + job + ".out").put(messageField, line)
                    + "\n")
        .collect(joining());
  }

  private static AvroCodec throughFront(String userInfo) throws IOException {
    return codec(
        "schema.registry.url: " + front.url(),
        "basic.auth.credentials.source: USER_INFO",
        "basic.auth.user.info: " + userInfo,
        "schema.registry.ssl.truststore: {location: "
            + front.keys
            + ", password: "
            + RegistryFront.PASSWORD
            + "}");
  }

  private static AvroCodec codec(String... settings) throws IOException {
    return new ServerConfig(
            Config.load(
                Files.write(folder.resolve("client.yaml"), List.of(settings)).toString(), Map.of()))
        .connection()
        .codec();
  }
}
