package io.fabwatch.streams.intake;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.ingest.shipper.RecordReader;
import io.fabwatch.streams.stage.Routed;
import io.micrometer.core.instrument.Counter;
import java.time.Instant;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/**
 * Copies the lines of a site's own topics to the logs topic. They are not read beside it, because
 * each partition of the logs keeps a clock of its own, and their number is then fabwatch's to know.
 */
public final class ExtraTopicIntake extends DecodingProcessor<String, Routed.FromExtraTopics> {
  private final RecordReader reader;

  public ExtraTopicIntake(RecordReader reader, Counter deadLetters) {
    super(deadLetters);
    this.reader = reader;
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    Instant now = Instant.ofEpochMilli(context().currentSystemTimeMs());
    Instant arrived = LogRecords.arrival(record, now);
    // The copy gets a new Kafka timestamp, which must not make an old record pass for new.
    LogLine outer = new LogLine(arrived, null, null, place.topic(), null, null, null, "");
    for (LogLine line : LogRecords.lines(reader, place.topic(), record, arrived)) {
      LogLine whole = line.within(outer);
      send(whole.file(), new Routed.ToLogs(whole));
    }
  }

  @Override
  void reject(DeadLetter letter) {
    send(letter.id(), new Routed.ToDeadLetters(letter));
  }

  private void send(@Nullable String key, Routed.FromExtraTopics value) {
    context().forward(new Record<>(key, value, context().currentSystemTimeMs()));
  }
}
