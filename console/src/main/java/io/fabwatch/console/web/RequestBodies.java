package io.fabwatch.console.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.ingest.text.BadInput;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jetty.util.MultiMap;
import org.eclipse.jetty.util.UrlEncoded;

/** Reads the bodies of requests, each up to its limit, whether or not it states its length. */
final class RequestBodies {
  private static final int FORM_LIMIT = 64 << 10;
  private static final ObjectMapper JSON = new ObjectMapper();

  private RequestBodies() {}

  static byte[] bytes(Context http, int limit, String excess) {
    try {
      byte[] body = http.bodyInputStream().readNBytes(limit + 1);
      if (body.length > limit) {
        throw new ContentTooLargeResponse(excess);
      }
      return body;
    } catch (IOException e) {
      throw BadInput.of("the request", e);
    }
  }

  static Map<String, List<String>> form(Context http) {
    MultiMap<String> fields = new MultiMap<>();
    try {
      UrlEncoded.decodeTo(new String(small(http), UTF_8), fields, UTF_8);
    } catch (IllegalArgumentException e) {
      throw new BadInput("the form is not URL-encoded");
    }
    return fields;
  }

  /** A JSON object as a form would send it, with commas between the items of a list. */
  static Map<String, List<String>> json(Context http) throws IOException {
    JsonNode json;
    try {
      json = JSON.readTree(small(http));
    } catch (JsonProcessingException e) {
      throw new BadInput("the body is not JSON: " + e.getOriginalMessage());
    }
    if (!json.isObject()) {
      throw new BadInput("the body must be a JSON object");
    }
    return json.propertyStream()
        .collect(Collectors.toMap(Map.Entry::getKey, field -> List.of(text(field.getValue()))));
  }

  private static String text(JsonNode value) {
    return value.isArray()
        ? value.valueStream().map(JsonNode::asText).collect(joining(","))
        : value.asText("");
  }

  private static byte[] small(Context http) {
    return bytes(http, FORM_LIMIT, "the body is larger than " + (FORM_LIMIT >> 10) + " KiB");
  }
}
