package io.fabwatch.schemas.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.StringJoiner;
import org.apache.avro.Schema;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** HTTP to a registry: authentication, TLS, fail-over between URLs, and retries. */
final class RegistryApi {
  private static final Logger LOG = LoggerFactory.getLogger(RegistryApi.class);
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String MEDIA_TYPE = "application/vnd.schemaregistry.v1+json";
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

  /** What the registry itself said. */
  record Answer(int status, JsonNode body) {
    boolean ok() {
      return status / 100 == 2;
    }

    boolean notFound() {
      return status == 404;
    }

    String message() {
      return "HTTP " + status + ", " + body.path("message").asText("no message");
    }
  }

  private final RegistrySettings settings;
  private final HttpClient client;

  RegistryApi(RegistrySettings settings) {
    this.settings = settings;
    HttpClient.Builder builder =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT);
    client = (settings.tls() == null ? builder : builder.sslContext(settings.tls())).build();
  }

  Answer get(String path) {
    return call(path, HttpRequest.newBuilder());
  }

  Answer post(String path, Schema schema) {
    String body = JSON.createObjectNode().put("schema", schema.toString()).toString();
    return call(
        path,
        HttpRequest.newBuilder()
            .header("Content-Type", MEDIA_TYPE)
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private Answer call(String path, HttpRequest.Builder request) {
    request.timeout(TIMEOUT).header("Accept", MEDIA_TYPE + ", application/json");
    if (settings.userInfo() != null) {
      request.header(
          "Authorization",
          "Basic " + Base64.getEncoder().encodeToString(settings.userInfo().getBytes(UTF_8)));
    }
    long deadline = System.nanoTime() + settings.patience().toNanos();
    RetryPolicy<Answer> whilePatient =
        RetryPolicy.<Answer>builder()
            .handleIf(e -> e instanceof IOException && System.nanoTime() - deadline < 0)
            .withBackoff(FIRST_PAUSE, LONGEST_PAUSE)
            .withMaxRetries(-1)
            .onRetryScheduled(
                retry ->
                    LOG.warn(
                        "the schema registry is unavailable, retrying: {}",
                        retry.getLastException().getMessage()))
            .build();
    try {
      return Failsafe.with(whilePatient).get(() -> sendToAny(path, request));
    } catch (FailsafeException e) {
      if (e.getCause() instanceof IOException outage) {
        throw new RegistryException("the schema registry is unavailable: " + outage.getMessage());
      }
      Thread.currentThread().interrupt();
      throw new RegistryException("interrupted while waiting for the schema registry");
    }
  }

  private Answer sendToAny(String path, HttpRequest.Builder request)
      throws IOException, InterruptedException {
    StringJoiner failures = new StringJoiner("; ");
    for (URI url : settings.urls()) {
      try {
        return send(request.uri(URI.create(url.toString().replaceFirst("/+$", "") + path)).build());
      } catch (IOException e) {
        failures.add(url + ": " + requireNonNullElse(e.getMessage(), "cannot connect"));
      }
    }
    throw new IOException(failures.toString());
  }

  private Answer send(HttpRequest request) throws IOException, InterruptedException {
    HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
    int status = response.statusCode();
    if (status == 401 || status == 403) {
      throw new RegistryException(
          "the schema registry refused "
              + request.method()
              + " "
              + request.uri()
              + " with HTTP "
              + status
              + "; check basic.auth.user.info and that user's rights");
    }
    JsonNode body = parse(response.body());
    // A 404 from a proxy, or for a path that is not the API's, must not condemn a record. What a
    // registry lacks has a code from 40401 up.
    JsonNode code = body.path("error_code");
    boolean fromRegistry =
        status / 100 == 2
            ? body.isObject()
            : status == 404 ? code.asInt() / 100 == 404 : code.isInt();
    if (!fromRegistry || status >= 500 || status == 408 || status == 429) {
      throw new IOException(
          "HTTP " + status + (fromRegistry ? "" : ", which is not a registry's answer"));
    }
    return new Answer(status, body);
  }

  private static JsonNode parse(String body) {
    try {
      return JSON.readTree(body);
    } catch (JsonProcessingException e) {
      return JSON.missingNode();
    }
  }
}
