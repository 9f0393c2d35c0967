package io.fabwatch.streams.intake;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.counters.CounterLines;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.ingest.shipper.RecordReader;
import io.fabwatch.streams.stage.Routed;
import io.fabwatch.streams.stage.SourceInput;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.LagTracking;
import io.fabwatch.streams.state.LineCounters;
import io.fabwatch.streams.state.TaskTimers;
import io.micrometer.core.instrument.Counter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Unwraps and matches log records. It has no state, and unmatched lines go no further. */
public final class LogIntake extends SourceProcessor<Routed.FromLogs> {

  private final RecordReader reader;
  private final LineMatcher matcher;
  private final CounterLines counterLines;
  private final LineCounters counters;

  private final LagTracking lag;

  private ClockTick.@Nullable Source clockTicks;
  private BufferedOutput<?>.@Nullable Shuffle<SourceInput> bySource;

  public LogIntake(
      RecordReader reader,
      LineMatcher matcher,
      CounterLines counterLines,
      LineCounters counters,
      int partitions,
      LagTracking lag,
      Counter deadLetters) {
    super(partitions, deadLetters);
    this.lag = lag;
    this.reader = reader;
    this.matcher = matcher;
    this.counterLines = counterLines;
    this.counters = counters;
  }

  @Override
  public void init(ProcessorContext<String, Routed.FromLogs> context) {
    super.init(context);
    BufferedOutput<Routed.FromLogs> out = output();
    bySource = out.shuffle(Routed.BySource::new);
    int partition = context.taskId().partition();
    ClockTick.Source ticks =
        new ClockTick.Source(partition, () -> lag.unreadLogs().apply(partition), bySource::tick);
    clockTicks = ticks;
    TaskTimers timers = out.timers();
    if (lag.logPartitions() == 1) {
      timers.every(
          ClockTick.INTERVAL,
          now -> {
            if (timers.isIdle()) {
              ticks.acceptIdle(now);
            } else {
              ticks.accept(now);
            }
          });
    } else {
      // The lines of a busy partition wait on the ticks of the idle ones.
      timers.steadily(ClockTick.INTERVAL, ticks);
    }
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    requireNonNull(clockTicks).read(place.offset());
    Instant arrived = LogRecords.arrival(record, output().now());
    List<LogLine> lines = LogRecords.lines(reader, place.topic(), record, arrived);
    // Nothing is sent until the whole record is known to be sound.
    List<SourceInput> inputs = new ArrayList<>();
    int unmatched = 0;
    for (int i = 0; i < lines.size(); i++) {
      int before = inputs.size();
      match(
          ReceivedLine.shipped(lines.get(i), place.partition(), place.offset(), i, arrived),
          inputs);
      unmatched += inputs.size() == before ? 1 : 0;
    }
    counters.count(LineOutcome.UNMATCHED, unmatched);
    inputs.forEach(requireNonNull(bySource)::pack);
  }

  private void match(ReceivedLine received, List<SourceInput> inputs) {
    CounterLine counterLine = counterLines.read(received);
    if (counterLine != null) {
      inputs.add(new SourceInput.Counters(counterLine));
      return;
    }
    for (MatchedLine matchedLine : matcher.match(received)) {
      inputs.add(new SourceInput.Line(matchedLine));
    }
  }

  @Override
  void reject(DeadLetter letter) {
    counters.count(LineOutcome.DEAD_LETTERED, 1);
    output().send(letter.id(), new Routed.ToDeadLetters(letter));
  }
}
