package io.fabwatch.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A proxy before a real server on this machine, for the faults that the server cannot be told to
 * have.
 */
public final class FaultProxy implements AutoCloseable {
  public enum Mode {
    OPEN,
    /** Hangs up on every request. */
    DOWN,
    /** Answers 429 for a third of the items of each bulk request, and passes on the others. */
    BUSY
  }

  /** The requests and items that it has refused. */
  final AtomicInteger refused = new AtomicInteger();

  public volatile Mode mode = Mode.OPEN;

  private final int target;
  private final Random random;
  private final HttpServer server =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

  public FaultProxy(int target, long seed) throws IOException {
    this.target = target;
    random = new Random(seed);
    server.createContext("/", this::handle);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      var body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
      var path = exchange.getRequestURI().toString();
      if (mode == Mode.DOWN) {
        refused.incrementAndGet();
        return;
      }
      var answer =
          mode == Mode.BUSY && path.startsWith("/_bulk")
              ? inPart(path, body)
              : Http.send(exchange.getRequestMethod(), target, path, body);
      if (answer.status() != 0) {
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(answer.status(), 0);
        exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
      }
    }
  }

  private Http inPart(String path, String body) {
    var passed = new StringBuilder();
    var refusals = new TreeMap<Integer, JsonNode>();
    var lines = body.lines().iterator();
    for (int i = 0; lines.hasNext(); i++) {
      var header = lines.next();
      var action = Http.json(header).has("delete") ? "delete" : "index";
      var item = header + "\n" + (action.equals("delete") ? "" : lines.next() + "\n");
      if (random.nextInt(3) == 0) {
        var refusal = PublicJson.object();
        refusal
            .putObject(action)
            .put("status", 429)
            .putObject("error")
            .put("type", "es_rejected_execution_exception");
        refusals.put(i, refusal);
      } else {
        passed.append(item);
      }
    }
    var answer =
        passed.isEmpty() ? new Http(200, "{}") : Http.send("POST", target, path, passed.toString());
    if (answer.status() != 200) {
      return answer;
    }
    var json = (ObjectNode) answer.json();
    refusals.forEach(json.withArrayProperty("items")::insert);
    refused.addAndGet(refusals.size());
    return new Http(200, json.toString());
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
