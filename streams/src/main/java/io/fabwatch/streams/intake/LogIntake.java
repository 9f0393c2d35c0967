package io.fabwatch.streams.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.ingest.shipper.RecordReader;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.LineCounters;
import io.micrometer.core.instrument.Counter;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Unwraps and matches log records. It has no state, and unmatched lines go no further. */
public final class LogIntake extends SourceProcessor {
  private final RecordReader reader;
  private final LineMatcher matcher;
  private final LineCounters counters;

  private final IntFunction<OptionalLong> unread;

  private ClockTick.@Nullable Source clockTicks;

  public LogIntake(
      RecordReader reader,
      LineMatcher matcher,
      LineCounters counters,
      int partitions,
      IntFunction<OptionalLong> unread,
      Counter deadLetters) {
    super(partitions, deadLetters);
    this.unread = unread;

    this.reader = reader;
    this.matcher = matcher;
    this.counters = counters;
  }

  @Override
  public void init(ProcessorContext<String, Object> context) {
    super.init(context);
    BufferedOutput out = output();
    int partition = context.taskId().partition();
    clockTicks =
        new ClockTick.Source(
            partition,
            partitions,
            () -> unread.apply(partition),
            clockTick -> out.sendInOrder("", clockTick));
    out.every(ClockTick.INTERVAL, clockTicks);
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    requireNonNull(clockTicks).read(place.offset());
    BufferedOutput out = output();
    Instant stamped = Instant.ofEpochMilli(record.timestamp());
    Instant arrived = Times.believable(stamped) ? stamped : out.now();
    Map<String, String> headers = new HashMap<>();
    for (Header header : record.headers().toArray()) {
      headers.put(header.key(), text(header.value()));
    }
    List<LogLine> lines =
        reader
            .forRecord(place.topic(), record.headers())
            .read(text(record.key()), headers, record.value(), arrived);
    for (int i = 0; i < lines.size(); i++) {
      List<MatchedLine> matchedLines =
          matcher.match(
              ReceivedLine.shipped(lines.get(i), place.partition(), place.offset(), i, arrived));
      if (matchedLines.isEmpty()) {
        counters.count(LineOutcome.UNMATCHED, 1);
      }
      for (MatchedLine matchedLine : matchedLines) {
        out.shuffle(matchedLine.place().source(), matchedLine);
      }
    }
  }

  @Override
  void reject(DeadLetter letter) {
    counters.count(LineOutcome.DEAD_LETTERED, 1);
    super.reject(letter);
  }

  private static String text(byte @Nullable [] bytes) {
    return bytes == null ? "" : new String(bytes, UTF_8);
  }
}
