package io.fabwatch.streams.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.shipper.RecordReader;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.avro.AvroCodec;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Hands the parts of a Kafka record to a {@link RecordReader}, which knows no Kafka. */
final class LogRecords {
  private LogRecords() {}

  static Instant arrival(Record<byte[], byte[]> record, Instant now) {
    Instant stamped = Instant.ofEpochMilli(record.timestamp());
    return Times.believable(stamped) ? stamped : now;
  }

  static List<LogLine> lines(
      RecordReader reader, String topic, Record<byte[], byte[]> record, Instant arrived) {
    Map<String, String> headers = new HashMap<>();
    for (Header header : record.headers().toArray()) {
      headers.put(header.key(), text(header.value()));
    }
    return reader
        .forRecord(topic, AvroCodec.schemaIdIn(record.headers()))
        .read(text(record.key()), headers, record.value(), arrived);
  }

  private static String text(byte @Nullable [] bytes) {
    return bytes == null ? "" : new String(bytes, UTF_8);
  }
}
