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
  private final FabwatchProcess child;
  private final TopicReader reader;
  private final Map<String, Incident> incidents = new HashMap<>();
  private long lines;
  private int jobs;

  /** Returns once a first incident has come through. */
  LiveTopology(BenchmarkContext context, Config config) throws IOException, InterruptedException {
    ServerConfig servers = new ServerConfig(config);
    connection = servers.connection();

    child = new FabwatchProcess(context, config, "run", "--roles=streams", "--config");
    reader = new TopicReader(connection, Topic.INCIDENTS);
    time(Workload.TINY);
  }

  /** The seconds from the backlog's release until each job's exact incident is committed. */
  double time(Workload shape) throws IOException, InterruptedException {
    Workload workload = shape.after(jobs);
    jobs += workload.jobs();
    lines += workload.lines();
    try (LogFeed feed = LogFeed.heldBack(connection)) {
      feed.publish(workload);
      incidents.clear();
      Stopwatch watch = feed.release();
      child.await("one exact incident for each job", () -> isAnswered(workload));
      double seconds = watch.seconds();
      child.await(
          "every line to be counted", () -> child.metric("fabwatch_lines_in_total") >= lines);
      return seconds;
    }
  }

  private boolean isAnswered(Workload workload) {
    reader.catchUp(
        entry ->
            incidents.compute(
                entry.key(),
                (id, old) ->
                    entry.value() instanceof Incident incident && workload.owns(incident)
                        ? incident
                        : null),
        () -> true);
    return workload.isAnsweredBy(incidents.values());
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
