package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.fabwatch.core.job.Job;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads job records. */
public record JobQueries(ElasticClient elastic, Indices indices) {
  /** Each part of a heterogeneous job needs a clause, and a query may have about a thousand. */
  private static final int JOBS_WITH_PARTS = 200;

  private static final int RUNS = 10_000;

  /** The runs of some jobs that began before a time, by any of their ids; newest first. */
  public List<Job> runs(@Nullable String cluster, List<String> ids, @Nullable Instant before)
      throws IOException {
    if (ids.isEmpty()) {
      return List.of();
    }
    Search search = new Search(RUNS).where(cluster, "cluster").until(before, "start");
    ArrayNode names = search.choices();
    for (String field : List.of("job", "raw_id")) {
      ids.stream().limit(RUNS).forEach(names.addObject().putObject("terms").putArray(field)::add);
    }
    ids.stream()
        .limit(JOBS_WITH_PARTS)
        .forEach(id -> names.addObject().putObject("prefix").put("job", id + "+"));
    return hits(search).items();
  }

  /** The runs of an array's tasks, newest first. */
  List<Job> tasks(@Nullable String cluster, String array) throws IOException {
    Search search = new Search(RUNS).where(cluster, "cluster");
    search.choices().addObject().putObject("prefix").put("job", array + "_");
    return hits(search).items();
  }

  /** The filter with every id of the job that it names. */
  public SearchFilter withAllIds(SearchFilter filter) throws IOException {
    if (filter.jobs().size() != 1) {
      return filter;
    }
    List<FoundJob> found =
        new JobFinder(elastic, indices, file -> Optional.empty())
            .find(filter.cluster(), filter.jobs().get(0));
    // On another cluster, the same ids are other jobs'.
    return found.size() == 1
        ? filter.inCluster(found.get(0).cluster()).ofJob(found.get(0).ids())
        : filter;
  }

  /** The runs that started on a filter's host in its period. */
  public Hits<Job> onNode(SearchFilter filter, int limit) throws IOException {
    return hits(
        new Search(limit)
            .where(filter.cluster(), "cluster")
            .where(filter.host(), "related.hosts")
            .since(filter.from(), "start")
            .until(filter.to(), "start"));
  }

  private Hits<Job> hits(Search search) throws IOException {
    return Hits.of(
        elastic,
        indices.all(Topic.JOBS),
        search.withoutHostArray().newestFirst("start", "id", null),
        DocumentReader::job);
  }
}
