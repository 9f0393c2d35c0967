package io.fabwatch.app.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.publish.Publisher;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A simulated machine failing at once. {@code .ci/long storm} runs it with 10,000 nodes. */
class StormIT {
  private static final String KEEP_SHUFFLED_RECORDS =
      "streams.repartition.purge.interval.ms: 3600000";
  private static final int RANKS_PER_NODE = 8;
  private static final int NODES = Integer.getInteger("nodes", 500);
  private static final Instant START = Instant.parse("2025-03-04T05:06:55Z");

  @TempDir Path folder;

  private record Written(long bytes, int largest) {}

  @Test
  void aWholeMachineIsOneExactIncidentInSmallRecordsAndLinearBytes() throws Exception {
    try (var site = new Installation("storm", folder, KEEP_SHUFFLED_RECORDS).startAll()) {
      var inventory =
          IntStream.range(0, NODES + NODES / 10)
              .mapToObj(node -> host(node) + ",sw" + node / 16 + ",2.2.0\n")
              .collect(joining("", "node,switch,shs\n", ""));
      Cli.run(
              "inventory",
              "--config",
              site.configFile,
              Files.writeString(folder.resolve("inventory.csv"), inventory))
          .succeeded();

      var small = storm(site, "1", NODES, NODES / 10);
      var both = storm(site, "2", 0, NODES);

      double growth = (both.bytes() - small.bytes()) / (double) small.bytes();
      System.out.printf(
          "Storm: %,d bytes for %,d nodes, %.1f times that for %,d; largest record %,d bytes%n",
          small.bytes(), NODES / 10, growth, NODES, both.largest());
      assertThat(both.largest()).isLessThan(512 * 1024);
      // Quadratic growth would be 100. A short storm has more of its updates merged in each commit.
      assertThat(growth).isLessThan(15);
    }
  }

  /** Every rank fails within 10 s, across the turn of a minute. */
  private static Written storm(Installation site, String job, int firstNode, int nodes)
      throws Exception {
    int ranks = nodes * RANKS_PER_NODE;
    var hosts = IntStream.range(firstNode, firstNode + nodes).mapToObj(StormIT::host).toList();
    var order = new ArrayList<>(IntStream.range(0, ranks).boxed().toList());
    Collections.shuffle(order, new Random(1));
    try (var publisher = new Publisher(site.connection)) {
      publisher.job(
          new Job(
              "default",
              job,
              null,
              null,
              "ada",
              null,
              null,
              null,
              START.minusSeconds(60),
              null,
              Hostlist.compress(hosts),
              null));
      long offset = 0;
      for (int i = 0; i < ranks; i++) {
        var time = START.plusMillis(10_000L * i / ranks);
        for (var line :
            CrayMpichOutput.stack(
                job,
                order.get(i),
                hosts.get(order.get(i) / RANKS_PER_NODE),
                "PTLTE_NOT_FOUND",
                time)) {
          publisher.line(
              new LogLine(
                  time, null, "writer", "slurm-" + job + ".out", offset++, null, null, line));
        }
      }
      publisher.flush();
    }

    await()
        .pollInterval(Duration.ofSeconds(1))
        .atMost(Duration.ofMinutes(9))
        .untilAsserted(
            () ->
                assertThat(site.incidents("job=" + job))
                    .extracting(
                        i -> i.at("/verdict/kind").asText(),
                        i -> i.path("node_count").asInt(),
                        i -> i.path("rank_count").asInt(),
                        i -> i.at("/signatures/0/count").asInt())
                    .containsExactly(tuple("job-wide", nodes, ranks, ranks)));
    return written(site);
  }

  /** All that the pipeline wrote, internal topics included. */
  private static Written written(Installation site) throws Exception {
    var sizes = new IntSummaryStatistics();
    try (var admin = Admin.create(new HashMap<String, Object>(site.connection.client()))) {
      for (var topic : admin.listTopics().names().get()) {
        if (topic.startsWith("storm.")
            && !Set.of("storm.logs", "storm.inventory").contains(topic)) {
          site.forEachRecord(
              topic,
              record ->
                  sizes.accept(
                      Math.max(0, record.serializedKeySize())
                          + Math.max(0, record.serializedValueSize())));
        }
      }
    }
    return new Written(sizes.getSum(), sizes.getMax());
  }

  /** Xnames, which hostlists barely shorten. */
  private static String host(int node) {
    return "x"
        + (1000 + node / 128)
        + "c"
        + node / 16 % 8
        + "s"
        + node / 2 % 8
        + "b"
        + node % 2
        + "n0";
  }
}
