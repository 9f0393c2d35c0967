package io.fabwatch.streams.intake;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.topic.DeadLetters;
import io.micrometer.core.instrument.Counter;
import java.time.Instant;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;

/** Reads an input topic as bytes, so that an undecodable record costs a dead letter and no more. */
abstract class DecodingProcessor<K, V> extends ContextualProcessor<byte[], byte[], K, V> {
  private final Counter deadLetters;

  DecodingProcessor(Counter deadLetters) {
    this.deadLetters = deadLetters;
  }

  /** Handles a record, or throws {@link Undecodable} before any of it has had an effect. */
  abstract void read(Record<byte[], byte[]> record, RecordMetadata place);

  abstract void reject(DeadLetter letter);

  @Override
  public void process(Record<byte[], byte[]> record) {
    RecordMetadata place = context().recordMetadata().orElseThrow();
    try {
      read(record, place);
    } catch (Undecodable e) {
      reject(
          DeadLetters.of(
              place.topic(),
              place.partition(),
              place.offset(),
              record.key(),
              record.value(),
              record.headers(),
              requireNonNull(e.getMessage()),
              Instant.ofEpochMilli(
                  record.timestamp() > 0 ? record.timestamp() : context().currentSystemTimeMs())));
      deadLetters.increment();
    }
  }
}
