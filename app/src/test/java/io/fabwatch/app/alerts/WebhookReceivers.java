package io.fabwatch.app.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.fabwatch.app.testbed.Http;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Webhook receivers on 127.0.0.1, one for each path, that keep what they accept. */
public final class WebhookReceivers implements AutoCloseable {
  /** In place of a status: take the request and never answer. */
  static final int HANG = 0;

  private record Post(String path, String authorization, JsonNode body) {}

  private final HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
  private final Map<String, Integer> statuses = new ConcurrentHashMap<>();
  private final List<Post> accepted = new CopyOnWriteArrayList<>();
  private final List<String> refused = new CopyOnWriteArrayList<>();

  public WebhookReceivers() throws IOException {
    server.createContext("/", this::handle);
    server.start();
  }

  public String url(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }

  public void answer(String path, int status) {
    statuses.put(path, status);
  }

  /** Answers 400 to any body that holds this text. */
  void refuse(String text) {
    refused.add(text);
  }

  public List<JsonNode> bodies(String path) {
    return accepted.stream().filter(post -> post.path().equals(path)).map(Post::body).toList();
  }

  List<String> authorizations(String path) {
    return accepted.stream()
        .filter(post -> post.path().equals(path))
        .map(Post::authorization)
        .toList();
  }

  private void handle(HttpExchange exchange) throws IOException {
    var path = exchange.getRequestURI().getPath();
    var body = Http.json(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    int status =
        refused.stream().anyMatch(body.toString()::contains)
            ? 400
            : statuses.getOrDefault(path, 200);
    if (status == 200) {
      accepted.add(new Post(path, exchange.getRequestHeaders().getFirst("Authorization"), body));
    } else if (status == 429) {
      exchange.getResponseHeaders().add("Retry-After", "2");
    }
    if (status != HANG) {
      exchange.sendResponseHeaders(status, -1);
      exchange.close();
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
