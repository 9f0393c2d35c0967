package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/**
 * Reads every hit of a search as of one moment, or fails. A scroll, since OpenSearch spells
 * point-in-time differently.
 */
public final class Scroll {
  private static final String KEEP_ALIVE = "5m";

  /** One answer. With no index to search, it has no scroll id. */
  public record Page<T>(String scrollId, long total, List<T> hits) {}

  /** Takes a page of hits. */
  @FunctionalInterface
  public interface Pages<T> {
    void accept(List<T> hits) throws IOException;
  }

  private Scroll() {}

  /** Whole hits with their versions, of all that was stored before the call. */
  public static void over(
      ElasticClient elastic, String indices, JsonNode query, Pages<JsonNode> pages)
      throws IOException {
    elastic.call("POST", "/" + indices + "/_refresh", null);
    ObjectNode search = PublicJson.object().put("size", 1000).put("version", true);
    over(elastic, indices, search.set("query", query), "hits.hits", Scroll::tree, pages);
  }

  /** {@code reader} is given answers that hold a scroll id, a total and {@code part}. */
  public static <T> void over(
      ElasticClient elastic,
      String indices,
      ObjectNode search,
      String part,
      ElasticClient.Reader<Page<T>> reader,
      Pages<T> pages)
      throws IOException {
    String options = "?scroll=" + KEEP_ALIVE + "&filter_path=_scroll_id,hits.total.value," + part;
    search.putArray("sort").add("_doc");
    Page<T> page =
        elastic.call(
            "POST",
            "/" + indices + "/_search" + options + "&allow_partial_search_results=false",
            search,
            reader);
    long total = page.total();
    long read = 0;
    while (!page.hits().isEmpty()) {
      try {
        pages.accept(page.hits());
      } catch (IOException | RuntimeException e) {
        release(elastic, page); // A node allows only 500 scrolls at once.
        throw e;
      }
      read += page.hits().size();
      if (read >= total) {
        break;
      }
      page = elastic.call("POST", "/_search/scroll" + options, cursor(page), reader);
    }
    release(elastic, page);
    if (read != total) {
      throw new IOException(indices + " gave " + read + " of " + Words.count(total, "document"));
    }
  }

  private static Page<JsonNode> tree(InputStream answer) throws IOException {
    JsonNode json = ElasticClient.JSON.readTree(answer);
    return new Page<>(
        json.path("_scroll_id").asText(),
        json.at("/hits/total/value").asLong(),
        json.at("/hits/hits").valueStream().toList());
  }

  private static void release(ElasticClient elastic, Page<?> last) throws IOException {
    try {
      if (!last.scrollId().isEmpty()) {
        elastic.call("DELETE", "/_search/scroll", cursor(last));
      }
    } catch (ElasticClient.Refusal e) {
      if (e.status() != 404) {
        throw e;
      }
    }
  }

  private static ObjectNode cursor(Page<?> page) {
    return PublicJson.object().put("scroll_id", page.scrollId());
  }
}
