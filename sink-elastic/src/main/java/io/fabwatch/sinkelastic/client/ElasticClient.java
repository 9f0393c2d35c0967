package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.core.text.Texts;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import javax.net.ssl.SSLContext;
import org.apache.http.Header;
import org.apache.http.HttpHost;
import org.apache.http.entity.ContentType;
import org.apache.http.message.BasicHeader;
import org.apache.http.nio.entity.NByteArrayEntity;
import org.apache.http.util.EntityUtils;
import org.elasticsearch.client.Request;
import org.elasticsearch.client.RequestOptions;
import org.elasticsearch.client.Response;
import org.elasticsearch.client.ResponseException;
import org.elasticsearch.client.RestClient;
import org.elasticsearch.client.RestClientBuilder;
import org.elasticsearch.client.WarningsHandler;
import org.jspecify.annotations.Nullable;

/**
 * JSON over Elastic's low-level client, which, unlike the typed one, also works with OpenSearch.
 */
public final class ElasticClient implements Closeable {
  public static final ObjectMapper JSON = new ObjectMapper();

  private static final int CONNECT_MILLIS = 5000;
  private static final int SEARCH_TRIES = 20;
  private static final Duration SEARCH_PAUSE = Duration.ofMillis(150);

  /** The server answered, but not with success. */
  public static final class Refusal extends IOException {
    private final int status;

    Refusal(String request, int status, String body) {
      super(
          "Elasticsearch answered "
              + request
              + " with HTTP "
              + status
              + ": "
              + Texts.cut(body, 500));
      this.status = status;
    }

    public int status() {
      return status;
    }
  }

  private final RestClient client;
  private final List<URI> urls;

  /**
   * {@code authorization} is that header's value. A path in the first URL prefixes every request.
   */
  public ElasticClient(List<URI> urls, @Nullable String authorization, @Nullable SSLContext tls) {
    this.urls = urls;
    RestClientBuilder builder =
        RestClient.builder(
            urls.stream()
                .map(url -> new HttpHost(url.getHost(), url.getPort(), url.getScheme()))
                .toArray(HttpHost[]::new));
    if (urls.get(0).getPath().length() > 1) {
      builder.setPathPrefix(urls.get(0).getPath());
    }
    if (authorization != null) {
      builder.setDefaultHeaders(new Header[] {new BasicHeader("Authorization", authorization)});
    }
    // The client's default of 1 s gives up on a server whose first packet was lost.
    builder.setRequestConfigCallback(request -> request.setConnectTimeout(CONNECT_MILLIS));
    if (tls != null) {
      builder.setHttpClientConfigCallback(http -> http.setSSLContext(tls));
    }
    client = builder.build();
  }

  public JsonNode call(String method, String path, @Nullable JsonNode body) throws IOException {
    return call(method, path, body, JSON::readTree);
  }

  /** Makes something of an answer's body. */
  public interface Reader<T> {
    T read(InputStream body) throws IOException;
  }

  <T> T call(String method, String path, @Nullable JsonNode body, Reader<T> reader)
      throws IOException {
    return send(
        method,
        path,
        body == null
            ? null
            : new NByteArrayEntity(JSON.writeValueAsBytes(body), ContentType.APPLICATION_JSON),
        reader);
  }

  /**
   * The server would wait a minute for a missing shard, and the client waits 30 s. With less, the
   * other items' answers arrive, and no abandoned request overtakes a later one.
   */
  public JsonNode bulk(byte[] lines) throws IOException {
    return send(
        "POST",
        "/_bulk?timeout=20s&filter_path=items.*.status,items.*.error",
        new NByteArrayEntity(lines, ContentType.create("application/x-ndjson")),
        JSON::readTree);
  }

  /** The sources of a search's hits. */
  public List<JsonNode> search(String indices, JsonNode query) throws IOException {
    return query(indices, query)
        .at("/hits/hits")
        .valueStream()
        .map(hit -> hit.path("_source"))
        .toList();
  }

  /** A search's whole answer, from every shard or not at all. A missing index has no hits. */
  public JsonNode query(String indices, JsonNode query) throws IOException {
    String path =
        "/" + indices + "/_search?ignore_unavailable=true&allow_partial_search_results=false";
    for (int triesLeft = SEARCH_TRIES; ; triesLeft--) {
      try {
        return call("POST", path, query);
      } catch (Refusal e) {
        // A new month's index is listed a moment before its shard can be searched.
        if (e.status() != 503 || triesLeft == 1) {
          throw e;
        }
        LockSupport.parkNanos(SEARCH_PAUSE.toNanos());
      }
    }
  }

  private <T> T send(String method, String path, @Nullable NByteArrayEntity body, Reader<T> reader)
      throws IOException {
    Request request = new Request(method, path);
    request.setOptions(
        RequestOptions.DEFAULT.toBuilder().setWarningsHandler(WarningsHandler.PERMISSIVE));
    request.setEntity(body);
    try {
      return reader.read(client.performRequest(request).getEntity().getContent());
    } catch (ResponseException e) {
      Response response = e.getResponse();
      throw new Refusal(
          method + " " + path,
          response.getStatusLine().getStatusCode(),
          response.getEntity() == null ? "" : EntityUtils.toString(response.getEntity()));
    } catch (JsonProcessingException e) {
      throw new IOException(
          "the answer from " + urls + " is not JSON, so it is not Elasticsearch's");
    } catch (IOException e) {
      throw new IOException("cannot reach Elasticsearch at " + urls + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    client.close();
  }
}
