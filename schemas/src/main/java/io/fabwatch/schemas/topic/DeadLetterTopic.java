package io.fabwatch.schemas.topic;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.schemas.Undecodable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/**
 * Reads the dead letters and sends them back. A replay writes the record and the letter's tombstone
 * in one transaction, so a letter goes back once, however often a replay is run or interrupted.
 *
 * @param complaints hears of the records in the topic that are no letters
 */
public record DeadLetterTopic(KafkaConnection connection, Consumer<String> complaints) {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final int LETTERS_PER_TRANSACTION = 500;

  /** A letter, with when it was set aside and whether it has been sent back. */
  public record Item(DeadLetter letter, Instant setAside, boolean replayed) {}

  /** Visits each letter once, oldest first. */
  public void forEach(Consumer<Item> visitor) {
    try (KafkaConsumer<byte[], byte[]> consumer =
        connection.consumer(
            Map.of(), Map.of(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false))) {
      Map<TopicPartition, Long> ends = ends(consumer);
      Set<String> replayed = new HashSet<>();
      read(
          consumer,
          ends,
          record -> {
            if (record.value() == null && record.key() != null) {
              replayed.add(new String(record.key(), UTF_8));
            }
          });
      Set<String> seen = new HashSet<>();
      read(
          consumer,
          ends,
          record ->
              letterIn(record)
                  .filter(letter -> seen.add(letter.id()))
                  .map(
                      letter ->
                          new Item(
                              letter,
                              Instant.ofEpochMilli(record.timestamp()),
                              replayed.contains(letter.id())))
                  .ifPresent(visitor));
    }
  }

  /** Sends the chosen letters back, and tells {@code sent} of each once that is certain. */
  public void replay(Predicate<Item> chosen, Consumer<Item> sent) {
    try (KafkaProducer<byte[], byte[]> producer =
        connection.transactionalProducer(
            connection.prefix() + ".replay",
            Map.of(ProducerConfig.MAX_BLOCK_MS_CONFIG, PATIENCE.toMillis()))) {
      // Before reading, since it stops any other replay and settles what that one had begun.
      producer.initTransactions();
      List<Item> batch = new ArrayList<>();
      forEach(
          item -> {
            if (chosen.test(item) && batch.add(item) && batch.size() == LETTERS_PER_TRANSACTION) {
              send(producer, batch, sent);
            }
          });
      send(producer, batch, sent);
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The commit fails if any send has.
  private void send(KafkaProducer<byte[], byte[]> producer, List<Item> batch, Consumer<Item> sent) {
    producer.beginTransaction();
    for (Item item : batch) {
      producer.send(DeadLetters.original(item.letter()));
      producer.send(
          new ProducerRecord<>(
              connection.name(Topic.DEAD_LETTERS), item.letter().id().getBytes(UTF_8), null));
    }
    producer.commitTransaction();
    batch.forEach(sent);
    batch.clear();
  }

  private Map<TopicPartition, Long> ends(KafkaConsumer<byte[], byte[]> consumer) {
    String topic = connection.name(Topic.DEAD_LETTERS);
    List<TopicPartition> partitions;
    try {
      partitions =
          consumer.partitionsFor(topic, PATIENCE).stream()
              .map(info -> new TopicPartition(topic, info.partition()))
              .toList();
    } catch (KafkaException e) {
      throw new KafkaException("could not read " + topic + " at " + connection.servers(), e);
    }
    if (partitions.isEmpty()) {
      throw new KafkaException("there is no topic " + topic + " at " + connection.servers());
    }
    consumer.assign(partitions);
    return consumer.endOffsets(partitions, PATIENCE);
  }

  private static void read(
      KafkaConsumer<byte[], byte[]> consumer,
      Map<TopicPartition, Long> ends,
      Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
    consumer.seekToBeginning(ends.keySet());
    PartitionReading.upTo(ends, consumer, visitor);
  }

  private Optional<DeadLetter> letterIn(ConsumerRecord<byte[], byte[]> record) {
    try {
      return Optional.ofNullable(record.value())
          .map(value -> connection.codec().read(record, DeadLetter.class));
    } catch (Undecodable e) {
      complaints.accept(
          "skipped "
              + record.topic()
              + "/"
              + record.partition()
              + "/"
              + record.offset()
              + ": "
              + e.getMessage());
      return Optional.empty();
    }
  }
}
