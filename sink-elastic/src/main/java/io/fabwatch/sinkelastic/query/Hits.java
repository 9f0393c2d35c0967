package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.PageCursor;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of results.
 *
 * @param total on all pages
 * @param next null on the last page
 */
public record Hits<T>(List<T> items, long total, @Nullable PageCursor next) {
  /** The most that Elasticsearch returns at once. */
  private static final int RESULT_WINDOW = 10_000;

  /** {@code search} must be sorted by {@link Search#newestFirst}. */
  static <T> Hits<T> of(
      ElasticClient elastic, String indices, Search search, Function<JsonNode, T> reader)
      throws IOException {
    int size = search.body().path("size").asInt();
    // One more than was asked for shows whether another page follows.
    int asked = size < RESULT_WINDOW ? size + 1 : size;
    JsonNode hits =
        elastic
            .query(indices, search.body().put("size", asked).put("track_total_hits", true))
            .path("hits");
    JsonNode page = hits.path("hits");
    long total = hits.at("/total/value").asLong();
    JsonNode last = page.path(size - 1).path("sort");
    return new Hits<>(
        page.valueStream().limit(size).map(hit -> reader.apply(hit.path("_source"))).toList(),
        total,
        last.isMissingNode() || page.size() < asked || total == size
            ? null
            : new PageCursor(last.path(0).asLong(), last.path(1).asText()));
  }
}
