package io.fabwatch.benchmarks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.ingest.text.FileWrites;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** {@code compare} and {@code nodes} over a simulated year in the store, each as a new process. */
public final class HistoryBenchmark implements Benchmark {
  private static final String CLUSTER = "year";
  private static final int NODES = 4096;
  private static final String LEMON = host(1234);
  private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");
  private static final Duration YEAR = Duration.ofDays(365);
  private static final Instant UPGRADE = START.plus(YEAR.dividedBy(2));

  private static final int TRIES = 5;

  @Override
  public String name() {
    return "history";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    int jobs = context.scaled(1_000_000);
    Config config = context.installation(name());
    int failed;
    try (Lifecycle lifecycle = new Lifecycle()) {
      Pipeline sink = new Pipeline(config, Set.of(Role.SINK));
      sink.start(lifecycle);
      context.say("storing " + Words.count(jobs, "simulated job"));
      failed = publish(sink.connection(), jobs);
      ServerConfig servers = new ServerConfig(config);
      ElasticClient elastic = lifecycle.own(servers.elastic());
      awaitStored(context, elastic, servers.indices().all(Topic.JOBS), jobs);
      awaitStored(context, elastic, servers.indices().all(Topic.INCIDENTS), failed);
      awaitStored(context, elastic, servers.indices().all(Topic.INVENTORY), 2 * NODES);
      String merges = "/" + servers.indices().all(Topic.JOBS) + "/_stats/merge";
      context.await(
          "the loading's merges to end",
          () -> elastic.call("GET", merges, null).at("/_all/total/merges/current").asInt() == 0);
    }
    String year = Words.count(jobs, "job") + " and " + Words.count(failed, "incident");
    JsonNode groups =
        time(context, config, year, "compare", "--by=shs", "--before=2.1.3", "--after=2.2.0")
            .path("groups");
    context.check(sum(groups, "jobs") == jobs, "every job to be counted");
    context.check(sum(groups, "failed_jobs") == failed, "every failure to be counted");
    JsonNode nodes = time(context, config, year, "nodes").path("nodes");
    context.check(nodes.at("/0/node").asText().equals(LEMON), "the lemon to rank first");
  }

  /** Returns the number of failed jobs. Incidents skip correlation, which is measured elsewhere. */
  @SuppressWarnings("FutureReturnValueIgnored") // The stored documents are counted.
  private static int publish(KafkaConnection connection, int jobs) {
    Random random = new Random(1);
    int failed = 0;
    try (Publisher publisher = new Publisher(connection);
        KafkaProducer<String, byte[]> incidents = connection.producer()) {
      for (int node = 0; node < NODES; node++) {
        publisher.nic(new Nic(CLUSTER, host(node), "csv", "cxi0", 0, null, Map.of("shs", "2.1.3")));
        publisher.nic(
            new Nic(CLUSTER, host(node), "csv", "cxi0", 0, UPGRADE, Map.of("shs", "2.2.0")));
      }
      for (int i = 0; i < jobs; i++) {
        Job job = job(i, START.plusSeconds(YEAR.toSeconds() * i / jobs), random);
        publisher.job(job);
        boolean lemon = i == 0 || (random.nextInt(50) == 0 && job.hosts().contains(LEMON));
        if (lemon || random.nextInt(1000) < (job.start().isBefore(UPGRADE) ? 20 : 5)) {
          Incident incident = incident(job, lemon);
          incidents.send(
              new ProducerRecord<>(
                  connection.name(Topic.INCIDENTS),
                  incident.id(),
                  connection.write(Topic.INCIDENTS, incident)));
          failed++;
        }
      }
      publisher.flush();
    }
    return failed;
  }

  /** Of 1 to 512 nodes, 23 on average, in up to four stretches. The first job holds the lemon. */
  private static Job job(int number, Instant start, Random random) {
    int size = 1 << (random.nextInt(20) == 0 ? 7 + random.nextInt(3) : random.nextInt(6));
    int stretches = Math.min(size, 4);
    StringJoiner ranges = new StringJoiner(",", "nid[", "]");
    for (int part = 0; part < stretches; part++) {
      int length = size / stretches;
      int first = part * NODES / stretches + random.nextInt(NODES / stretches - length + 1);
      ranges.add((100_000 + first) + (length == 1 ? "" : "-" + (100_000 + first + length - 1)));
    }
    return new Job(
        CLUSTER,
        Integer.toString(1_000_000 + number),
        null,
        "simulated-solver",
        "user" + random.nextInt(500),
        "project",
        "batch",
        "COMPLETED",
        start,
        start.plusSeconds(60 + random.nextInt(10_000)),
        number == 0 ? LEMON : ranges.toString(),
        null);
  }

  private static Incident incident(Job job, boolean lemon) {
    Instant time = requireNonNull(job.end());
    Verdict.Evidence line =
        new Verdict.Evidence(
            Verdict.Role.CAUSE,
            "slurm-" + job.id() + ".out",
            1L,
            time,
            LEMON,
            String.join("\n", CrayMpichOutput.stack(job.id(), 0, LEMON, "UNDELIVERABLE", time)));
    Verdict verdict =
        new Verdict(
            lemon ? Verdict.Kind.NODE : Verdict.Kind.JOB_WIDE,
            lemon ? List.of(LEMON) : List.of(),
            Verdict.Confidence.HIGH,
            "Simulated.",
            List.of(line, line, line),
            "None.");
    return new Incident(
        Ids.of(time, job.id()),
        CLUSTER,
        Incident.Scope.JOB,
        List.of(job.id()),
        null,
        Incident.State.CLOSED,
        time,
        time,
        1,
        1,
        job.nodes(),
        List.of(new Incident.SignatureCount("simulated", "UNDELIVERABLE", 1)),
        true,
        verdict,
        job.user(),
        null,
        List.of());
  }

  private static void awaitStored(
      BenchmarkContext context, ElasticClient elastic, String indices, int count)
      throws IOException, InterruptedException {
    String path = "/" + indices + "/_count?ignore_unavailable=true";
    context.await(
        count + " documents in " + indices,
        () -> {
          Thread.sleep(2000);
          try {
            return elastic.call("GET", path, null).path("count").asInt() == count;
          } catch (ElasticClient.Refusal e) {
            context.say("waiting: " + e.getMessage());
            return false;
          }
        });
  }

  private JsonNode time(BenchmarkContext context, Config config, String year, String... arguments)
      throws IOException, InterruptedException {

    Path settings =
        FileWrites.text(
            context.folder().resolve("history.yaml"), "elasticsearch.index-prefix: " + name());
    ProcessBuilder command = context.command(arguments);
    command
        .command()
        .addAll(
            List.of(
                "--format=json",
                "--config=" + settings,
                "--elastic-url=" + config.text(ConfigKey.ELASTIC_URL)));
    Measurements seconds = new Measurements();
    String output = "";
    for (int i = 0; i < TRIES; i++) {
      BenchmarkContext.Finished run = context.finish(command);
      seconds.add(run.seconds());
      output = run.output();
    }
    context.report(
        "`" + arguments[0] + "` over " + year + ", with a 1 GB heap and the JVM's start; each run",
        seconds.each("%.1f") + " s");
    return new ObjectMapper().readTree(output);
  }

  private static long sum(JsonNode groups, String field) {
    return groups.valueStream().mapToLong(group -> group.path(field).asLong()).sum();
  }

  private static String host(int node) {
    return "nid" + (100_000 + node);
  }
}
