package io.fabwatch.elastic;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.incident.Incident;
import io.fabwatch.job.Job;
import io.fabwatch.json.PublicJson;
import io.fabwatch.topic.Topic;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Reads every job and incident for history. A reading is whole, or it fails. */
public record HistoryQueries(Elastic elastic, Indices indices) {
  private static final int PAGE = 10_000;

  private static final String WHOLE = "allow_partial_search_results=false";

  /** While one page is counted, the server prepares another. */
  private static final int READERS = 2;

  /** Without their evidence and prose. */
  public List<Incident> incidents() throws IOException {
    ObjectNode search = PublicJson.object();
    ArrayNode excludes = search.putObject("_source").putArray("excludes");
    Documents.INCIDENT_EXTRAS.forEach(excludes::add);
    excludes.add("verdict.evidence").add("verdict.summary").add("verdict.advice");
    List<Incident> incidents = new ArrayList<>();
    new Archive(elastic, indices)
        .scan(Topic.INCIDENTS, search, json -> incidents.add(Records.incident(json)));
    return incidents;
  }

  /** The fields of {@link PackedJob}, in no order, and one call at a time. */
  public void forEachJob(Consumer<Job> action) throws IOException {
    Object turn = new Object();
    Scroll.Pages<Job> pages =
        page -> {
          synchronized (turn) {
            page.forEach(action);
          }
        };
    ExecutorService readers = Executors.newFixedThreadPool(READERS);
    try {
      List<Future<?>> readings = new ArrayList<>();
      for (String index : jobIndices()) {
        readings.add(
            readers.submit(
                () -> {
                  scroll(index, pages);
                  return index;
                }));
      }
      for (Future<?> reading : readings) {
        await(reading);
      }
    } finally {
      readers.shutdownNow();
    }
  }

  /** The result of a reading on another thread, or its failure. */
  public static <T> T await(Future<T> reading) throws IOException {
    try {
      return reading.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw new IllegalStateException(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while reading history");
    }
  }

  /** A scroll over all of them at once would collect a page from each, to return only one. */
  private List<String> jobIndices() throws IOException {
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
        .call("POST", "/" + all + "/_search?" + WHOLE, search)
        .at("/aggregations/indices/buckets")
        .valueStream()
        .map(bucket -> bucket.path("key").asText())
        .toList();
  }

  private void scroll(String index, Scroll.Pages<Job> pages) throws IOException {
    ObjectNode search = PublicJson.object().put("size", PAGE).put("stored_fields", "_none_");
    search.putArray("docvalue_fields").add(PackedJob.FIELD);
    Scroll.over(elastic, index, search, JobPage.PART, JobPage::read, pages);
  }
}
