package io.fabwatch.app.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsTest {
  private static final String SECRET = "hunter2";

  @TempDir Path folder;

  @Test
  void anyKeyCanComeFromAFile() throws IOException {
    var file = Files.writeString(folder.resolve("secret"), " a: \"b\" \r\n").toString();
    var config =
        load(
            "http.token: {file: "
                + file
                + "}\nkafka.ssl.key.password.file: "
                + file
                + "\nelasticsearch.password: old",
            Map.of(
                "FABWATCH_ELASTICSEARCH_PASSWORD_FILE",
                file,
                "FABWATCH_ELASTICSEARCH_CA_FILE",
                "ca.pem"));

    assertThat(
            List.of(
                config.text(ConfigKey.HTTP_TOKEN),
                config.text(ConfigKey.ELASTIC_PASSWORD),
                new ServerConfig(config).connection().client().get("ssl.key.password")))
        .containsOnly(" a: \"b\" ");
    assertThat(config.text(ConfigKey.ELASTIC_CA_FILE)).isEqualTo("ca.pem");
  }

  @Test
  void aFileThatIsMissingOrEmptyFailsOnlyWhoeverNeedsIt() throws IOException {
    var empty = Files.writeString(folder.resolve("empty"), "\n");
    var config =
        load(
            "http.token: {file: " + empty + "}",
            Map.of("FABWATCH_ELASTICSEARCH_PASSWORD_FILE", "absent"));

    assertThat(new ServerConfig(config).connection().prefix()).isEqualTo("fabwatch");
    assertThatThrownBy(() -> config.find(ConfigKey.HTTP_TOKEN))
        .hasMessageEndingWith("site.yaml:1: " + empty + ": it is empty");
    assertThatThrownBy(() -> config.find(ConfigKey.ELASTIC_PASSWORD))
        .hasMessage("FABWATCH_ELASTICSEARCH_PASSWORD_FILE: absent: no such file");
  }

  @Test
  void aVariableAndItsFileCannotBothBeSet() {
    assertThatThrownBy(
            () ->
                Config.load(
                    null, Map.of("FABWATCH_HTTP_TOKEN", SECRET, "FABWATCH_HTTP_TOKEN_FILE", "f")))
        .hasMessage("FABWATCH_HTTP_TOKEN and FABWATCH_HTTP_TOKEN_FILE are both set");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "http.token: *hunter2 | not YAML",
        "http.token: !hunter2!x y | not YAML",
        "http.token: \"\\Uhunter2xx\" | not YAML",
        "http.token: {hunter2} | an unknown key follows 'http.token'",
        "http: {token: a,hunter2} | an unknown key follows 'http.token'",
        "http: {token:hunter2} | an unknown key follows 'http.token'",
        "http: {token=hunter2} | an unknown key follows 'http.token'",
        "elasticsearch.pasword: hunter2 | did you mean 'elasticsearch.password'",
        "elasticsearch.password: hunter2 | needs 'elasticsearch.username'",
        "elasticsearch.api-key: 'id:hunter2' | must be the key's 'encoded' form",
        "elasticsearch: {api-key: hunter2, username: a} | choose one",
        "elasticsearch.url: https://a:hunter2@127.0.0.1 | must not hold a password",
        "alerts.chat.url: htps://127.0.0.1/hunter2 | number 1 is not",
        "kafka.sasl.jaas.config: a.Module required password=my hunter2; | must be one entry",
        "kafka.sasl.jaas.config: a.Module hunter2; | must be one entry",
        "kafka.transactional.id: hunter2 | is set by fabwatch for each client",
        "topics.partitions: {file: SECRET} | must be a whole number"
      })
  void noErrorQuotesASecret(String line, String error) throws IOException {
    var file = Files.writeString(folder.resolve("secret"), SECRET);

    var failure =
        catchThrowable(
            () -> {
              var config = load(line.replace("SECRET", file.toString()), Map.of());
              new ServerConfig(config).connection();
              new ServerConfig(config).elastic().close();
              new Pipeline(config, Set.of(Role.values()));
            });

    assertThat(failure)
        .isInstanceOf(BadInput.class)
        .hasNoCause()
        .hasMessageContainingAll("site.yaml:1: ", error)
        .hasMessageNotContaining(SECRET);
  }

  @Test
  void nothingPrintsASecret() throws IOException {
    var config =
        load(
            "{kafka.ssl.key.password: S, schema.registry.url: 'http://127.0.0.1', basic.auth.user.info: 'a:S', http.token: S}"
                .replace("S", SECRET),
            Map.of());
    var servers = new ServerConfig(config);

    assertThat(
            List.of(
                    config,
                    servers,
                    servers.connection(),
                    servers.topicAdmin(servers.connection()),
                    servers.streams(),
                    servers.registry(),
                    HttpConfig.of(config))
                .toString())
        .doesNotContain(SECRET);
  }

  /** The Elasticsearch that the tests can fetch issues no API keys, so only the header is seen. */
  @Test
  void anApiKeyIsSentInItsHeader() throws IOException {
    var headers = new CopyOnWriteArrayList<String>();
    var server = com.sun.net.httpserver.HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.createContext(
        "/",
        exchange -> {
          headers.addAll(exchange.getRequestHeaders().get("Authorization"));
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write("<h1>Sign in</h1>".getBytes(UTF_8));
          exchange.close();
        });
    server.start();
    var config =
        load(
            "elasticsearch.url: http://127.0.0.1:" + server.getAddress().getPort(),
            Map.of("FABWATCH_ELASTICSEARCH_API_KEY", "aWQ6a2V5+/=="));

    try (var elastic = new ServerConfig(config).elastic()) {
      assertThatThrownBy(() -> elastic.call("GET", "/", null)).hasMessageContaining("is not JSON");
    } finally {
      server.stop(0);
    }
    assertThat(headers).containsExactly("ApiKey aWQ6a2V5+/==");
  }

  private Config load(String yaml, Map<String, String> environment) throws IOException {
    return Config.load(
        Files.writeString(folder.resolve("site.yaml"), yaml).toString(), environment);
  }
}
