package io.fabwatch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.local.simulate.Workload;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Publishes failing jobs on one thread, and searches for their incidents on another. */
final class LatencyTrial {
  /** The publishing of the last line of a job's {@code ranks}th failure. */
  private record Sent(String job, int ranks, Stopwatch since) {}

  /**
   * In seconds: of each error, of the first, and from the first line to the last error's arrival.
   */
  record Delays(Measurements each, double first, double whole) {}

  private final FabwatchProcess child;
  private final LogFeed feed;
  private final ElasticClient elastic;
  private final String indices;
  private final Queue<Sent> waiting = new ConcurrentLinkedQueue<>();
  private int jobs;

  LatencyTrial(FabwatchProcess child, LogFeed feed, ElasticClient elastic, String indices) {
    this.child = child;
    this.feed = feed;
    this.elastic = elastic;
    this.indices = indices;
  }

  Delays run(Workload shape, double linesPerSecond) throws IOException, InterruptedException {
    Workload workload = shape.after(jobs);
    jobs += workload.jobs();
    Stopwatch watch = Stopwatch.start();
    CompletableFuture<Void> publishing =
        CompletableFuture.runAsync(() -> publish(workload, watch, linesPerSecond));
    Measurements each = new Measurements();
    Measurements arrivals = new Measurements();
    child.await(
        "an incident with every rank of each job",
        () -> {
          boolean published = publishing.isDone();
          if (collect(each)) {
            arrivals.add(watch.seconds());
          }
          return published && waiting.isEmpty();
        });
    publishing.join();
    return new Delays(each, arrivals.percentile(0), arrivals.percentile(100));
  }

  private void publish(Workload workload, Stopwatch watch, double linesPerSecond) {
    long linesPerJob = workload.lines() / workload.jobs();
    long linesPerRank = linesPerJob / workload.ranks();
    AtomicLong lines = new AtomicLong();
    for (int job = 0; job < workload.jobs(); job++) {
      Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
      Consumer<String> file = feed.file(workload, job, now);
      String id = workload.id(job);
      workload.print(
          job,
          now,
          line -> {
            file.accept(line);
            long count = lines.incrementAndGet();
            if (count % linesPerRank == 0) {
              // From when it was due, so that a publisher that falls behind hides no delay.
              long due = watch.startNanos() + (long) (1e9 * count / linesPerSecond);
              LockSupport.parkNanos(due - System.nanoTime());
              waiting.add(
                  new Sent(
                      id,
                      (int) ((count - 1) % linesPerJob / linesPerRank) + 1,
                      new Stopwatch(due)));
            }
          });
    }
    feed.flush();
  }

  /** Takes the errors that a search now finds, and returns whether there were any. */
  private boolean collect(Measurements delays) throws IOException {
    ObjectNode search = PublicJson.object().put("size", 1000);
    search.putArray("_source").add("jobs").add("rank_count");
    ArrayNode ids = search.putObject("query").putObject("terms").putArray("jobs");
    waiting.stream().map(Sent::job).distinct().forEach(ids::add);
    Map<String, Integer> ranks = new HashMap<>();
    for (JsonNode incident : elastic.search(indices, search)) {
      ranks.put(incident.at("/jobs/0").asText(), incident.path("rank_count").asInt());
    }
    int before = delays.size();
    for (Sent next = waiting.peek();
        next != null && ranks.getOrDefault(next.job(), 0) >= next.ranks();
        next = waiting.peek()) {
      delays.add(waiting.remove().since().seconds());
    }
    return delays.size() > before;
  }
}
