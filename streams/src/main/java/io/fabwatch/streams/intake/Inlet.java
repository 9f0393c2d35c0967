package io.fabwatch.streams.intake;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.streams.state.Outlet;
import io.micrometer.core.instrument.Counter;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.jspecify.annotations.Nullable;

/** An {@link Intake} whose records, and dead letters, go on through an {@link Outlet}. */
abstract class Inlet extends Intake<String, Object> {
  final int partitions;
  private @Nullable Outlet outlet;

  /** {@code partitions} is the width of the shuffles. */
  Inlet(int partitions, Counter deadLetters) {
    super(deadLetters);
    this.partitions = partitions;
  }

  @Override
  public void init(ProcessorContext<String, Object> context) {
    super.init(context);
    outlet = new Outlet(context, partitions);
  }

  Outlet outlet() {
    return requireNonNull(outlet);
  }

  @Override
  void reject(DeadLetter letter) {
    outlet().send(letter.id(), letter);
  }

  @Override
  public void close() {
    if (outlet != null) {
      outlet.close();
    }
  }
}
