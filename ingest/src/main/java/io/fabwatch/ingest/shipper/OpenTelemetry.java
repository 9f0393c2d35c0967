package io.fabwatch.ingest.shipper;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** OTLP's JSON, in which one record holds many lines, each under its resource's attributes. */
final class OpenTelemetry {
  private static final ObjectMapper TREES =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private OpenTelemetry() {}

  /** Reads the value of {@code resourceLogs}, at which {@code parser} stands. */
  static List<JsonFields> records(JsonParser parser) throws IOException {
    List<JsonFields> records = new ArrayList<>();
    for (JsonNode resource : TREES.readValue(parser, JsonNode.class)) {
      JsonFields shared = new JsonFields();
      putAll(resource.at("/resource/attributes"), shared);
      for (JsonNode scope : resource.path("scopeLogs")) {
        for (JsonNode entry : scope.path("logRecords")) {
          JsonFields fields = new JsonFields(shared);
          putAll(entry.path("attributes"), fields);
          boolean timed = !entry.path("timeUnixNano").asText("0").equals("0");
          put("@timestamp", entry.path(timed ? "timeUnixNano" : "observedTimeUnixNano"), fields);
          put("message", new TextNode(entry.at("/body/stringValue").asText("")), fields);
          records.add(fields);
          RecordReader.checkLineCount(records.size());
        }
      }
    }
    return records;
  }

  private static void putAll(JsonNode attributes, JsonFields fields) throws IOException {
    for (JsonNode pair : attributes) {
      for (JsonNode value : pair.path("value")) {
        put(pair.path("key").asText(), value, fields);
      }
    }
  }

  private static void put(String key, JsonNode value, JsonFields fields) throws IOException {
    try (JsonParser tokens = value.traverse()) {
      tokens.nextToken();
      fields.put(key, tokens);
    }
  }
}
