package io.fabwatch.app.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * TLS, basic authentication and outages in front of the real registry, as a site's proxy has them.
 */
final class RegistryFront implements AutoCloseable {
  static final String PASSWORD = "changeit";

  final AtomicInteger requests = new AtomicInteger();
  final AtomicInteger outages = new AtomicInteger();
  final Path keys;

  private final URI registry;
  private final HttpsServer server =
      HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  RegistryFront(URI registry, Path folder) throws Exception {
    this.registry = registry;
    keys = folder.resolve("front.p12");
    Programs.run(
        "",
        Programs.java("keytool"),
        "-genkeypair",
        "-keyalg",
        "EC",
        "-dname",
        "CN=front",
        "-ext",
        "san=ip:127.0.0.1",
        "-keystore",
        keys.toString(),
        "-storepass",
        PASSWORD);
    var managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    managers.init(
        KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    var tls = SSLContext.getInstance("TLS");
    tls.init(managers.getKeyManagers(), null, null);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext("/", this::handle);
    server.start();
  }

  String url() {
    return "https://127.0.0.1:" + server.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    requests.incrementAndGet();
    var body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    var expected = "Basic " + Base64.getEncoder().encodeToString("ada:secret".getBytes(UTF_8));
    var answer =
        !expected.equals(exchange.getRequestHeaders().getFirst("Authorization"))
            ? new Http(401, "who?")
            : outages.getAndUpdate(left -> Math.max(0, left - 1)) > 0
                ? new Http(404, "<h1>no backend</h1>")
                : Http.send(
                    exchange.getRequestMethod(),
                    registry.getPort(),
                    registry.getPath() + exchange.getRequestURI(),
                    body);
    exchange.sendResponseHeaders(answer.status(), 0);
    try (var out = exchange.getResponseBody()) {
      out.write(answer.body().getBytes(UTF_8));
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
