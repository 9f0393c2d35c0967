package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All the records of a small index that only grows. It is read again only when it has grown, and
 * what this process published counts even while the sink is behind.
 */
public final class AppendOnlyIndex<T> {
  private final DocumentScanner scanner;
  private final Topic topic;
  private final Function<JsonNode, T> reader;
  private final Map<String, T> awaited = new HashMap<>();
  private Map<String, T> stored = Map.of();
  private List<T> all = List.of();

  AppendOnlyIndex(DocumentScanner scanner, Topic topic, Function<JsonNode, T> reader) {
    this.scanner = scanner;
    this.topic = topic;
    this.reader = reader;
  }

  /** The same list for as long as nothing has changed. */
  public List<T> all() throws IOException {
    long count =
        scanner
            .elastic()
            .query(scanner.indices().all(topic), new Search(0).body().put("track_total_hits", true))
            .at("/hits/total/value")
            .asLong();
    synchronized (this) {
      if (count != stored.size()) {
        Map<String, T> read = new HashMap<>();
        scanner.scan(
            topic,
            PublicJson.object(),
            json -> read.put(json.path("id").asText(), reader.apply(json)));
        stored = read;
        join();
      }
      return all;
    }
  }

  /** Takes a record that Kafka has, and that the sink will store. */
  public synchronized void published(String id, T record) {
    awaited.putIfAbsent(id, record);
    join();
  }

  /** The record with this id, once every reader of the index can see it. */
  public Optional<T> stored(String id) throws IOException {
    return scanner
        .elastic()
        .search(scanner.indices().all(topic), new Search(1).where(id, "id").body())
        .stream()
        .findFirst()
        .map(reader);
  }

  private void join() {
    awaited.keySet().removeIf(stored::containsKey);
    all = Stream.concat(stored.values().stream(), awaited.values().stream()).toList();
  }
}
