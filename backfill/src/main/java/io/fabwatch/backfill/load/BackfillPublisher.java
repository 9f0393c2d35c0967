package io.fabwatch.backfill.load;

import io.fabwatch.backfill.correlate.BackfillOutput;
import io.fabwatch.core.backfill.BackfillDocument;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.Rebuild;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/** Publishes a backfill's documents, and counts them. */
public final class BackfillPublisher implements BackfillOutput, AutoCloseable {
  private final KafkaConnection connection;
  private final String run;
  private final @Nullable Rebuild rebuild;
  private final KafkaProducer<String, byte[]> producer;
  private final Map<Topic, Long> counts = new EnumMap<>(Topic.class);
  private final Map<Topic, Instant> oldest = new EnumMap<>(Topic.class);
  private volatile @Nullable Exception failure;

  public BackfillPublisher(KafkaConnection connection, String run, @Nullable Rebuild rebuild) {
    this.connection = connection;
    this.run = run;
    this.rebuild = rebuild;
    producer = connection.producer();
  }

  public void job(Job job) {
    send(Topic.JOBS, job.runId(), job.start(), job);
  }

  @Override
  public void event(Event event) {
    send(Topic.EVENTS, event.id(), event.time(), event);
  }

  @Override
  public void rollup(Rollup rollup) {
    send(Topic.ROLLUPS, rollup.id(), rollup.minute(), rollup);
  }

  /** Keyed by cluster, so that one sink weighs all of its incidents, in order. */
  @Override
  public void incident(Incident incident) {
    send(Topic.INCIDENTS, incident.cluster(), incident.start(), incident);
  }

  /** Nothing counts as published until this returns. */
  public void flush() {
    producer.flush();
    check();
  }

  public long count(Topic kind) {
    return counts.getOrDefault(kind, 0L);
  }

  public Optional<Instant> oldest(Topic kind) {
    return Optional.ofNullable(oldest.get(kind));
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(5));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback keeps the failure.
  private void send(Topic kind, String key, Instant time, Object document) {
    if (rebuild != null && Rebuild.KINDS.contains(kind) && !rebuild.covers(time)) {
      return;
    }
    counts.merge(kind, 1L, Long::sum);
    oldest.merge(kind, time, (a, b) -> a.isBefore(b) ? a : b);
    byte[] value =
        connection.write(Topic.BACKFILL, BackfillDocument.of(run, rebuild != null, document));
    producer.send(
        new ProducerRecord<>(connection.name(Topic.BACKFILL), key, value),
        (metadata, e) -> {
          if (e != null) {
            failure = e;
          }
        });
    check();
  }

  private void check() {
    if (failure != null) {
      throw new KafkaException(
          "could not publish history to Kafka at " + connection.servers(), failure);
    }
  }
}
