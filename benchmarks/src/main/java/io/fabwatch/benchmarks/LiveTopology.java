package io.fabwatch.benchmarks;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.local.simulate.Workload;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The real topology in a process of its own, which is given one backlog after another. */
final class LiveTopology implements AutoCloseable {
  private final KafkaConnection connection;
  private final SimulatedSite site;
  private final FabwatchProcess child;
  private final TopicReader reader;
  private final Map<String, Incident> incidents = new HashMap<>();
  private long lines;

  /** Returns once a first incident has come through. */
  LiveTopology(BenchmarkContext context, Config config) throws IOException, InterruptedException {
    connection = new ServerConfig(config).connection();
    site = new SimulatedSite(context, config, "streams");
    child = site.start("streams");
    reader = new TopicReader(connection, Topic.INCIDENTS);
    time(Traffic.of(Workload.TINY));
  }

  /** The seconds from the backlog's release until each job's exact incident is committed. */
  double time(Traffic shape) throws IOException, InterruptedException {
    Traffic traffic = site.next(shape);
    lines += traffic.lines();
    try (LogFeed feed = LogFeed.heldBack(connection)) {
      feed.publish(traffic);
      reader.catchUp(entry -> {}, () -> true);
      incidents.clear();
      Stopwatch watch = feed.release();
      child.await("one exact incident for each job", () -> isAnswered(traffic));
      child.await(
          "every line to be counted", () -> child.metric("fabwatch_lines_in_total") >= lines);
      return watch.seconds();
    }
  }

  private boolean isAnswered(Traffic traffic) {
    reader.catchUp(
        entry -> incidents.compute(entry.key(), (id, old) -> (Incident) entry.value()), () -> true);
    return traffic.isAnsweredBy(incidents.values());
  }

  long peakResidentMegabytes() throws IOException {
    return child.peakResidentMegabytes();
  }

  @Override
  public void close() {
    reader.close();
    child.close();
  }
}
