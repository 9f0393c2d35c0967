package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.fabwatch.core.event.Event;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Reads events whole, so that they can be judged again or passed on. */
public record StoredEvents(ElasticClient elastic, Indices indices) {
  /** As many as Elasticsearch allows in one condition. */
  private static final int MOST_HOSTS = 65_536;

  /** The earliest, since the cause comes before the flood. */
  public Hits<Event> earliest(SearchFilter filter, int limit) throws IOException {
    return read(EventQueries.search(filter, EventQueries.Traits.ANY, limit), "asc");
  }

  public Hits<Event> latest(SearchFilter filter, int limit) throws IOException {
    return read(EventQueries.search(filter, EventQueries.Traits.ANY, limit), "desc");
  }

  /**
   * The earliest that either the filter's jobs or some files hold, but for those of system logs.
   */
  public Hits<Event> inOutput(SearchFilter filter, Collection<String> files, int limit)
      throws IOException {
    return read(
        EventQueries.search(filter.ofJob(List.of()), EventQueries.Traits.ANY, limit)
            .where(false, "system")
            .whereAny(
                Stream.concat(filter.jobs().stream(), files.stream()).toList(),
                "subject.name",
                "log.file.path"),
        "asc");
  }

  /** The latest that the system logs of some nodes hold. */
  public Hits<Event> inSystemLogs(SearchFilter filter, Collection<String> hosts, int limit)
      throws IOException {
    return read(
        EventQueries.search(filter, EventQueries.Traits.ANY, limit)
            .where(true, "system")
            .whereAny(hosts.stream().limit(MOST_HOSTS).toList(), "host.name"),
        "desc");
  }

  private Hits<Event> read(Search search, String order) throws IOException {
    ArrayNode sort = search.body().putArray("sort");
    sort.addObject().put("@timestamp", order);
    sort.addObject().put("event.id", order);
    return Hits.of(elastic, indices.all(Topic.EVENTS), search, DocumentReader::event);
  }
}
