package io.fabwatch.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.publish.PacedLines;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.local.simulate.Workload;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Whether a large fabric's cabling, and a snapshot of its counters each minute, fit the heap and
 * leave incidents as quick as they were.
 */
public final class FabricBenchmark implements Benchmark {
  private static final int PODS = 17;
  private static final int LINES_PER_SECOND = 20_000;

  /** As many jobs as print for a minute. */
  private static final int JOBS = 12;

  /** The {@code --rate} of the collector's unit. */
  private static final int SNAPSHOT_LINES_PER_SECOND = 10_000;

  private static final int WARM_MINUTES = 2;
  private static final int SNAPSHOT_AFTER_MILLIS = 20_000;

  @Override
  public String name() {
    return "fabric";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    Config config = context.installation(name());
    ServerConfig servers = new ServerConfig(config);
    KafkaConnection connection = servers.connection();
    String indices = servers.indices().all(Topic.INCIDENTS);
    SimulatedFatTree fabric = new SimulatedFatTree(context.scaled(PODS));
    ExecutorService collector = Executors.newSingleThreadExecutor();

    try (FabwatchProcess child =
            new FabwatchProcess(context, config, "run", "--roles=streams,sink", "--config");
        ElasticClient elastic = servers.elastic();
        Publisher publisher = new Publisher(connection);
        LogFeed feed = LogFeed.live(connection)) {
      fabric.inventory(context::say).forEach(publisher::nic);
      publisher.flush();
      LatencyTrial trial = new LatencyTrial(child, feed, new StoredIncidents(elastic, indices));
      trial.run(Traffic.of(Workload.TINY), LINES_PER_SECOND);

      Measurements cables = new Measurements();
      Measurements warm = new Measurements();
      for (int minute = 0; minute <= WARM_MINUTES; minute++) {
        int number = minute;
        Future<?> snapshot =
            collector.submit(
                () -> {
                  Thread.sleep(context.scaled(SNAPSHOT_AFTER_MILLIS));
                  Stopwatch sent =
                      ship(fabric, number, new PacedLines(publisher, SNAPSHOT_LINES_PER_SECOND));
                  if (number > 0) {
                    child.await(
                        "an incident for " + fabric.badPort(number),
                        () -> cables(elastic, indices, fabric.badPort(number)) > 0);
                    cables.add(sent.seconds());
                  }
                  return null;
                });
        Measurements seconds =
            trial
                .run(
                    Traffic.of(Workload.ordinary(context.scaled(JOBS)))
                        .after(1 + minute * context.scaled(JOBS)),
                    LINES_PER_SECOND)
                .each();
        snapshot.get();
        if (minute == 0) {
          report(context, fabric, "the process's first minute", seconds);
        } else {
          warm.addAll(seconds);
        }
      }
      context.check(cables(elastic, indices, "*") == WARM_MINUTES, "no other cable to be blamed");
      report(context, fabric, "the next two", warm);
      context.report(
          "A snapshot's last line to the searchable incident of its bad cable",
          cables.each("%.1f s"));
      context.report(
          "Memory with that fabric",
          "%,.0f MB of heap in use at the end, garbage included; at most %,d MB resident",
          child.heapMegabytes(),
          child.peakResidentMegabytes());
    } finally {
      collector.shutdownNow();
    }
  }

  /** Starts a clock at its end. */
  private static Stopwatch ship(SimulatedFatTree fabric, int number, LineDestination publisher) {
    String time = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString().replaceAll("[-:]", "");
    String file = "/var/lib/fabwatch-ibqueryerrors/ibqueryerrors-" + time + ".txt";
    AtomicLong offset = new AtomicLong();
    fabric.snapshot(
        number,
        text ->
            publisher.line(
                new LogLine(
                    null,
                    null,
                    null,
                    file,
                    offset.getAndAdd(text.length() + 1L),
                    null,
                    null,
                    text)));
    Stopwatch sent = Stopwatch.start();
    publisher.flush();
    return sent;
  }

  private static int cables(ElasticClient elastic, String indices, String end) throws IOException {
    ObjectNode search = PublicJson.object();
    search
        .putObject("query")
        .putObject("query_string")
        .put("query", "verdict.kind:cable AND verdict.suspects:" + end.replace(":", "\\:"));
    return elastic.search(indices, search).size();
  }

  private static void report(
      BenchmarkContext context, SimulatedFatTree fabric, String when, Measurements seconds) {
    context.report(
        "Line to searchable incident at 20,000 lines/s, with a snapshot a minute, " + when,
        "p99 %.1f s, median %.1f s, most %.1f s, of %,d errors; %,d ports",
        seconds.percentile(99),
        seconds.median(),
        seconds.percentile(100),
        seconds.size(),
        fabric.ports());
  }
}
