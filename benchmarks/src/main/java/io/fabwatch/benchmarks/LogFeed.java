package io.fabwatch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.fabwatch.core.job.Job;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/** Publishes simulated jobs' output as a shipper would: JSON with offsets, keyed by file. */
final class LogFeed implements AutoCloseable {
  private final KafkaConnection connection;
  private final KafkaProducer<String, byte[]> producer;
  private final AtomicReference<Exception> failure = new AtomicReference<>();

  private final Map<TopicPartition, Long> lastOffsets = new ConcurrentHashMap<>();

  private LogFeed(KafkaConnection connection, Map<String, String> settings) {
    this.connection = connection;
    Map<String, String> client = new HashMap<>(connection.client());
    client.putAll(settings);
    producer = new KafkaConnection(client, connection.prefix(), connection.codec()).producer();
  }

  /** Each record can be read as soon as it is sent. */
  static LogFeed live(KafkaConnection connection) {
    return new LogFeed(connection, Map.of());
  }

  /**
   * No record can be read before {@link #release}. So a process that is already running meets a
   * whole backlog, and does not share the cores with its publishing.
   */
  static LogFeed heldBack(KafkaConnection connection) {
    LogFeed feed =
        new LogFeed(
            connection,
            Map.of(
                ProducerConfig.TRANSACTIONAL_ID_CONFIG,
                connection.prefix() + ".feed",
                ProducerConfig.TRANSACTION_TIMEOUT_CONFIG,
                "900000"));
    feed.producer.initTransactions();
    feed.producer.beginTransaction();
    return feed;
  }

  /** Publishes a job's record, and returns where its lines go, in their order. */
  Consumer<String> begin(Traffic.Run run, Instant time) {
    Job job = run.shape().record(run.job(), time);
    send(Topic.JOBS, job.runId(), connection.write(Topic.JOBS, job));
    String file = "/scratch/jobs/" + run.shape().fileName(run.job());
    String start =
        "{\"@timestamp\":\""
            + time
            + "\",\"host\":\"writer\",\"file\":\""
            + file
            + "\",\"offset\":";
    AtomicLong offset = new AtomicLong();
    return line -> {
      StringBuilder record = new StringBuilder(start).append(offset.getAndAdd(line.length() + 1L));
      JsonStringEncoder.getInstance().quoteAsString(line, record.append(",\"message\":\""));
      send(Topic.LOGS, file, record.append("\"}").toString().getBytes(UTF_8));
    };
  }

  /** All the jobs fail now, so all their incidents are open at once. */
  void publish(Traffic traffic) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    traffic.runs().forEach(run -> run.shape().print(run.job(), now, begin(run, now)));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback keeps the failure.
  void send(Topic topic, String key, byte[] value) {
    producer.send(
        new ProducerRecord<>(connection.name(topic), key, value),
        (place, e) -> {
          if (e != null) {
            failure.compareAndSet(null, e);
          } else if (topic == Topic.LOGS) {
            lastOffsets.put(new TopicPartition(place.topic(), place.partition()), place.offset());
          }
        });
  }

  /** In the logs. */
  Map<TopicPartition, Long> lastOffsets() {
    return lastOffsets;
  }

  /** Starts the clock as the backlog becomes readable. */
  Stopwatch release() {
    flush();
    Stopwatch watch = Stopwatch.start();
    producer.commitTransaction();
    return watch;
  }

  void flush() {
    producer.flush();
    if (failure.get() != null) {
      throw new KafkaException("could not publish the workload", failure.get());
    }
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(5));
  }
}
