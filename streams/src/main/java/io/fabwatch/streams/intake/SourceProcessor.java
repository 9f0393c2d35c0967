package io.fabwatch.streams.intake;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.streams.state.BufferedOutput;
import io.micrometer.core.instrument.Counter;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.jspecify.annotations.Nullable;

/**
 * An {@link DecodingProcessor} whose records, and dead letters, go on through an {@link
 * BufferedOutput}.
 */
abstract class SourceProcessor extends DecodingProcessor<String, Object> {
  final int partitions;
  private @Nullable BufferedOutput output;

  /** {@code partitions} is the width of the shuffles. */
  SourceProcessor(int partitions, Counter deadLetters) {
    super(deadLetters);
    this.partitions = partitions;
  }

  @Override
  public void init(ProcessorContext<String, Object> context) {
    super.init(context);
    output = new BufferedOutput(context, partitions);
  }

  BufferedOutput output() {
    return requireNonNull(output);
  }

  @Override
  void reject(DeadLetter letter) {
    output().send(letter.id(), letter);
  }

  @Override
  public void close() {
    if (output != null) {
      output.close();
    }
  }
}
