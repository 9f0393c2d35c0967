package io.fabwatch.app.testbed;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** An answer from a server on this machine; status 0 if there is none yet. */
public record Http(int status, String body) {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public static Http get(int port, String path, String... headers) {
    return send("GET", port, path, "", headers);
  }

  public static Http send(String method, int port, String path, String body, String... headers) {
    return send(method, port, path, HttpRequest.BodyPublishers.ofString(body), headers);
  }

  public static Http send(
      String method, int port, String path, HttpRequest.BodyPublisher body, String... headers) {
    var request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
            .header("Content-Type", "application/json")
            .method(method, body);
    try {
      var response =
          CLIENT.send(
              (headers.length == 0 ? request : request.headers(headers)).build(),
              HttpResponse.BodyHandlers.ofString());
      return new Http(response.statusCode(), response.body());
    } catch (IOException e) {
      return new Http(0, e.toString());
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  public JsonNode json() {
    return json(body);
  }

  public static JsonNode json(String text) {
    try {
      return new ObjectMapper().readTree(text);
    } catch (JsonProcessingException e) {
      throw new AssertionError(text, e);
    }
  }
}
