package io.fabwatch.app.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who gets in. No Elasticsearch runs, so a page that needs none stands for all. */
class GateTest {
  private static final String PAGE = "/analyze";

  private final Lifecycle lifecycle = new Lifecycle();
  private final int port = Testbed.port();

  @AfterEach
  void stop() {
    lifecycle.close();
  }

  @Test
  void withNoAuthenticationItAnswersOnlyToItsOwnName() throws Exception {
    start(Map.of());

    assertThat(raw("GET " + PAGE, "Host: localhost:" + port, ""))
        .startsWith("HTTP/1.1 200")
        .contains("default-src 'none'");
    assertThat(raw("GET " + PAGE, "Host: rebound.invalid:" + port, "")).startsWith("HTTP/1.1 403");
    assertThat(raw("GET /metrics", "Host: scraper.invalid", "")).startsWith("HTTP/1.1 200");
  }

  @Test
  void anotherSiteChangesNothing() throws Exception {
    start(Map.of());

    for (String path :
        List.of(
            "/maintenance", "/api/maintenance", "/api/maintenance/x/end", "/analyze", "/login")) {
      assertThat(Http.send("POST", port, path, "", "Sec-Fetch-Site", "same-site").status())
          .as(path)
          .isEqualTo(403);
      assertThat(Http.send("POST", port, path, "", "Origin", "http://127.0.0.1:1").status())
          .as(path)
          .isEqualTo(403);
      assertThat(Http.send("POST", port, path, "", "Origin", "null").status())
          .as(path)
          .isEqualTo(403);
    }
    assertThat(
            Http.send("POST", port, "/api/analyze", "", "Origin", "http://127.0.0.1:" + port)
                .status())
        .isEqualTo(200);
  }

  @Test
  void theTokenOpensASessionThatDoesNotRevealIt() throws Exception {
    start(Map.of("FABWATCH_HTTP_TOKEN", "sesame"));
    assertThat(Http.get(port, PAGE).body()).contains("Sign in").doesNotContain("Paste");
    assertThat(Http.get(port, PAGE, "Authorization", "Bearer sesame").status()).isEqualTo(200);
    assertThat(raw("POST /login", "Host: h", "token=wrong"))
        .startsWith("HTTP/1.1 401")
        .doesNotContain("Set-Cookie");

    var answer = raw("POST /login", "Host: h", "token=sesame&next=//elsewhere.invalid");
    var cookie = answer.replaceFirst("(?s).*Set-Cookie: ([^;]+).*", "$1");

    assertThat(answer)
        .contains("HttpOnly", "SameSite=Lax", "Location: /\r\n")
        .doesNotContain("sesame");
    assertThat(Http.get(port, PAGE, "Cookie", cookie).status()).isEqualTo(200);
    assertThat(Http.get(port, PAGE, "Cookie", cookie.replace("=", "=9")).status()).isEqualTo(401);
  }

  @Test
  void aBrowserCanAskToSignInAndCanSignOut() throws Exception {
    start(Map.of("FABWATCH_HTTP_TOKEN", "sesame"));
    var cookie =
        raw("POST /login", "Host: h", "token=sesame")
            .replaceFirst("(?s).*Set-Cookie: ([^;]+).*", "$1");

    assertThat(raw("GET /login", "Host: h", "")).startsWith("HTTP/1.1 200").contains("Sign in");
    assertThat(Http.get(port, PAGE, "Cookie", cookie).body()).contains("Sign out");
    assertThat(Http.get(port, PAGE, "Authorization", "Bearer sesame").body())
        .doesNotContain("Sign out");
    assertThat(raw("POST /logout", "Host: h", ""))
        .contains("fabwatch=;", "Max-Age=0", "Location: /login");
  }

