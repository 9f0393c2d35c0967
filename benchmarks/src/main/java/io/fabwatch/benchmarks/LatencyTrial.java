package io.fabwatch.benchmarks;

import io.fabwatch.local.simulate.Workload;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Iterator;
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
  private final StoredIncidents incidents;
  private final Queue<Sent> waiting = new ConcurrentLinkedQueue<>();

  LatencyTrial(FabwatchProcess child, LogFeed feed, StoredIncidents incidents) {
    this.child = child;
    this.feed = feed;
    this.incidents = incidents;
  }

  Delays run(Traffic traffic, double linesPerSecond) throws IOException, InterruptedException {
    Stopwatch watch = Stopwatch.start();
    CompletableFuture<Void> publishing =
        CompletableFuture.runAsync(() -> publish(traffic, watch, linesPerSecond));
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

  private void publish(Traffic traffic, Stopwatch watch, double linesPerSecond) {
    AtomicLong lines = new AtomicLong();
    for (Traffic.Run run : traffic.runs()) {
      Workload shape = run.shape();
      long linesPerRank = shape.lines() / shape.jobs() / shape.ranks();
      long before = lines.get();
      Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
      Consumer<String> file = feed.begin(run, now);
      shape.print(
          run.job(),
          now,
          line -> {
            file.accept(line);
            long own = lines.incrementAndGet() - before;
            if (own % linesPerRank == 0) {
              // From when it was due, so that a publisher that falls behind hides no delay.
              long due = watch.startNanos() + (long) (1e9 * lines.get() / linesPerSecond);
              LockSupport.parkNanos(due - System.nanoTime());
              if (shape.fails()) {
                waiting.add(new Sent(run.id(), (int) (own / linesPerRank), new Stopwatch(due)));
              }
            }
          });
    }
    feed.flush();
  }

  /** Takes the errors that a search now finds, and returns whether there were any. */
  private boolean collect(Measurements delays) throws IOException {
    Map<String, Integer> ranks = new HashMap<>();
    incidents
        .of(waiting.stream().map(Sent::job).distinct().toList(), "jobs", "rank_count")
        .forEach(
            incident ->
                ranks.put(incident.at("/jobs/0").asText(), incident.path("rank_count").asInt()));
    int before = delays.size();
    for (Iterator<Sent> each = waiting.iterator(); each.hasNext(); ) {
      Sent sent = each.next();
      if (ranks.getOrDefault(sent.job(), 0) >= sent.ranks()) {
        delays.add(sent.since().seconds());
        each.remove();
      }
    }
    return delays.size() > before;
  }
}
