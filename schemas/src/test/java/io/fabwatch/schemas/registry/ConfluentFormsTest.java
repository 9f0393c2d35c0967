package io.fabwatch.schemas.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** GUIDs and contexts, which Confluent's registry has and the Apicurio of the other tests lacks. */
class ConfluentFormsTest {
  private static final String GUID = "0f1e2d3c-4b5a-6978-8796-a5b4c3d2e1f0";
  private static final byte[] BODY = {4, 'h', 'i'};
  private static final byte[] PREFIXED = {0, 0, 0, 0, 7, 4, 'h', 'i'};

  private final Map<String, ObjectNode> answers = new ConcurrentHashMap<>();
  private HttpServer server;
  private AvroCodec codec;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext("/", this::answer);
    server.start();
    var url = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    codec =
        new AvroCodec(
            AvroSchemas.PUBLIC,
            new SchemaRegistry(
                new RegistrySettings(List.of(url), null, false, null, Duration.ZERO)));
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void aDefaultOfTheWrongTypeDoesNotMatter() {
    serve("/schemas/ids/7", "{'name':'msg','type':'string','default':null}");

    assertThat(on("logs").readAsJson(PREFIXED)).isEqualTo("{\"msg\": \"hi\"}");
  }

  @Test
  void oneIdNamesAnotherSchemaInEachContext() {
    serve("/schemas/ids/7?subject=east-value", "{'name':'east','type':'string'}");
    serve("/schemas/ids/7?subject=west-value", "{'name':'west','type':'Text'}")
        .put("subject", ":.west:west-value")
        .putArray("references")
        .addObject()
        .put("subject", "text")
        .put("version", 1);
    answers.put(
        "/subjects/%3A.west%3Atext/versions/1?deleted=true",
        record("Text", "{'name':'text','type':'string'}"));

    assertThat(on("east").readAsJson(PREFIXED)).isEqualTo("{\"east\": \"hi\"}");
    assertThat(on("west").readAsJson(PREFIXED)).isEqualTo("{\"west\": {\"text\": \"hi\"}}");
  }

  @Test
  void aHeaderCanHoldTheIdOrAGuid() {
    serve("/schemas/ids/7?subject=logs-value", "{'name':'serial','type':'string'}");
    serve("/schemas/guids/" + GUID, "{'name':'guid','type':'string'}");

    assertThat(withHeader("0000000007").readAsJson(BODY)).isEqualTo("{\"serial\": \"hi\"}");
    assertThat(withHeader("01" + GUID).readAsJson(BODY)).isEqualTo("{\"guid\": \"hi\"}");
    assertThat(withHeader("01" + GUID).recognises(BODY)).isTrue();
    assertThat(withHeader("01" + GUID).recognises("{\"msg\": \"hi\"}".getBytes(UTF_8))).isFalse();
    assertThat(on("logs").recognises(BODY)).isFalse();
  }

  @Test
  void aHeaderThatNamesNoSchemaIsTheRecordsFault() {
    assertThatThrownBy(() -> withHeader("01" + GUID).readAsJson(BODY))
        .isInstanceOf(Undecodable.class)
        .hasMessage("the registry has no schema with id " + GUID);
    assertThatThrownBy(() -> withHeader("0107").readAsJson(BODY))
        .isInstanceOf(Undecodable.class)
        .hasMessageContaining(SchemaId.HEADER);
  }

  private AvroCodec on(String topic) {
    return codec.forRecord(topic, new RecordHeaders());
  }

  private AvroCodec withHeader(String hex) {
    return codec.forRecord(
        "logs",
        new RecordHeaders().add(SchemaId.HEADER, HexFormat.of().parseHex(hex.replace("-", ""))));
  }

  private ObjectNode serve(String request, String field) {
    return answers.computeIfAbsent(request, unused -> record("Line", field));
  }

  private static ObjectNode record(String name, String field) {
    var schema = "{'type':'record','name':'%s','fields':[%s]}".formatted(name, field);
    return PublicJson.object().put("schema", schema.replace('\'', '"'));
  }

  private void answer(HttpExchange exchange) throws IOException {
    var found = answers.get(exchange.getRequestURI().toString());
    var body = found != null ? found : PublicJson.object().put("error_code", 40403);
    exchange.sendResponseHeaders(found != null ? 200 : 404, 0);
    try (var out = exchange.getResponseBody()) {
      out.write(body.toString().getBytes(UTF_8));
    }
  }
}
