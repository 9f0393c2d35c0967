package io.fabwatch.sinkelastic.query;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.Documents;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.PageCursor;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads incidents. A period selects those that overlap it. */
public record IncidentQueries(ElasticClient elastic, Indices indices) {
  private static final int SUSPECTS = 8;

  /** Conditions that only incidents can meet. Null means "any". */
  public record Traits(
      Verdict.@Nullable Kind kind,
      Incident.@Nullable State state,
      @Nullable Boolean page,
      @Nullable String user,
      @Nullable String suspect,
      @Nullable String parent) {
    public static final Traits ANY = new Traits(null, null, null, null, null, null);
  }

  /** How many incidents named a suspect. */
  public record Suspect(String name, String cluster, long incidents) {}

  /**
   * The incidents of a period in figures.
   *
   * @param children how many more an outage explains
   */
  public record Summary(
      long incidents, long children, long paging, List<Suspect> nodes, List<Suspect> switches) {}

  public Hits<Incident> list(
      SearchFilter filter, Traits traits, @Nullable PageCursor after, int limit)
      throws IOException {
    return hits(
        search(filter, limit)
            .where(traits.kind() == null ? null : Words.of(traits.kind()), "verdict.kind")
            .where(word(traits.state()), "state")
            .where(traits.page(), "page")
            .where(traits.user(), "user")
            .whereAnyCase(traits.suspect(), "verdict.suspects")
            .where(traits.parent(), "parent")
            .newestFirst("start", "id", after));
  }

  /** The latest incidents that are about no one job. */
  public List<Incident> ofFabric(SearchFilter filter, int limit) throws IOException {
    return hits(search(filter, limit)
            .where(word(Incident.Scope.FABRIC), "scope")
            .newestFirst("start", "id", null))
        .items();
  }

  /** The incident with this id, or else its successor. */
  public Optional<Incident> byId(String id) throws IOException {
    Optional<Incident> current = first(new Search(1).where(id, "id"));
    if (current.isPresent()) {
      return current;
    }
    // A parent that fell apart is succeeded by all its children. One that pages says the most.
    Search successors = new Search(1).where(id, Documents.FORMER_IDS);
    successors.body().withArrayProperty("sort").addObject().put("page", "desc");
    return first(successors);
  }

  private Optional<Incident> first(Search search) throws IOException {
    return hits(search.newestFirst("start", "id", null)).items().stream().findFirst();
  }

  /** The open incidents that no other explains, with evidence since a time or a part still down. */
  public Hits<Incident> open(SearchFilter filter, Instant since, boolean paging, int limit)
      throws IOException {
    Search search = allOpen(filter, limit).where(paging, "page");
    ArrayNode current = search.choices();
    current.addObject().putObject("range").putObject("end").put("gte", since.toString());
    current.addObject().putObject("exists").put("field", "down");
    return hits(search.newestFirst("start", "id", null));
  }

  /** How many {@link #open} leaves out for their age. */
  public long openBefore(SearchFilter filter, Instant since) throws IOException {
    return hits(allOpen(filter, 0).until(since.minusMillis(1), "end").without("down")).total();
  }

  private static Search allOpen(SearchFilter filter, int limit) {
    return search(filter.during(null, null), limit)
        .where(word(Incident.State.OPEN), "state")
        .without("parent");
  }

  /**
   * A node is a suspect only where no outage explains its trouble, and the fault is the node's. A
   * recurrence is counted as its children.
   */
  public Summary summary(SearchFilter filter) throws IOException {
    ObjectNode body = withoutRecurrences(search(filter, 0)).body().put("track_total_hits", true);
    Search.commonest(body, "pages", "page", 2);
    Search.commonest(body, "pages_alone", "page_alone", 2);
    ObjectNode kinds = Search.commonest(body, "kinds", "verdict.kind", Search.ALL_WORDS);
    ObjectNode clusters = Search.commonest(kinds, "clusters", "cluster", Search.ALL_WORDS);
    Search.commonest(clusters, "suspects", "verdict.suspects", SUSPECTS);
    JsonNode answer = elastic.query(indices.all(Topic.INCIDENTS), body);
    JsonNode figures = answer.path("aggregations");
    Search children = search(filter, 0).without("page_alone");
    children.choices().addObject().putObject("exists").put("field", "parent");
    return new Summary(
        answer.at("/hits/total/value").asLong(),
        hits(children).total(),
        Stream.concat(Search.buckets(figures, "pages"), Search.buckets(figures, "pages_alone"))
            .filter(page -> page.path("key").asInt() == 1)
            .mapToLong(page -> page.path("doc_count").asLong())
            .sum(),
        suspects(figures, Verdict.Kind.NODE),
        suspects(figures, Verdict.Kind.SWITCH));
  }

  private static Search withoutRecurrences(Search search) {
    ArrayNode counted = search.choices();
    counted.addObject().putObject("exists").put("field", "page_alone");
    ArrayNode neither = counted.addObject().putObject("bool").putArray("must_not");
    neither.addObject().putObject("exists").put("field", "parent");
    neither.addObject().putObject("range").putObject("repeats").put("gt", 0);
    return search;
  }

  private static List<Suspect> suspects(JsonNode figures, Verdict.Kind kind) {
    return Search.buckets(figures, "kinds")
        .filter(bucket -> bucket.path("key").asText().equals(Words.of(kind)))
        .flatMap(bucket -> Search.buckets(bucket, "clusters"))
        .flatMap(
            cluster ->
                Search.buckets(cluster, "suspects")
                    .map(
                        suspect ->
                            new Suspect(
                                suspect.path("key").asText(),
                                cluster.path("key").asText(),
                                suspect.path("doc_count").asLong())))
        .sorted(comparing(Suspect::incidents).reversed())
        .limit(SUSPECTS)
        .toList();
  }

  private static Search search(SearchFilter filter, int limit) {
    Search search =
        new Search(limit)
            .since(filter.from(), "end")
            .until(filter.to(), "start")
            .where(filter.cluster(), "cluster")
            .where(filter.host(), "related.hosts", "verdict.suspects")
            .whereAnyCase(filter.signature(), "signatures.signature", "signatures.code");
    return filter.jobs().isEmpty() ? search : search.whereAny(filter.jobs(), "jobs");
  }

  private Hits<Incident> hits(Search search) throws IOException {
    return Hits.of(
        elastic, indices.all(Topic.INCIDENTS), search.withoutHostArray(), DocumentReader::incident);
  }

  private static @Nullable String word(@Nullable Enum<?> constant) {
    return constant == null ? null : Words.of(constant);
  }
}
