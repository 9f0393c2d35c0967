package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.schemas.json.PublicJson;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The body of a search, built from conditions that must all hold. Users' text enters only as the
 * value of a term or a match, or as quoted letters and digits, never as query syntax. A null value
 * sets no condition.
 */
public final class Search {
  /** Buckets enough for every class or verdict kind, those of later releases included. */
  public static final int ALL_WORDS = 50;

  /** Elasticsearch refuses to make an automaton of a long value. */
  static final int LONGEST_PATTERN = 200;

  private final ObjectNode body = PublicJson.object();
  private final ArrayNode filters = body.putObject("query").putObject("bool").putArray("filter");

  public Search(int size) {
    body.put("size", size);
  }

  public ObjectNode body() {
    return body;
  }

  /** One of the fields has the value. */
  public Search where(@Nullable Object value, String... fields) {
    return value == null ? this : whereAny(List.of(value.toString()), fields);
  }

  /** One of the fields has one of the values. */
  public Search whereAny(Collection<String> values, String... fields) {
    ArrayNode choices = choices();
    for (String field : fields) {
      values.forEach(choices.addObject().putObject("terms").putArray(field)::add);
    }
    return this;
  }

  public Search without(String field) {
    filters
        .addObject()
        .putObject("bool")
        .putObject("must_not")
        .putObject("exists")
        .put("field", field);
    return this;
  }

  /** One of the fields has the value, in upper or lower case. */
  public Search whereAnyCase(@Nullable String value, String... fields) {
    if (value != null) {
      anyCase(choices(), value, List.of(fields));
    }
    return this;
  }

  /**
   * Each word is in the text of {@code field}, or is the whole value of one of {@code keywords}.
   */
  public Search withWords(@Nullable String words, String field, List<String> keywords) {
    if (words != null) {
      new WordSearch(field, keywords).addTo(this, words);
    }
    return this;
  }

  static void anyCase(ArrayNode choices, String value, List<String> fields) {
    for (String field : fields) {
      choices
          .addObject()
          .putObject("term")
          .putObject(field)
          .put("value", value)
          .put("case_insensitive", value.length() <= LONGEST_PATTERN);
    }
  }

  public Search since(@Nullable Instant time, String field) {
    return bound(field, "gte", time);
  }

  public Search until(@Nullable Instant time, String field) {
    return bound(field, "lte", time);
  }

  private Search bound(String field, String relation, @Nullable Instant time) {
    if (time != null) {
      filters.addObject().putObject("range").putObject(field).put(relation, time.toString());
    }
    return this;
  }

  /** An empty list of conditions, of which one must hold. */
  public ArrayNode choices() {
    return filters.addObject().putObject("bool").putArray("should");
  }

  /** Sorts by a time and then an id, and starts after the cursor. */
  public Search newestFirst(String timeField, String idField, @Nullable PageCursor after) {
    ArrayNode sort = body.withArrayProperty("sort");
    sort.addObject().put(timeField, "desc");
    sort.addObject().put(idField, "desc");
    if (after != null) {
      body.putArray("search_after").add(after.millis()).add(after.id());
    }
    return this;
  }

  /** Leaves out the array of hosts, which repeats the hostlist at many times its size. */
  public Search withoutHostArray() {
    body.putObject("_source").putArray("excludes").add("related");
    return this;
  }

  /** Adds an aggregation of the commonest values of a field to {@code parent}, and returns it. */
  public static ObjectNode commonest(ObjectNode parent, String name, String field, int size) {
    ObjectNode aggregation = parent.withObjectProperty("aggs").putObject(name);
    aggregation.putObject("terms").put("field", field).put("size", size);
    return aggregation;
  }

  public static Stream<JsonNode> buckets(JsonNode parent, String name) {
    return parent.path(name).path("buckets").valueStream();
  }
}
