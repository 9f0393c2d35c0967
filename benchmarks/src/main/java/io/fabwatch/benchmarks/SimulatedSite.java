package io.fabwatch.benchmarks;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.local.simulate.UcxOutput;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An installation as a site has it: 40,960 NICs with their cabling and firmware, and a day of
 * 50,000 incidents with their job records, which an earlier process has worked through.
 */
final class SimulatedSite {
  private static final int PODS = 40;
  private static final int INCIDENTS = 50_000;
  private static final int NODES_PER_JOB = 8;
  private static final String CLUSTER = ParseSettings.DEFAULT_CLUSTER;

  /** Apart from the ids of any {@link Traffic}. */
  private static final int FIRST_JOB = 5_000_000;

  private final BenchmarkContext context;
  private final Config config;
  private final KafkaConnection connection;
  private final SimulatedFatTree fabric = new SimulatedFatTree(PODS);
  private int jobs;

  /** {@code roles} are those of the processes that will be measured. */
  SimulatedSite(BenchmarkContext context, Config config, String roles)
      throws IOException, InterruptedException {
    this.context = context;
    this.config = config;
    connection = new ServerConfig(config).connection();
    int incidents = context.scaled(INCIDENTS);
    context.say("storing a simulated inventory, and " + Words.count(incidents, "incident"));
    try (Publisher publisher = new Publisher(connection);
        TopicReader reader = new TopicReader(connection, Topic.INCIDENTS)) {
      FabwatchProcess.createTopics(config);
      fabric.inventory(context::say).forEach(publisher::nic);
      publishDay(publisher, incidents);
      publisher.flush();
      // Their silence is over at once, or they would all close while the next process is measured.
      try (FabwatchProcess earlier = start(config.with(ConfigKey.CLOSE_AFTER, "1s"), roles)) {
        Map<String, Boolean> closed = new HashMap<>();
        earlier.await(
            "the day's incidents to close",
            () -> {
              reader.catchUp(
                  entry -> closed.compute(entry.key(), (id, old) -> isClosed(entry.value())),
                  () -> true);
              return closed.size() == incidents && !closed.containsValue(false);
            });
        earlier.awaitCaughtUp();
        earlier.stop();
      }
    }
  }

  /** Null for all but a job's incident. */
  private static @Nullable Boolean isClosed(@Nullable Object value) {
    return (value instanceof Incident incident && incident.scope() == Incident.Scope.JOB)
        ? incident.state() == Incident.State.CLOSED && incident.user() != null
        : null;
  }

  FabwatchProcess start(String roles) throws IOException {
    return start(config, roles);
  }

  private FabwatchProcess start(Config settings, String roles) throws IOException {
    return new FabwatchProcess(context, settings, "run", "--roles=" + roles, "--config");
  }

  /** The traffic, with job ids that this site has not used yet. */
  Traffic next(Traffic traffic) {
    jobs += traffic.jobs();
    return traffic.after(jobs - traffic.jobs());
  }

  /**
   * One rank of each job fails. Every other error names a peer, and so counts towards recurrences.
   */
  private void publishDay(Publisher publisher, int incidents) {
    Random random = new Random(1);
    Duration day = Duration.ofDays(1);
    Instant first = Instant.now().truncatedTo(ChronoUnit.SECONDS).minus(day).minusSeconds(600);
    for (int i = 0; i < incidents; i++) {
      String id = Integer.toString(FIRST_JOB + i);
      Instant time = first.plusSeconds(day.toSeconds() * i / incidents);
      int node = random.nextInt(fabric.nodes() - NODES_PER_JOB);
      List<String> hosts =
          IntStream.range(node, node + NODES_PER_JOB).mapToObj(SimulatedFatTree::host).toList();
      publisher.job(
          new Job(
              CLUSTER,
              id,
              null,
              "simulated",
              "user" + random.nextInt(500),
              null,
              "batch",
              "FAILED",
              time.minusSeconds(600),
              time.plusSeconds(5),
              Hostlist.compress(hosts),
              null));
      int reporter = random.nextInt(NODES_PER_JOB);
      int peer = node + (reporter + 1 + random.nextInt(NODES_PER_JOB - 1)) % NODES_PER_JOB;
      List<String> lines =
          i % 2 == 0
              ? CrayMpichOutput.stack(id, reporter, hosts.get(reporter), "PTLTE_NOT_FOUND", time)
              : UcxOutput.retriesExceeded(reporter, hosts.get(reporter), fabric.lid(peer), time);
      long offset = 0;
      for (String line : lines) {
        publisher.line(
            new LogLine(
                time,
                null,
                "writer",
                "/scratch/jobs/slurm-" + id + ".out",
                offset,
                null,
                null,
                line));
        offset += line.length() + 1;
      }
    }
  }
}
