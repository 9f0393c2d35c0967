package io.fabwatch.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A crash of the only process, on a large machine with more partitions of logs than of shuffles.
 */
class RestartIT {
  private static final int PARTITIONS = 4;
  private static final int LOG_PARTITIONS = 5;
  private static final int BACKLOG = 300_000;

  /** A task's buffer and one poll, which the consumer no longer counts as lag. */
  private static final int BUFFERED = 6000;

  @Test
  void itRecoversByItselfAndIsReadyOnceTheBacklogIsRead(@TempDir Path folder) throws Exception {
    Testbed.start();
    var settings = Map.of("topics.partitions", PARTITIONS, "streams.commit.interval.ms", 400);
    try (var site = new Deployment("restart", folder, Testbed.KAFKA, Testbed.ELASTIC, settings)) {
      try (var admin = site.admin()) {
        var wider =
            Map.of(site.connection.name(Topic.LOGS), NewPartitions.increaseTo(LOG_PARTITIONS));
        admin.createPartitions(wider).all().get();
      }
      var job = new FailingJob(site);
      var instance = site.launchRoles("streams");
      job.fail();
      instance.awaitReady();
      awaitErrors(site, FailingJob.NODES);
      // The mark of an open store reaches the disk only with its first table.
      await().atMost(Deployment.PATIENCE).until(() -> hasTable(instance.state()));

      instance.process().kill();
      job.chatter(BACKLOG);
      job.fail();
      instance.process().start();
      instance.awaitReady();

      assertThat(instance.metric("fabwatch_lines_in_total")).isGreaterThan(BACKLOG - BUFFERED);
      awaitErrors(site, 2 * FailingJob.NODES);
      for (int number = 0; number < LOG_PARTITIONS; number++) {
        int wanted = number;
        awaitRecord(site, Topic.HEARTBEATS, Heartbeat.class, beat -> beat.partition() == wanted);
      }
      assertThat(Http.get(instance.http(), "/metrics").body())
          .contains(
              "fabwatch_consumer_lag_records{role=\"streams\",topic=\"restart.logs\"} 0",
              "topic=\"restart.streams-by-job-repartition\"}",
              "fabwatch_stage_lag_seconds{stage=\"compare\"}",
              "fabwatch_dead_letters_total{topic=\"inventory\"} 0");
    }
  }

  private static boolean hasTable(Path state) throws IOException {
    try (var files = Files.list(state.resolve("restart.streams/global/rocksdb/inventory"))) {
      return files.anyMatch(file -> file.toString().endsWith(".sst"));
    }
  }

  private static void awaitErrors(Deployment site, long errors) {
    awaitRecord(
        site,
        Topic.INCIDENTS,
        Incident.class,
        incident ->
            "ada".equals(incident.user()) && incident.signatures().get(0).count() == errors);
  }

  private static <T> void awaitRecord(
      Deployment site, Topic topic, Class<T> type, Predicate<T> test) {
    var settings = new HashMap<String, Object>(site.connection.client());
    settings.put("isolation.level", "read_committed");
    var bytes = new ByteArrayDeserializer();
    try (var consumer = new KafkaConsumer<>(settings, bytes, bytes)) {
      var name = site.connection.name(topic);
      consumer.assign(
          IntStream.range(0, consumer.partitionsFor(name).size())
              .mapToObj(partition -> new TopicPartition(name, partition))
              .toList());
      consumer.seekToBeginning(List.of());
      await()
          .pollInSameThread()
          .atMost(Deployment.PATIENCE)
          .until(
              () -> {
                site.assertRunning();
                for (var record : consumer.poll(Duration.ofMillis(200))) {
                  if (record.value() != null
                      && test.test(site.connection.codec().read(record.value(), type))) {
                    return true;
                  }
                }
                return false;
              });
    }
  }
}
