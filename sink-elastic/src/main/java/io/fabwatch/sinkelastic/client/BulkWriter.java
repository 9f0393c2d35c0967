package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes one attempt at some writes, and sorts them by what the server said of each. */
public final class BulkWriter {
  private static final Logger LOG = LoggerFactory.getLogger(BulkWriter.class);
  private static final int REQUEST_BYTES = 5 << 20;

  private static final String UNKNOWN_FIELD = "strict_dynamic_mapping_exception";

  /** Errors that lie in the document. Any other, such as a closed or read-only index, can pass. */
  private static final Set<String> PERMANENT =
      Set.of(
          "document_parsing_exception",
          "mapper_parsing_exception",
          UNKNOWN_FIELD,
          "illegal_argument_exception",
          "invalid_index_name_exception");

  private final ElasticClient elastic;
  private final Templates templates;
  private final BiConsumer<BulkItem, String> rejections;
  private final Counter stored;
  private final Counter retried;
  private boolean templatesInstalled;

  /**
   * The indices that were given this release's fields since the writes at hand were first tried.
   */
  private final Set<String> extended = new HashSet<>();

  public BulkWriter(
      ElasticClient elastic,
      Indices indices,
      BiConsumer<BulkItem, String> rejections,
      MeterRegistry meters) {
    this.elastic = elastic;
    templates = new Templates(elastic, indices);
    this.rejections = rejections;
    stored = meters.counter("fabwatch.sink.stored");
    retried = meters.counter("fabwatch.sink.retried");
  }

  /** Returns the writes to try again. The others are settled: stored, outdated or rejected. */
  public List<BulkItem> attempt(List<BulkItem> writes) {
    List<BulkItem> again = new ArrayList<>();
    int done = 0;
    try {
      if (!templatesInstalled) {
        templates.install();
        templatesInstalled = true;
      }
      while (done < writes.size()) {
        int end = endOfRequest(writes, done);
        again.addAll(send(writes.subList(done, end)));
        done = end;
      }
    } catch (IOException e) {
      LOG.warn("{}; retrying", e.getMessage());
      // The server that comes back may be a new one.
      templatesInstalled = false;
      again.addAll(writes.subList(done, writes.size()));
    }
    if (again.isEmpty()) {
      extended.clear();
    }
    retried.increment(again.size());
    return again;
  }

  private static int endOfRequest(List<BulkItem> writes, int from) {
    int end = from;
    for (long bytes = 0; end < writes.size() && bytes < REQUEST_BYTES; end++) {
      bytes += writes.get(end).lines().remaining();
    }
    return end;
  }

  private List<BulkItem> send(List<BulkItem> writes) throws IOException {
    ByteBuffer body =
        ByteBuffer.allocate(writes.stream().mapToInt(write -> write.lines().remaining()).sum());
    writes.forEach(write -> body.put(write.lines().duplicate()));
    try {
      return sort(writes, elastic.bulk(body.array()).path("items"));
    } catch (ElasticClient.Refusal e) {
      if (e.status() != 413) {
        throw e;
      }
      if (writes.size() == 1) {
        rejections.accept(writes.get(0), "the document is larger than Elasticsearch accepts");
        return List.of();
      }
      List<BulkItem> again = new ArrayList<>(send(writes.subList(0, writes.size() / 2)));
      again.addAll(send(writes.subList(writes.size() / 2, writes.size())));
      return again;
    }
  }

  /** HTTP 200 says nothing of the items. */
  private List<BulkItem> sort(List<BulkItem> writes, JsonNode items) throws IOException {
    if (items.size() != writes.size()) {
      throw new IOException(
          "Elasticsearch answered for " + items.size() + " of " + writes.size() + " items");
    }
    List<BulkItem> again = new ArrayList<>();
    Map<String, Topic> outdated = new HashMap<>();
    String lastError = "";
    for (int i = 0; i < writes.size(); i++) {
      boolean deletion = items.get(i).has("delete");
      JsonNode item = items.get(i).path(deletion ? "delete" : "index");
      int status = item.path("status").asInt();
      String type = item.path("error").path("type").asText();
      String reason = item.path("error").path("reason").asText();
      if (status / 100 == 2 || status == 409 || (deletion && status == 404)) {
        stored.increment();
      } else if (type.equals(UNKNOWN_FIELD) && !extended.contains(writes.get(i).index())) {
        outdated.put(writes.get(i).index(), writes.get(i).kind());
        again.add(writes.get(i));
        lastError = reason;
      } else if (status == 400
          && PERMANENT.contains(type)
          && !reason.startsWith("Validation Failed")) {
        rejections.accept(writes.get(i), "Elasticsearch rejected it: " + type + ": " + reason);
      } else {
        again.add(writes.get(i));
        lastError = status + " " + type + ": " + reason;
      }
    }
    if (!again.isEmpty()) {
      LOG.warn(
          "retrying {}: {}", Words.count(again.size(), "document"), Texts.printable(lastError));
    }
    outdated.forEach(this::extend);
    return again;
  }

  /** An index can be restored, reopened, or made from an older template at any time. */
  private void extend(String index, Topic kind) {
    try {
      templates.extend(index, kind);
      extended.add(index);
      templatesInstalled = false;
    } catch (IOException e) {
      LOG.warn("documents wait until {} has this release's fields: {}", index, e.getMessage());
    }
  }
}
