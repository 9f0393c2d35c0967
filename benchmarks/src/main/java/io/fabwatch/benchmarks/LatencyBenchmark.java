package io.fabwatch.benchmarks;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.text.Words;
import io.fabwatch.local.simulate.Workload;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.util.List;

/** How long a line takes from its publishing to an incident that a search finds. */
public final class LatencyBenchmark implements Benchmark {
  private static final int LINES_PER_SECOND = 20_000;
  private static final String ROLES = "streams,sink";

  /** With the small jobs beside them, so many large ones print for a minute. */
  private static final int JOBS_PER_MINUTE = 10;

  @Override
  public String name() {
    return "latency";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    Config config = context.installation(name());
    ServerConfig servers = new ServerConfig(config);
    KafkaConnection connection = servers.connection();
    SimulatedSite site = new SimulatedSite(context, config, ROLES);
    try (ElasticClient elastic = servers.elastic();
        LogFeed feed = LogFeed.live(connection)) {
      StoredIncidents incidents =
          new StoredIncidents(elastic, servers.indices().all(Topic.INCIDENTS));
      Loads loads = new Loads(context, site, connection, feed, incidents);
      try (FabwatchProcess child = site.start(ROLES)) {
        child.awaitReady();
        loads.steady(child, 1, "while Elasticsearch and the publisher are new too");
        loads.steady(child, 2, "once all is warm");
        child.stop();
      }
      Stopwatch sinceStart = Stopwatch.start();
      try (FabwatchProcess child = site.start(ROLES)) {
        child.awaitReady();
        context.report("A new process's start until it is ready", "%.0f s", sinceStart.seconds());
        loads.steady(child, 1, "in a new process's first minute");
        loads.storm(child);
        for (int ranks : List.of(1, 8)) {
          loads.behindCrowd(child, ranks);
          context.report(
              "Peak memory so far, with the sink and a 1 GB heap",
              "%,d MB resident",
              child.peakResidentMegabytes());
        }
      }
    }
  }

  private record Loads(
      BenchmarkContext context,
      SimulatedSite site,
      KafkaConnection connection,
      LogFeed live,
      StoredIncidents incidents) {

    void steady(FabwatchProcess child, int minutes, String when)
        throws IOException, InterruptedException {
      Traffic traffic = site.next(Traffic.ordinary(context.scaled(minutes * JOBS_PER_MINUTE)));
      Measurements seconds =
          new LatencyTrial(child, live, incidents).run(traffic, LINES_PER_SECOND).each();
      child.await("one exact incident for each job", () -> incidents.answer(traffic));
      context.report(
          "Line to searchable incident at 20,000 lines/s, " + when,
          "p99 %.1f s, median %.1f s, most %.1f s, of %,d errors",
          seconds.percentile(99),
          seconds.median(),
          seconds.percentile(100),
          seconds.size());
    }

    void storm(FabwatchProcess child) throws IOException, InterruptedException {
      LatencyTrial.Delays storm =
          new LatencyTrial(child, live, incidents)
              .run(
                  site.next(Traffic.of(Workload.storm(context.scaled(10_000)))),
                  Double.POSITIVE_INFINITY);
      context.report(
          "The storm's first line to its searchable incident",
          "%.1f s, and %.1f s until it is exact",
          storm.first(),
          storm.whole());
      child.awaitCaughtUp();
    }

    void behindCrowd(FabwatchProcess child, int ranks) throws IOException, InterruptedException {
      int crowd = context.scaled(20_000);
      Traffic all = site.next(Traffic.of(Workload.crowd(crowd, ranks), Workload.storm(32)));
      Traffic wide = Traffic.of(all.shapes().get(1));
      try (LogFeed feed = LogFeed.heldBack(connection)) {
        feed.publish(all);
        Stopwatch watch = feed.release();
        child.await("the wide job's exact incident", () -> incidents.answer(wide));
        double seconds = watch.seconds();
        child.awaitCaughtUp();
        child.await("one exact incident for each job", () -> incidents.answer(all));
        context.report(
            "A job-wide failure behind "
                + Words.count(crowd, "one-node failure")
                + " of "
                + Words.count(ranks, "rank")
                + ", until it is searchable",
            "%.1f s, and %.0f s until all is stored",
            seconds,
            watch.seconds());
      }
    }
  }
}
