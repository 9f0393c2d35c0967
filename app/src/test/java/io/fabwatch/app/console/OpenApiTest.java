package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.console.web.OpenApi;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds openapi.yaml to a running console. {@link ApiIT} checks the answers that need a store. */
class OpenApiTest {
  private static final Lifecycle LIFECYCLE = new Lifecycle();
  private static final int PORT = Testbed.port();
  private static Pipeline pipeline;

  record Operation(String method, String path, JsonNode description) {
    @Override
    public String toString() {
      return method + " " + path;
    }
  }

  @BeforeAll
  static void start() throws IOException {
    var config =
        Config.load(null, Map.of())
            .with(ConfigKey.HTTP_PORT, PORT)
            .with(ConfigKey.ELASTIC_URL, "http://127.0.0.1:" + Testbed.port());
    pipeline = new Pipeline(config, Set.of(Role.CONSOLE));
    pipeline.start(LIFECYCLE);
  }

  @AfterAll
  static void stop() {
    LIFECYCLE.close();
  }

  static Stream<Operation> operations() {
    return OpenApi.description()
        .path("paths")
        .propertyStream()
        .flatMap(
            path ->
                path.getValue()
                    .propertyStream()
                    .map(
                        each ->
                            new Operation(
                                each.getKey().toUpperCase(Locale.ROOT),
                                path.getKey(),
                                each.getValue())));
  }

  static Stream<Operation> api() {
    return operations().filter(operation -> operation.path().startsWith("/api/"));
  }

  @Test
  void itDescribesEveryRouteThatIsNotForABrowserAndNoOther() {
    var served =
        pipeline.routes().stream().filter(route -> route.matches("\\w+ /(api/|health/|metrics).*"));

    assertThat(operations().map(operation -> unnamed(operation.toString())))
        .as("the paths of console/src/main/resources/console/openapi.yaml")
        .containsExactlyInAnyOrderElementsOf(served.map(OpenApiTest::unnamed).toList());
  }

  /** The API lists the parameters that it knows when it refuses one. */
  @ParameterizedTest
  @MethodSource("api")
  void itNamesTheParametersThatARouteTakes(Operation operation) {
    var fields =
        DescribedApi.resolved(
                operation.description().at("/requestBody/content/application~1json/schema"))
            .path("properties");
    var described =
        fields.isMissingNode()
            ? parameters(operation, "query")
            : fields.propertyStream().map(Map.Entry::getKey).toList();
    var address = operation.path().replaceAll("\\{\\w+}", "x") + "?unheard-of=1";

    var refusal =
        DescribedApi.send(operation.method(), PORT, address, "{\"unheard-of\": 1}")
            .json()
            .path("error")
            .asText();

    assertThat(refusal).startsWith("unknown parameter");
    assertThat(described)
        .containsExactlyInAnyOrderElementsOf(
            refusal.endsWith("there are none")
                ? List.of()
                : List.of(refusal.replaceFirst(".*the parameters are ", "").split(", ")));
    assertThat(parameters(operation, "path"))
        .containsExactlyElementsOf(
            Stream.of(operation.path().split("/"))
                .filter(part -> part.startsWith("{"))
                .map(part -> part.replaceAll("[{}]", ""))
                .toList());
  }

  @Test
  void theConsoleServesItWithEveryReferenceResolvable() {
    var served = Http.get(PORT, "/api/openapi.json").json();

    assertThat(served).isEqualTo(OpenApi.description());
    assertThat(served.findValuesAsText("$ref"))
        .isNotEmpty()
        .allSatisfy(target -> assertThat(served.at(target.substring(1))).as(target).isNotEmpty());
    assertThat(served.findValuesAsText("operationId")).doesNotHaveDuplicates();
  }

  private static List<String> parameters(Operation operation, String place) {
    return operation
        .description()
        .path("parameters")
        .valueStream()
        .map(DescribedApi::resolved)
        .filter(parameter -> parameter.path("in").asText().equals(place))
        .map(parameter -> parameter.path("name").asText())
        .toList();
  }

  private static String unnamed(String route) {
    return route.replaceAll("\\{\\w+}|<\\w+>", "{}");
  }
}
