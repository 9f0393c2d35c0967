package io.fabwatch.backfill.load;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.sink.Sink;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** What is on the backfill topic and not yet stored. */
public record SinkBacklog(KafkaConnection connection) {
  private static final Duration POLL = Duration.ofMillis(200);

  /** Waits until it is empty or has not shrunk for {@code patience}, and returns its size. */
  public long await(Duration patience, Progress progress) throws InterruptedException {
    try (Admin admin = Admin.create(new HashMap<String, Object>(connection.client()))) {
      long least = Long.MAX_VALUE;
      Instant deadline = Instant.MAX;
      while (true) {
        long size = size(admin);
        if (size < least) {
          least = size;
          deadline = Instant.now().plus(patience);
        }
        if (size == 0 || !Instant.now().isBefore(deadline)) {
          return size;
        }
        progress.tick(() -> "waiting for the sink to store " + Words.count(size, "document"));
        Thread.sleep(POLL.toMillis());
      }
    } catch (ExecutionException e) {
      throw new KafkaException(
          "could not read the offsets of " + Sink.backfillGroup(connection), e.getCause());
    }
  }

  private long size(Admin admin) throws ExecutionException, InterruptedException {
    String topic = connection.name(Topic.BACKFILL);
    Map<TopicPartition, OffsetAndMetadata> stored =
        admin
            .listConsumerGroupOffsets(Sink.backfillGroup(connection))
            .partitionsToOffsetAndMetadata()
            .get();
    List<TopicPartition> partitions =
        requireNonNull(admin.describeTopics(List.of(topic)).allTopicNames().get().get(topic))
            .partitions()
            .stream()
            .map(each -> new TopicPartition(topic, each.partition()))
            .toList();
    long size = 0;
    for (TopicPartition partition : partitions) {
      OffsetAndMetadata done = stored.get(partition);
      long next = done != null ? done.offset() : offset(admin, partition, OffsetSpec.earliest());
      size += Math.max(0, offset(admin, partition, OffsetSpec.latest()) - next);
    }
    return size;
  }

  private static long offset(Admin admin, TopicPartition partition, OffsetSpec which)
      throws ExecutionException, InterruptedException {
    return admin.listOffsets(Map.of(partition, which)).partitionResult(partition).get().offset();
  }
}
