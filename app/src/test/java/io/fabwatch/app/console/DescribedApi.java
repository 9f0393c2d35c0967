package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.console.web.OpenApi;
import java.util.Locale;
import java.util.Map;

/** Sends requests, and fails on an answer of the API that its description does not allow. */
public final class DescribedApi {
  private static final JsonNode DESCRIPTION = OpenApi.description();

  private DescribedApi() {}

  public static Http get(int port, String address) {
    return send("GET", port, address, "");
  }

  public static Http send(String method, int port, String address, String body) {
    var answer = Http.send(method, port, address, body);
    var path = address.replaceFirst("\\?.*", "");
    DESCRIPTION
        .path("paths")
        .propertyStream()
        .filter(route -> path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
        .map(Map.Entry::getValue)
        .forEach(route -> check(answer, route.path(method.toLowerCase(Locale.ROOT))));
    return answer;
  }

  /** What a {@code $ref} points at, and anything else as it is. */
  static JsonNode resolved(JsonNode part) {
    return part.has("$ref") ? DESCRIPTION.at(part.path("$ref").asText().substring(1)) : part;
  }

  private static void check(Http answer, JsonNode operation) {
    var responses = operation.path("responses");
    var status = answer.status() < 400 ? Integer.toString(answer.status()) : "default";
    ObjectNode schema =
        resolved(responses.required(status))
            .requiredAt("/content/application~1json/schema")
            .deepCopy();
    schema.set("components", DESCRIPTION.path("components"));

    assertThat(
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(schema)
                .validate(answer.json()))
        .as(operation.path("operationId").asText())
        .isEmpty();
  }
}
