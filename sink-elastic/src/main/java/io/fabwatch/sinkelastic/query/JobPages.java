package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.core.Base64Variant;
import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.PackedJob;
import io.fabwatch.sinkelastic.client.Scroll;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Fetches {@link PackedJob}s, as pages of values laid end to end.
 *
 * @param withAccounts whether to read the account too, which is a field of its own and so costs
 *     time
 */
record JobPages(ElasticClient elastic, Indices indices, boolean withAccounts) {
  private static final String ACCOUNT = "account";
  private static final int PAGE = 10_000;
  private static final Base64Variant BASE_64 =
      Base64Variants.getDefaultVariant().withPaddingAllowed();

  /** A scroll over all of them at once would collect a page from each, to return only one. */
  List<String> months() throws IOException {
    String all = indices.all(Topic.JOBS);
    ObjectNode search = PublicJson.object().put("size", 0);
    elastic.search(all, search); // Waits until a new month's index can be searched.
    search
        .putObject("aggs")
        .putObject("indices")
        .putObject("terms")
        .put("field", "_index")
        .put("size", PAGE);
    return elastic
        .call("POST", "/" + all + "/_search?allow_partial_search_results=false", search)
        .at("/aggregations/indices/buckets")
        .valueStream()
        .map(bucket -> bucket.path("key").asText())
        .toList();
  }

  void fetch(String index, Consumer<byte[]> pages) throws IOException {
    ObjectNode search = PublicJson.object().put("size", PAGE).put("stored_fields", "_none_");
    ArrayNode fields = search.putArray("docvalue_fields").add(PackedJob.FIELD);
    if (withAccounts) {
      fields.add(ACCOUNT);
    }
    Scroll.over(
        elastic,
        index,
        search,
        "hits.hits.fields",
        JobPages::read,
        rows -> pages.accept(joined(rows)));
  }

  /**
   * As a stream, since a tree of the answer costs more than counting its jobs. Its only number is
   * the total, and its only text outside an array is the scroll id.
   */
  private static Scroll.Page<byte[]> read(InputStream answer) throws IOException {
    String scrollId = "";
    long total = 0;
    List<byte[]> rows = new ArrayList<>(PAGE);
    byte[] row = null;
    String account = null;
    try (JsonParser json = ElasticClient.JSON.createParser(answer)) {
      for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
        if (token == JsonToken.VALUE_NUMBER_INT) {
          total = json.getLongValue();
        } else if (token == JsonToken.VALUE_STRING && json.getParsingContext().inArray()) {
          if (ACCOUNT.equals(json.getParsingContext().getParent().getCurrentName())) {
            account = json.getText();
          } else {
            row = json.getBinaryValue(BASE_64);
          }
        } else if (token == JsonToken.END_OBJECT) {
          if (row != null) {
            rows.add(account == null ? row : PackedJob.withAccount(row, account));
          }
          row = null;
          account = null;
        } else if (token == JsonToken.VALUE_STRING) {
          scrollId = json.getText();
        }
      }
    }
    return new Scroll.Page<>(scrollId, total, rows);
  }

  private static byte[] joined(List<byte[]> rows) {
    ByteBuffer page = ByteBuffer.allocate(rows.stream().mapToInt(row -> row.length).sum());
    rows.forEach(page::put);
    return page.array();
  }
}
