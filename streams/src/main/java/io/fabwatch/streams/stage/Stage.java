package io.fabwatch.streams.stage;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.Bundle;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.StageLag;
import io.fabwatch.streams.state.Watermark;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** A stateful stage between two shuffles. Each keeps its logic elsewhere. */
public interface Stage {
  void accept(String key, Object value, Instant now);

  default void clockTick(ClockTick clockTick) {}

  /** Takes the task's new {@link Watermark}, and passes it on. */
  default void readUpTo(Instant watermark, BufferedOutput output) {
    output.clockTickAll(watermark);
  }

  /**
   * A processor that builds its stage once the task's stores are restored.
   *
   * @param senders how many tasks send clock ticks to each of its own
   */
  static Processor<String, Object, String, Object> processor(
      String name,
      int senders,
      int partitions,
      StageLag lag,
      Function<BufferedOutput, Stage> factory) {
    return new Processor<>() {
      private @Nullable BufferedOutput output;
      private @Nullable Watermark watermark;
      private @Nullable Consumer<Instant> progress;
      private @Nullable Stage stage;

      @Override
      public void init(ProcessorContext<String, Object> context) {
        output = new BufferedOutput(context, partitions);
        stage = factory.apply(output);
        watermark = new Watermark(senders);
        progress = lag.track(name, output);
      }

      @Override
      public void process(Record<String, Object> record) {
        Instant now = requireNonNull(output).now();
        Stage own = requireNonNull(stage);
        if (record.value() instanceof ClockTick clockTick) {
          own.clockTick(clockTick);
          Optional<Instant> moved = requireNonNull(watermark).accept(clockTick);
          if (moved.isPresent()) {
            requireNonNull(progress).accept(moved.get());
            own.readUpTo(moved.get(), output);
          }
        } else if (record.value() instanceof Bundle bundle) {
          bundle.forEach(value -> own.accept(record.key(), value, now));
        } else if (!(record.value() instanceof Heartbeat)) { // Older releases shuffled those.
          own.accept(record.key(), record.value(), now);
        }
      }

      @Override
      public void close() {
        if (output != null) {
          output.close();
        }
      }
    };
  }
}
