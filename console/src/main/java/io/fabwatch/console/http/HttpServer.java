package io.fabwatch.console.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.core.text.Texts;
import io.fabwatch.schemas.json.PublicJson;
import io.javalin.Javalin;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.router.ParsedEndpoint;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Health and metrics, which every role serves, and whatever else is mounted. */
public final class HttpServer implements AutoCloseable {
  /** The most that a request may hold. */
  public static final int BODY_LIMIT = 32 << 20;

  private final Javalin server;

  /** Listens at once. */
  public HttpServer(
      HttpSettings settings,
      ReadinessCheck readiness,
      Supplier<String> metrics,
      Consumer<Javalin> mount)
      throws IOException {
    server =
        Javalin.create(
            config -> {
              config.showJavalinBanner = false;
              config.startupWatcherEnabled = false;
              config.http.maxRequestSize = BODY_LIMIT;
              config.jetty.multipartConfig.maxTotalRequestSize(BODY_LIMIT, SizeUnit.BYTES);
              // Uploads are users' job output, which must not be left in a temporary folder.
              config.jetty.multipartConfig.maxInMemoryFileSize(BODY_LIMIT, SizeUnit.BYTES);
              config.jetty.modifyServletContextHandler(
                  context -> context.setMaxFormContentSize(BODY_LIMIT));
            });
    server.before(http -> http.header("X-Content-Type-Options", "nosniff"));
    server.get("/health/live", http -> json(http, PublicJson.object().put("status", "live")));
    server.get(
        "/health/ready",
        http ->
            readiness
                .obstacle(Instant.now())
                .ifPresentOrElse(
                    reason ->
                        json(
                            http.status(503),
                            PublicJson.object().put("status", "not-ready").put("reason", reason)),
                    () -> json(http, PublicJson.object().put("status", "ready"))));
    server.get(
        "/metrics",
        http -> http.contentType("text/plain; version=0.0.4; charset=utf-8").result(metrics.get()));
    mount.accept(server);
    try {
      server.start(settings.host(), settings.port());
    } catch (JavalinException e) {
      throw new IOException(
          "cannot listen on " + settings + "; choose another port with http.port", e.getCause());
    }
  }

  /** What it serves, as in {@code GET /metrics}. */
  public List<String> routes() {
    return server.unsafeConfig().pvt.internalRouter.allHttpHandlers().stream()
        .map(ParsedEndpoint::getEndpoint)
        .filter(endpoint -> endpoint.getMethod().isHttpMethod())
        .map(endpoint -> endpoint.getMethod() + " " + endpoint.getPath())
        .toList();
  }

  /** JSON escapes only the first 32 control characters, and the terminal behind curl obeys more. */
  public static void json(Context http, JsonNode body) {
    http.contentType("application/json").result(Texts.printable(body.toString()).getBytes(UTF_8));
  }

  @Override
  public void close() {
    server.stop();
  }
}
