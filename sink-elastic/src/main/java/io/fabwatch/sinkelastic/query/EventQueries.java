package io.fabwatch.sinkelastic.query;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.PageCursor;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads events, one by one or in figures. */
public record EventQueries(ElasticClient elastic, Indices indices) {
  private static final int TOP = 8;

  /** What a list of events shows beside each message. */
  private static final List<String> SHOWN_FIELDS =
      List.of("signature", "error.code", "class", "host.name", "job", "cluster");

  private static final int MOST_OF_SIGNATURES = 2000;

  /** What a search shows of an event. */
  public record Found(
      String id,
      Instant time,
      String cluster,
      @JsonProperty("class") EventClass eventClass,
      String signature,
      @Nullable String code,
      @Nullable String host,
      @Nullable String job,
      @Nullable Integer rank,
      @Nullable String device,
      @Nullable String peer,
      int count,
      @Nullable String file,
      String message) {}

  /** Conditions that only events can meet: a class, and words that must all be shown with it. */
  public record Traits(@Nullable EventClass eventClass, @Nullable String words) {
    public static final Traits ANY = new Traits(null, null);
  }

  public Hits<Found> list(SearchFilter filter, Traits traits, @Nullable PageCursor after, int limit)
      throws IOException {
    return Hits.of(
        elastic,
        indices.all(Topic.EVENTS),
        search(filter, traits, limit).newestFirst("@timestamp", "event.id", after),
        EventQueries::found);
  }

  /** The newest events of any of some rules, from any of {@code hosts} unless that is empty. */
  public List<Found> withSignatures(
      SearchFilter filter, List<String> signatures, List<String> hosts) throws IOException {
    Search search =
        search(filter, Traits.ANY, MOST_OF_SIGNATURES).whereAny(signatures, "signature");
    if (!hosts.isEmpty()) {
      search.whereAny(hosts, "host.name");
    }
    return Hits.of(
            elastic,
            indices.all(Topic.EVENTS),
            search.newestFirst("@timestamp", "event.id", null),
            EventQueries::found)
        .items();
  }

  /** {@code filter} must have a period, which is cut into buckets of {@code step}. */
  public EventActivity activity(SearchFilter filter, Traits traits, Duration step)
      throws IOException {
    ObjectNode body = search(filter, traits, 0).body();
    // Classes outside and times inside, since that is the order in which it is fastest.
    ObjectNode times =
        Search.commonest(body, "classes", "class", Search.ALL_WORDS)
            .putObject("aggs")
            .putObject("times");
    times
        .putObject("date_histogram")
        .put("field", "@timestamp")
        .put("fixed_interval", step.toSeconds() + "s")
        .put("min_doc_count", 1);
    ObjectNode signatures = Search.commonest(body, "signatures", "signature", TOP);
    Search.commonest(signatures, "codes", "error.code", 3);
    Search.commonest(body, "hosts", "host.name", TOP);
    Search.commonest(body, "jobs", "job", TOP);
    JsonNode figures = elastic.query(indices.all(Topic.EVENTS), body).path("aggregations");

    List<EventActivity.Bucket> buckets = new ArrayList<>();
    Search.buckets(figures, "classes")
        .forEach(
            kind ->
                Search.buckets(kind, "times")
                    .forEach(
                        time ->
                            buckets.add(
                                new EventActivity.Bucket(
                                    Instant.ofEpochMilli(time.path("key").asLong()),
                                    classOf(kind.path("key")),
                                    time.path("doc_count").asLong()))));
    buckets.sort(
        comparing(EventActivity.Bucket::time).thenComparing(EventActivity.Bucket::eventClass));
    return new EventActivity(
        requireNonNull(filter.from()),
        requireNonNull(filter.to()),
        step.toSeconds(),
        buckets.stream().mapToLong(EventActivity.Bucket::count).sum(),
        buckets,
        Search.buckets(figures, "signatures")
            .map(
                each ->
                    new EventActivity.Signature(
                        each.path("key").asText(),
                        each.path("doc_count").asLong(),
                        counts(each, "codes").stream().map(EventActivity.Count::name).toList()))
            .toList(),
        counts(figures, "hosts"),
        counts(figures, "jobs"));
  }

  private static List<EventActivity.Count> counts(JsonNode parent, String name) {
    return Search.buckets(parent, name)
        .map(
            bucket ->
                new EventActivity.Count(
                    bucket.path("key").asText(), bucket.path("doc_count").asLong()))
        .toList();
  }

  static Search search(SearchFilter filter, Traits traits, int limit) {
    Search search =
        new Search(limit)
            .since(filter.from(), "@timestamp")
            .until(filter.to(), "@timestamp")
            .where(filter.cluster(), "cluster")
            .where(filter.host(), "host.name")
            .whereAnyCase(filter.signature(), "signature", "error.code")
            .where(traits.eventClass() == null ? null : Words.of(traits.eventClass()), "class")
            .withWords(traits.words(), "message", SHOWN_FIELDS);
    return filter.jobs().isEmpty() ? search : search.whereAny(filter.jobs(), "job", "subject.name");
  }

  private static Found found(JsonNode json) {
    return new Found(
        json.at("/event/id").asText(),
        Instant.parse(json.path("@timestamp").asText()),
        json.path("cluster").asText(),
        classOf(json.path("class")),
        json.path("signature").asText(),
        json.at("/error/code").textValue(),
        json.at("/host/name").textValue(),
        json.path("job").textValue(),
        json.hasNonNull("rank") ? json.path("rank").asInt() : null,
        json.path("device").textValue(),
        json.path("peer").textValue(),
        json.path("count").asInt(),
        json.at("/log/file/path").textValue(),
        json.path("message").asText());
  }

  private static EventClass classOf(JsonNode word) {
    return Word.read(EventClass.class, word.asText());
  }
}
