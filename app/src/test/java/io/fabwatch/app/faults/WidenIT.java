package io.fabwatch.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.app.check.TopicPlan;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.schemas.topic.PartitionReading;
import io.fabwatch.streams.state.Bundle;
import io.fabwatch.streams.state.StateSchemas;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Where rows and unread records go. That a pipeline then ends with the same documents is {@link
 * LongFaults#widen}.
 */
class WidenIT {
  @BeforeAll
  static void startServers() throws Exception {
    Testbed.start();
  }

  private static final List<String> NAMES = IntStream.range(0, 40).mapToObj(i -> "n" + i).toList();

  @Test
  void rowsAndUnreadRecordsFollowTheirKeys(@TempDir Path folder) throws Exception {
    try (var site = new Deployment("widened", folder, Testbed.KAFKA, Testbed.ELASTIC, Map.of());
        var admin = site.admin();
        var producer = site.connection.producer()) {
      admin
          .createTopics(
              TopicPlan.all(new ServerConfig(site.config())).stream()
                  .filter(TopicPlan::internal)
                  .map(TopicPlan::topic)
                  .toList())
          .all()
          .get();
      var unread = List.of(new ArrayList<ByteBuffer>(), new ArrayList<ByteBuffer>());
      for (var name : NAMES) {
        var place = new Subject(Subject.Kind.NODE, name).key("c");
        int old = Bundle.partitionOf(place, 2);
        producer.send(
            new ProducerRecord<>(
                "widened.streams-node-allocations-changelog", old, place + "7|", new byte[] {1}));
        producer.send(
            new ProducerRecord<>(
                "widened.streams-cluster-ledgers-changelog", name, new byte[] {1}));
        unread
            .get(old)
            .add(
                ByteBuffer.wrap(
                    StateSchemas.CODEC.write(
                        "", new Allocation(place, "7", List.of(), Instant.EPOCH, null))));
      }
      for (int old = 0; old < 2; old++) {
        producer.send(
            new ProducerRecord<>(
                "widened.streams-reading-clock-changelog", old, "clock", new byte[] {(byte) old}));
        producer.send(
            new ProducerRecord<>(
                "widened.streams-by-node-repartition",
                old,
                "",
                StateSchemas.CODEC.write("", new Bundle(old, unread.get(old)))));
      }
      producer.flush();

      site.reconfigure("topics.partitions", 3);
      assertThat(Cli.run("widen", "--config", site.configFile.toString()).err())
          .contains("a multiple of that, and not 3");
      assertThatThrownBy(
              () -> new Pipeline(site.config(), Set.of(Role.STREAMS)).start(site.lifecycle))
          .hasMessageContaining("run 'fabwatch widen'");
      site.reconfigure("topics.partitions", 4);
      assertThat(Cli.run("widen", "--config", site.configFile.toString()).out())
          .contains("has 4 partitions");

      assertThat(latest(site, "node-allocations-changelog"))
          .hasSameSizeAs(NAMES)
          .allMatch(
              row ->
                  row.partition()
                      == Bundle.partitionOf(
                          new String(row.key(), UTF_8).replaceFirst("7\\|$", ""), 4));
      assertThat(latest(site, "cluster-ledgers-changelog"))
          .hasSameSizeAs(NAMES)
          .allMatch(WidenIT::isUnderItsKey);
      assertThat(latest(site, "reading-clock-changelog"))
          .hasSize(4)
          .allMatch(row -> row.value()[0] == row.partition() % 2);
      var read =
          admin.listConsumerGroupOffsets("widened.streams").partitionsToOffsetAndMetadata().get();
      assertThat(latest(site, "by-node-repartition"))
          .filteredOn(
              record ->
                  record.offset()
                      >= read.getOrDefault(
                              new TopicPartition(record.topic(), record.partition()),
                              new OffsetAndMetadata(0))
                          .offset())
          .hasSameSizeAs(NAMES)
          .allMatch(WidenIT::isUnderItsKey);
    }
  }

  private static boolean isUnderItsKey(ConsumerRecord<byte[], byte[]> record) {
    return record.partition() == Bundle.partitionOf(new String(record.key(), UTF_8), 4);
  }

  /** In each partition, the last record of each key, unless it is a tombstone. */
  private static Collection<ConsumerRecord<byte[], byte[]>> latest(Deployment site, String name) {
    var rows = new HashMap<String, ConsumerRecord<byte[], byte[]>>();
    try (var consumer = site.connection.consumer(Map.of(), Map.of())) {
      consumer.assign(
          IntStream.range(0, 4)
              .mapToObj(number -> new TopicPartition("widened.streams-" + name, number))
              .toList());
      PartitionReading.upTo(
          consumer.endOffsets(consumer.assignment()),
          consumer,
          record ->
              rows.compute(
                  record.partition() + new String(record.key(), UTF_8),
                  (key, old) -> record.value() == null ? null : record));
    }
    return rows.values();
  }
}