  @Test
  void anUploadThatIsNotTextIsRefused() throws Exception {
    start(Map.of());

    var answer = Http.send("POST", port, "/api/analyze?name=a.out", "\177ELF\2\1\1");

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.body()).contains("a.out: this is a program");
  }

  @Test
  void theReadTokenAndItsSessionChangeNothing() throws Exception {
    var pipeline =
        start(Map.of("FABWATCH_HTTP_TOKEN", "sesame", "FABWATCH_HTTP_READ_TOKEN", "barley"));
    var cookie =
        raw("POST /login", "Host: h", "token=barley")
            .replaceFirst("(?s).*Set-Cookie: ([^;]+).*", "$1");
    var changes =
        pipeline.routes().stream()
            .filter(route -> !route.matches("GET .*|POST /(login|logout|(api/)?analyze)"))
            .map(route -> route.replaceAll("\\{\\w+}", "x").split(" "))
            .toList();

    for (var pass :
        List.of(new String[] {"Authorization", "Bearer barley"}, new String[] {"Cookie", cookie})) {
      assertThat(Http.get(port, PAGE, pass).status()).isEqualTo(200);
      assertThat(Http.send("POST", port, "/api/analyze", "", pass).status()).isEqualTo(200);
      assertThat(changes)
          .isNotEmpty()
          .allSatisfy(
              route -> {
                var answer = Http.send(route[0], port, route[1], "", pass);
                assertThat(answer.status()).as(route[1]).isEqualTo(403);
                assertThat(answer.body()).contains("may only read");
              });
    }
    assertThat(
            Http.send("POST", port, "/api/maintenance", "{}", "Authorization", "Bearer sesame")
                .status())
        .isEqualTo(400);
  }

  @Test
  void theReadTokenAloneClosesTheConsoleToOthers() throws Exception {
    start(Map.of("FABWATCH_HTTP_READ_TOKEN", "barley"));

    assertThat(Http.get(port, PAGE).status()).isEqualTo(401);
    assertThat(Http.get(port, PAGE, "Authorization", "Bearer null").status()).isEqualTo(401);
    assertThat(Http.get(port, PAGE, "Authorization", "Bearer barley").status()).isEqualTo(200);
  }

  @Test
  void oneValueCannotBeBothTokens() {
    assertThatThrownBy(
            () -> start(Map.of("FABWATCH_HTTP_TOKEN", "rye", "FABWATCH_HTTP_READ_TOKEN", "rye")))
        .hasMessageContaining("'http.read-token' must differ")
        .hasMessageNotContaining("rye");
  }

  @ParameterizedTest
  @CsvSource({"127.0.0.1, ana, 200", "127.0.0.1, ' ', 403", "127.0.0.2, ana, 403"})
  void onlyTheProxyCanNameAUser(String proxy, String user, int status) throws Exception {
    start(
        Map.of(
            "FABWATCH_HTTP_PROXY_USER_HEADER",
            "X-Remote-User",
            "FABWATCH_HTTP_PROXY_ADDRESSES",
            proxy));

    assertThat(Http.get(port, PAGE, "X-Remote-User", user).status()).isEqualTo(status);
  }

  @Test
  void withNoStoreAPageSaysSoAndALogIsStillAnalysed() throws Exception {
    start(Map.of());
    var log =
        String.join("\n", CrayMpichOutput.burst("7", 20, Instant.parse("2025-03-04T05:06:07Z")));

    assertThat(Http.get(port, "/").body())
        .contains("A server does not answer", "Cannot reach Elasticsearch");
    assertThat(Http.send("POST", port, "/api/analyze", log).body())
        .contains("job-wide", "rests on the log alone");
  }

  private Pipeline start(Map<String, String> environment) throws IOException {
    var config =
        Config.load(null, environment)
            .with(ConfigKey.HTTP_PORT, port)
            .with(ConfigKey.ELASTIC_URL, "http://127.0.0.1:" + Testbed.port());
    var pipeline = new Pipeline(config, Set.of(Role.CONSOLE));
    pipeline.start(lifecycle);
    return pipeline;
  }

  /** The JDK's client does not let its caller choose the Host header. */
  private String raw(String request, String header, String body) throws IOException {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      socket
          .getOutputStream()
          .write(
              (request
                      + " HTTP/1.1\r\n"
                      + header
                      + "\r\nConnection: close\r\nContent-Length: "
                      + body.length()
                      + "\r\n\r\n"
                      + body)
                  .getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
