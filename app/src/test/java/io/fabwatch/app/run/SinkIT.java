package io.fabwatch.app.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.sink.Sink;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sink alone, against faults that the real Elasticsearch is told to have. */
class SinkIT {
  // Only the last ten years have indices of their own.
  private static final int YEAR = Year.now(ZoneOffset.UTC).getValue() - 1;
  private static final Instant MARCH = Instant.parse(YEAR + "-03-04T05:06:00Z");
  private static final Instant APRIL = Instant.parse(YEAR + "-04-04T05:06:00Z");
  private static final Duration PATIENCE = Duration.ofSeconds(40);

  @TempDir static Path folder;

  private static Installation site;

  @BeforeAll
  static void start() throws Exception {
    site = new Installation("sink", folder, "http.token: sesame").start(Role.SINK, Role.CONSOLE);
  }

  @AfterAll
  static void stop() {
    site.close();
  }

  @Test
  void failedItemsAreRetriedAndTheirOffsetsWait() throws Exception {
    send("blocked", MARCH, 1, null);
    awaitCounts("blocked", 1);
    await().atMost(PATIENCE).until(() -> uncommitted() == 0);
    elastic("PUT", "/sink-rollups-" + YEAR + ".03/_settings", "{\"index.blocks.write\": true}");

    long retried = site.metric("sink_retried");
    send("blocked", MARCH, 2, null);
    send("blocked", APRIL, 7, null);
    await().atMost(PATIENCE).until(() -> site.metric("sink_retried") >= retried + 3);
    assertThat(uncommitted()).isPositive();

    elastic("PUT", "/sink-rollups-" + YEAR + ".03/_settings", "{\"index.blocks.write\": false}");
    awaitCounts("blocked", 2, 7);
    await().atMost(PATIENCE).until(() -> uncommitted() == 0);
  }

  @Test
  void anOlderRevisionDoesNotReplaceANewerOne() throws Exception {
    long now = System.currentTimeMillis();
    send("replayed", APRIL, 9, now);
    awaitCounts("replayed", 9);
    send("replayed", APRIL, 3, now - 1);
    send("replayed", APRIL.plusSeconds(60), 4, now);

    awaitCounts("replayed", 9, 4);
  }

  @Test
  void aJobsStartDoesNotReplaceItsFinish() throws Exception {
    for (var job :
        List.of(job("1", "FAILED", APRIL), job("1", "RUNNING", null), job("2", "RUNNING", null))) {
      site.send(Topic.JOBS, "same", null, site.connection.write(Topic.JOBS, job));
    }

    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () ->
                assertThat(site.documents("jobs", "*"))
                    .extracting(job -> job.path("state").asText())
                    .containsExactlyInAnyOrder("FAILED", "RUNNING"));
  }

  private static Job job(String id, String state, Instant end) {
    return new Job("c", id, null, null, null, null, null, state, MARCH, end, "n1", null);
  }

  @Test
  void whatCanNeverBeStoredIsDeadLetteredAndTheRestGoesOn() throws Exception {
    send("rejected", APRIL, 1, null);
    awaitCounts("rejected", 1);
    elastic(
        "PUT",
        "/sink-rollups-" + YEAR + ".01",
        "{\"mappings\": {\"properties\": {\"count\": {\"type\": \"byte\"}}}}");

    send("rejected", Instant.parse(YEAR + "-01-01T00:00:00Z"), 1000, null);
    site.send(Topic.ROLLUPS, "rejected", null, "not Avro".getBytes(UTF_8));
    send("rejected", APRIL, 2, null);

    awaitCounts("rejected", 2);
    assertThat(site.deadLetters())
        .extracting(letter -> letter.reason().substring(0, 8))
        .containsExactlyInAnyOrder("Elastics", "not Avro");
  }

  @Test
  void withoutTheTopologyItIsLiveButNotReady() {
    assertThat(Http.get(site.http, "/health/live").status()).isEqualTo(200);
    assertThat(Http.get(site.http, "/health/ready").status()).isEqualTo(503);
  }

  @Test
  void theApiAnswersWhileNewIndicesAreBeingCreated() throws Exception {
    send("templates", APRIL, 1, null);
    awaitCounts("templates", 1);
    var creation =
        CompletableFuture.runAsync(
            () ->
                IntStream.rangeClosed(1, 6)
                    .forEach(month -> elastic("PUT", "/sink-incidents-2019.0" + month, "")));
    var statuses = new HashSet<Integer>();
    do {
      statuses.add(
          Http.get(site.http, "/api/incidents", "Authorization", "Bearer sesame").status());
    } while (!creation.isDone());

    assertThat(creation).isCompleted();
    assertThat(statuses).containsExactly(200);
  }

  @Test
  void theApiAsksForItsToken() {
    assertThat(Http.get(site.http, "/api/incidents", "Authorization", "Bearer wrong").status())
        .isEqualTo(401);
    assertThat(Http.get(site.http, "/api/incidents", "Authorization", "Bearer sesame").status())
        .isEqualTo(200);
  }

  private static void send(String job, Instant minute, long count, Long revision) throws Exception {
    var rollup =
        new Rollup("c", Rollup.By.JOB, job, minute, EventClass.TRANSPORT, "rule", null, count, 1);
    site.send(Topic.ROLLUPS, job, revision, site.connection.write(Topic.ROLLUPS, rollup));
  }

  private static void awaitCounts(String job, Integer... counts) {
    await()
        .atMost(PATIENCE)
        .untilAsserted(
            () ->
                assertThat(site.documents("rollups", "job:" + job))
                    .extracting(r -> r.path("count").asInt())
                    .containsExactlyInAnyOrder(counts));
  }

  private static long uncommitted() throws Exception {
    try (var admin = Admin.create(new HashMap<String, Object>(site.connection.client()))) {
      var committed =
          admin
              .listConsumerGroupOffsets(Sink.group(site.connection))
              .partitionsToOffsetAndMetadata()
              .get();
      return site.records("sink.rollups").size()
          + site.records("sink.jobs").size()
          - committed.values().stream().mapToLong(OffsetAndMetadata::offset).sum();
    }
  }

  private static void elastic(String method, String path, String body) {
    var answer = Http.send(method, Testbed.ELASTIC, path, body);
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
  }
}
