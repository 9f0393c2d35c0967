package io.fabwatch.streams.intake;

import static java.util.Objects.requireNonNull;

import io.fabwatch.streams.state.BufferedOutput;
import io.micrometer.core.instrument.Counter;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/**
 * A {@link DecodingProcessor} whose records, and dead letters, go on through a {@link
 * BufferedOutput}.
 */
abstract class SourceProcessor<O> extends DecodingProcessor<String, O> {
  final int partitions;
  private @Nullable BufferedOutput<O> output;

  /** {@code partitions} is the width of the shuffles. */
  SourceProcessor(int partitions, Counter deadLetters) {
    super(deadLetters);
    this.partitions = partitions;
  }

  @Override
  public void init(ProcessorContext<String, O> context) {
    super.init(context);
    output = new BufferedOutput<>(context, partitions);
  }

  @Override
  public final void process(Record<byte[], byte[]> record) {
    output().timers().wake();
    super.process(record);
    output().afterWork();
  }

  BufferedOutput<O> output() {
    return requireNonNull(output);
  }

  @Override
  public void close() {
    if (output != null) {
      output.close();
    }
  }
}
