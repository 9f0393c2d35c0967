package io.fabwatch.schemas.topic;

import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.text.Texts;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Makes dead letters, and publishes them for the stages that have no transaction to do it in. */
public final class DeadLetters implements Consumer<DeadLetter>, AutoCloseable {
  private static final int REASON_LIMIT = 2000;

  /**
   * A compressed batch can hold a value of any size, and a letter that Kafka refuses would block.
   */
  private static final int VALUE_LIMIT = KafkaConnection.LARGEST_RECORD / 4 * 3;

  private final KafkaConnection connection;
  private final KafkaProducer<String, byte[]> producer;

  public DeadLetters(KafkaConnection connection) {
    this.connection = connection;
    this.producer = connection.producer();
  }

  public static DeadLetter of(ConsumerRecord<byte[], byte[]> record, String reason, Instant now) {
    return of(
        record.topic(),
        record.partition(),
        record.offset(),
        record.key(),
        record.value(),
        record.headers(),
        reason,
        record.timestamp() < 0 ? now : Instant.ofEpochMilli(record.timestamp()));
  }

  /**
   * {@code time} is the record's own timestamp, which is a plain line's time or a document's
   * version.
   */
  public static DeadLetter of(
      String topic,
      int partition,
      long offset,
      byte @Nullable [] key,
      byte @Nullable [] value,
      Iterable<Header> headers,
      String reason,
      Instant time) {
    List<DeadLetter.Header> kept = new ArrayList<>();
    headers.forEach(
        header ->
            kept.add(new DeadLetter.Header(header.key(), Utils.wrapNullable(header.value()))));
    return new DeadLetter(
        topic,
        partition,
        offset,
        time,
        Texts.cut(reason, REASON_LIMIT)
            + (value != null && value.length > VALUE_LIMIT ? "; only its start is kept" : ""),
        key == null ? null : ByteBuffer.wrap(key),
        value == null
            ? null
            : ByteBuffer.wrap(
                value.length > VALUE_LIMIT ? Arrays.copyOf(value, VALUE_LIMIT) : value),
        kept);
  }

  /** The record that a letter was made from. */
  public static ProducerRecord<byte[], byte[]> original(DeadLetter letter) {
    RecordHeaders headers = new RecordHeaders();
    letter
        .headers()
        .forEach(header -> headers.add(header.name(), Utils.toNullableArray(header.value())));
    return new ProducerRecord<>(
        letter.topic(),
        letter.partition(),
        letter.time().toEpochMilli(),
        Utils.toNullableArray(letter.key()),
        Utils.toNullableArray(letter.value()),
        headers);
  }

  /** Returns once the broker has the letter, so that the caller may pass the record. */
  @Override
  public void accept(DeadLetter letter) {
    try {
      producer
          .send(
              new ProducerRecord<>(
                  connection.name(Topic.DEAD_LETTERS),
                  letter.id(),
                  connection.write(Topic.DEAD_LETTERS, letter)))
          .get();
    } catch (ExecutionException e) {
      throw new KafkaException("could not dead-letter " + letter.id(), e.getCause());
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(5));
  }
}
