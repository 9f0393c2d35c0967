package io.fabwatch.benchmarks;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.local.simulate.Workload;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.util.List;

/** How long a line takes from its publishing to an incident that a search finds. */
public final class LatencyBenchmark implements Benchmark {
  private static final int LINES_PER_SECOND = 20_000;

  @Override
  public String name() {
    return "latency";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    Config config = context.installation(name());
    ServerConfig servers = new ServerConfig(config);
    KafkaConnection connection = servers.connection();

    try (FabwatchProcess child =
            new FabwatchProcess(context, config, "run", "--roles=streams,sink", "--config");
        ElasticClient elastic = servers.elastic();
        LogFeed feed = LogFeed.live(connection)) {
      LatencyTrial trial =
          new LatencyTrial(child, feed, elastic, servers.indices().all(Topic.INCIDENTS));
      trial.run(Workload.TINY, LINES_PER_SECOND);
      int jobs = 12;
      for (String minute : List.of("the process's first minute", "the next two")) {
        Measurements seconds =
            trial.run(Workload.ordinary(context.scaled(jobs)), LINES_PER_SECOND).each();
        context.report(
            "Line to searchable incident at 20,000 lines/s, " + minute,
            "p99 %.1f s, median %.1f s, most %.1f s, of %,d errors",
            seconds.percentile(99),
            seconds.median(),
            seconds.percentile(100),
            seconds.size());
        jobs *= 2;
      }
      LatencyTrial.Delays storm =
          trial.run(Workload.storm(context.scaled(10_000)), Double.POSITIVE_INFINITY);
      context.report(
          "The storm's first line to its searchable incident",
          "%.1f s, and %.1f s until it is exact; at most %,d MB resident, with the sink",
          storm.first(),
          storm.whole(),
          child.peakResidentMegabytes());
    }
  }
}
