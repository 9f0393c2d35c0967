package io.fabwatch.sinkelastic.sink;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.backfill.BackfillDocument;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Texts;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.DeadLetters;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.BulkItem;
import io.fabwatch.sinkelastic.client.BulkWriter;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.Metric;
import org.apache.kafka.common.MetricName;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.errors.WakeupException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Copies the output topics into Elasticsearch. It takes one batch at a time, and commits the
 * batch's offsets only when every item is settled, so a crash repeats writes but never skips one.
 */
public final class Sink implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(Sink.class);
  private static final Duration IDLE = Duration.ofMillis(500);
  private static final Duration FIRST_BACKOFF = Duration.ofMillis(100);
  private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(10);

  /** A live batch this large means that more is waiting. */
  private static final int BUSY_BATCH = 500;

  /**
   * What a sink works with.
   *
   * @param gap incidents of one job less than this apart are one
   */
  public record Setup(
      KafkaConnection connection,
      String instanceId,
      ElasticClient elastic,
      Indices indices,
      Duration gap,
      Consumer<DeadLetter> deadLetters,
      MeterRegistry meters) {}

  private final KafkaConnection connection;
  private final Indices indices;
  private final Consumer<DeadLetter> deadLetters;
  private final Counter rejected;
  private final BulkWriter writer;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final Map<String, Topic> topics = new HashMap<>();
  private final Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
  private final List<BulkItem> pending = new ArrayList<>();

  private final BackfillWrites merge;
  private final BooleanSupplier mustYield;
  private volatile boolean busy;

  public static Sink live(Setup setup) {
    return new Sink(setup, group(setup.connection()), Indices.TOPICS, 2000, () -> false);
  }

  /** Stores the backfill topic, in small batches and only while {@code live} keeps up. */
  public static Sink backfill(Setup setup, Sink live) {
    return new Sink(
        setup, backfillGroup(setup.connection()), List.of(Topic.BACKFILL), 1000, () -> live.busy);
  }

  private Sink(
      Setup setup, String group, List<Topic> sources, int batch, BooleanSupplier mustYield) {
    this.mustYield = mustYield;
    connection = setup.connection();
    indices = setup.indices();
    deadLetters = setup.deadLetters();
    merge = new BackfillWrites(setup.elastic(), indices, setup.gap());
    rejected = setup.meters().counter("fabwatch.sink.dead.lettered");
    writer =
        new BulkWriter(
            setup.elastic(),
            indices,
            (write, reason) -> reject(write.origin(), reason),
            setup.meters());
    sources.forEach(topic -> topics.put(connection.name(topic), topic));
    consumer =
        connection.consumer(
            Map.of(
                ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                batch,
                // Small fetches give incidents their turn beside a backlog of events.
                ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG,
                128 << 10,
                ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG,
                20_000),
            Map.of(
                ConsumerConfig.GROUP_ID_CONFIG,
                group,
                // A member that returns under its old id keeps its old topics, even in a new
                // release.
                ConsumerConfig.GROUP_INSTANCE_ID_CONFIG,
                Ids.digest(setup.instanceId(), new TreeSet<>(topics.keySet()).toString())));
  }

  public static String group(KafkaConnection connection) {
    return connection.prefix() + ".sink";
  }

  public static String backfillGroup(KafkaConnection connection) {
    return connection.prefix() + ".sink-backfill";
  }

  /** Runs until {@link #stop}. */
  @Override
  public void run() {
    try (consumer) {
      consumer.subscribe(topics.keySet(), new Handover());
      while (true) {
        while (mustYield.getAsBoolean()) {
          backOff(IDLE);
        }
        ConsumerRecords<byte[], byte[]> records = consumer.poll(IDLE);
        busy = records.count() >= BUSY_BATCH;
        if (take(records)) {
          settle();
          commit();
        }
      }
    } catch (WakeupException e) {
      LOG.debug("stopped");
    }
  }

  public Set<String> topics() {
    return Set.copyOf(topics.keySet());
  }

  /** Those of its consumer. Any thread may ask. */
  public Map<MetricName, ? extends Metric> metrics() {
    return consumer.metrics();
  }

  public void stop() {
    consumer.wakeup();
  }

  /** Turns a batch into pending writes, or rewinds it if a server that it needs is away. */
  private boolean take(ConsumerRecords<byte[], byte[]> records) {
    // Only a document's newest write matters, and retrying items must not reorder two of them.
    Map<String, BulkItem> latest = new LinkedHashMap<>();
    Consumer<BulkItem> keep =
        write -> latest.merge(Keys.of(write.index(), write.id()), write, BulkItem::newer);
    List<BackfillWrites.Offer> offers = new ArrayList<>();
    try {
      records.forEach(record -> writeFor(record, offers).ifPresent(keep));
      merge.writes(offers).forEach(keep);
    } catch (RegistryException | IOException e) {
      LOG.warn("{}; retrying", e.getMessage());
      records
          .partitions()
          .forEach(
              partition -> consumer.seek(partition, records.records(partition).get(0).offset()));
      backOff(e instanceof IOException ? IDLE.multipliedBy(4) : LONGEST_BACKOFF);
      return false;
    }
    pending.addAll(latest.values());
    offsets.putAll(records.nextOffsets());
    return !offsets.isEmpty();
  }

  /** A backfilled incident goes to {@code offers}, since its write depends on what is stored. */
  private Optional<BulkItem> writeFor(
      ConsumerRecord<byte[], byte[]> record, List<BackfillWrites.Offer> offers) {
    Topic topic = requireNonNull(topics.get(record.topic()));
    try {
      if (topic != Topic.BACKFILL || record.value() == null) {
        return BulkItem.of(topic, record, connection.codec(), indices);
      }
      BackfillDocument finished = connection.codec().read(record, BackfillDocument.class);
      BulkItem write = BulkItem.of(finished, record, indices);
      if (finished.incident() == null || finished.rebuild()) {
        return Optional.of(write);
      }
      offers.add(new BackfillWrites.Offer(finished.incident(), finished.run(), record));
      return Optional.empty();
    } catch (Undecodable | DateTimeException | IllegalArgumentException e) {
      // The topology reads jobs and inventory too, and dead-letters the bad ones.
      if (topic != Topic.JOBS && topic != Topic.INVENTORY) {
        reject(
            record,
            (e instanceof Undecodable ? "" : "its id or its hostlist is malformed: ")
                + e.getMessage());
      }
      return Optional.empty();
    }
  }

  private void settle() {
    for (Duration pause = FIRST_BACKOFF;
        !pending.isEmpty();
        pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_BACKOFF))) {
      List<BulkItem> again = writer.attempt(pending);
      pending.clear();
      pending.addAll(again);
      if (!again.isEmpty()) {
        busy = true;
        backOff(pause);
      }
    }
  }

  /**
   * Waits by polling with everything paused, so that a long outage does not cost the membership.
   */
  private void backOff(Duration pause) {
    consumer.pause(consumer.assignment());
    ConsumerRecords<byte[], byte[]> early = consumer.poll(pause);
    // A partition that was assigned during the wait was not paused.
    early
        .partitions()
        .forEach(partition -> consumer.seek(partition, early.records(partition).get(0).offset()));
    consumer.resume(consumer.assignment());
  }

  private void commit() {
    try {
      consumer.commitSync(offsets);
    } catch (CommitFailedException | RebalanceInProgressException | RetriableException e) {
      LOG.warn(
          "offsets were not committed, so some documents may be written again: {}", e.getMessage());
    }
    offsets.clear();
  }

  private void reject(ConsumerRecord<byte[], byte[]> record, String reason) {
    LOG.warn(
        "dead-lettering {}/{}/{}: {}",
        record.topic(),
        record.partition(),
        record.offset(),
        Texts.printable(reason));
    deadLetters.accept(DeadLetters.of(record, reason, Instant.now()));
    rejected.increment();
  }

  /** A partition's next owner starts from the last commit, so its unsettled writes are dropped. */
  private final class Handover implements ConsumerRebalanceListener {
    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
      pending.removeIf(write -> partitions.contains(write.partition()));
      partitions.forEach(offsets::remove);
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {}
  }
}
