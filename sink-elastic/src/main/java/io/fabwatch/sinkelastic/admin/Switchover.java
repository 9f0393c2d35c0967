package io.fabwatch.sinkelastic.admin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.client.BulkItem;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Scroll;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Puts a rebuilt index in the place of an old one, with all of the old one's documents that were
 * not rebuilt.
 *
 * @param replaced a query for the documents that were
 */
record Switchover(ElasticClient elastic, String old, String fresh, JsonNode replaced) {
  /**
   * Copies while the old index still takes writes, then blocks them to copy the last few. The sink
   * retries what is blocked, and so reaches the fresh index through the alias.
   *
   * @param deletable whether documents can vanish meanwhile, which only one blocked copy would see
   */
  void run(String alias, boolean deletable) throws IOException {
    long copied = -1;
    if (!deletable) {
      copied = checkpoint();
      copyAfter(-1);
    }
    // Ctrl-C waits for this part, since an index that stayed blocked would stop the sink.
    CompletableFuture<Void> done = new CompletableFuture<>();
    Thread wait = new Thread(done::join, "finish the switch");
    Runtime.getRuntime().addShutdownHook(wait);
    try {
      swap(alias, copied);
    } finally {
      done.complete(null);
    }
    Runtime.getRuntime().removeShutdownHook(wait);
  }

  private void swap(String alias, long copied) throws IOException {
    boolean switched = false;
    try {
      // Unlike the setting, this waits for the writes that are under way.
      JsonNode block = elastic.call("PUT", "/" + old + "/_block/write", null);
      if (!block.path("shards_acknowledged").asBoolean()) {
        throw new IOException("could not block writes to " + old + ": " + block);
      }
      copyAfter(copied);
      elastic.call("POST", "/" + fresh + "/_refresh", null);
      ObjectNode change = PublicJson.object();
      ArrayNode actions = change.putArray("actions");
      actions.addObject().putObject("remove_index").put("index", old);
      actions.addObject().putObject("add").put("index", fresh).put("alias", alias);
      elastic.call("POST", "/_aliases", change);
      switched = true;
    } finally {
      if (!switched) {
        elastic.call(
            "PUT", "/" + old + "/_settings", PublicJson.object().put("index.blocks.write", false));
      }
    }
  }

  /** Every write with a sequence number up to this one is done, on every shard. */
  private long checkpoint() throws IOException {
    return elastic
        .call("GET", "/" + old + "/_stats/docs?level=shards", null)
        .findValues("local_checkpoint")
        .stream()
        .mapToLong(JsonNode::asLong)
        .min()
        .orElse(-1);
  }

  private void copyAfter(long sequenceNumber) throws IOException {
    ObjectNode query = PublicJson.object();
    ObjectNode bool = query.putObject("bool");
    bool.set("must_not", replaced);
    bool.putObject("filter").putObject("range").putObject("_seq_no").put("gte", sequenceNumber + 1);
    Scroll.over(elastic, old, query, this::store);
  }

  private void store(List<JsonNode> hits) throws IOException {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    for (JsonNode hit : hits) {
      lines.writeBytes(
          BulkItem.lines(
              fresh, hit.path("_id").asText(), hit.path("_version").asLong(), hit.path("_source")));
    }
    for (JsonNode item : elastic.bulk(lines.toByteArray()).path("items")) {
      if (item.at("/index/status").asInt() / 100 != 2) {
        throw new IOException(
            "could not copy from " + old + " to " + fresh + ": " + item.at("/index/error"));
      }
    }
  }
}
