package io.fabwatch.ingest.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;

/** Publishes to the input topics. Nothing counts as sent until {@link #flush} returns. */
public final class Publisher implements LineDestination, AutoCloseable {
  private final KafkaConnection connection;
  private final KafkaProducer<String, byte[]> producer;
  private final AtomicReference<Exception> failure = new AtomicReference<>();

  public Publisher(KafkaConnection connection) {
    this.connection = connection;
    this.producer = connection.producer();
  }

  /** Keyed by file, which keeps a file's lines in order. */
  @Override
  public void line(LogLine line) {
    send(Topic.LOGS, line.file(), line);
  }

  /** A record of the logs topic exactly as it is given. */
  @Override
  public void text(String file, String text) {
    sendBytes(Topic.LOGS, file, text.getBytes(UTF_8));
  }

  public void nic(Nic nic) {
    send(Topic.INVENTORY, nic.key(), nic);
  }

  public void maintenance(Maintenance window) {
    send(Topic.MAINTENANCE, window.id(), window);
  }

  public void action(Action action) {
    send(Topic.ACTIONS, action.id(), action);
  }

  public void repair(Repair repair) {
    send(Topic.REPAIRS, repair.id(), repair);
  }

  public void job(Job job) {
    send(Topic.JOBS, job.runId(), job);
  }

  public void send(Topic topic, @Nullable String key, Object record) {
    sendBytes(topic, key, connection.write(topic, record));
  }

  @Override
  public void flush() {
    producer.flush();
    throwIfFailed();
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(5));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback keeps the failure.
  private void sendBytes(Topic topic, @Nullable String key, byte[] value) {
    producer.send(
        new ProducerRecord<>(connection.name(topic), key, value),
        (metadata, e) -> failure.compareAndSet(null, e));
    throwIfFailed();
  }

  private void throwIfFailed() {
    Exception cause = failure.getAndSet(null);
    if (cause != null) {
      throw new KafkaException("could not publish to Kafka at " + connection.servers(), cause);
    }
  }
}
