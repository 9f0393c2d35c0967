package io.fabwatch.sinkelastic.admin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.BulkItem;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.Documents;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Search;
import io.fabwatch.sinkelastic.query.DocumentScanner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the field {@code hurt_by} of stored jobs. A run has one document however many incidents and
 * parents it has, so a dashboard that sums these documents counts each once.
 */
public record HurtJobMarks(ElasticClient elastic, Indices indices) {
  private static final String FIELD = "hurt_by";
  private static final int BATCH = 200;
  private static final int CONFLICT = 409;

  /** Marks these runs, by their ids, and unmarks all others. */
  public void set(Map<String, Verdict.Kind> hurt) throws IOException {
    Map<String, String> marked = new HashMap<>();
    ObjectNode search = PublicJson.object();
    search.putObject("query").putObject("exists").put("field", FIELD);
    search.putArray("_source").add("id").add(FIELD);
    new DocumentScanner(elastic, indices)
        .scan(
            Topic.JOBS,
            search,
            json -> marked.put(json.path("id").asText(), json.path(FIELD).asText()));
    List<String> stale =
        Stream.concat(hurt.keySet().stream(), marked.keySet().stream())
            .distinct()
            .filter(id -> !Objects.equals(word(hurt.get(id)), marked.get(id)))
            .toList();
    for (int i = 0; i < stale.size(); i += BATCH) {
      rewrite(stale.subList(i, Math.min(stale.size(), i + BATCH)), hurt);
    }
  }

  /** Under the version that was read, so that a newer record from the sink wins in either order. */
  private void rewrite(List<String> ids, Map<String, Verdict.Kind> hurt) throws IOException {
    ObjectNode search =
        new Search(2 * BATCH).whereAny(ids, "id").withoutHostArray().body().put("version", true);
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    for (JsonNode hit : elastic.query(indices.all(Topic.JOBS), search).at("/hits/hits")) {
      String id = hit.path("_id").asText();
      ObjectNode document =
          Documents.job(DocumentReader.job(hit.path("_source"))).put(FIELD, word(hurt.get(id)));
      lines.writeBytes(
          BulkItem.lines(hit.path("_index").asText(), id, hit.path("_version").asLong(), document));
    }
    if (lines.size() == 0) {
      return;
    }
    for (JsonNode item : elastic.bulk(lines.toByteArray()).path("items")) {
      JsonNode outcome = item.path("index");
      if (outcome.has("error") && outcome.path("status").asInt() != CONFLICT) {
        throw new IOException("Elasticsearch refused a job's mark: " + outcome.path("error"));
      }
    }
  }

  private static @Nullable String word(Verdict.@Nullable Kind kind) {
    return kind == null ? null : Words.of(kind);
  }
}
