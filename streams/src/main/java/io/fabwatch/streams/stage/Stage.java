package io.fabwatch.streams.stage;

import static java.util.Objects.requireNonNull;

import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.InputWrappers;
import io.fabwatch.streams.state.Shuffled;
import io.fabwatch.streams.state.StageInput;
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
public interface Stage<I extends StageInput> {
  void accept(String key, I input, Instant now);

  default void clockTick(ClockTick clockTick) {}

  /** Takes the task's new {@link Watermark}, and passes it on. */
  void readUpTo(Instant watermark);

  /**
   * A processor that builds its stage once the task's stores are restored.
   *
   * @param senders how many tasks send clock ticks to each of its own
   */
  static <I extends StageInput, R extends Routed.ToStage<I>, O>
      Processor<String, R, String, O> processor(
          String name,
          InputWrappers<I> inputs,
          int senders,
          int partitions,
          StageLag lag,
          Function<BufferedOutput<O>, Stage<I>> factory) {
    return new Processor<>() {
      private @Nullable BufferedOutput<O> output;
      private @Nullable Watermark watermark;
      private @Nullable Consumer<Instant> progress;
      private @Nullable Stage<I> stage;

      @Override
      public void init(ProcessorContext<String, O> context) {
        output = new BufferedOutput<>(context, partitions);
        stage = factory.apply(output);
        watermark = new Watermark(senders);
        progress = lag.track(name, output);
      }

      @Override
      public void process(Record<String, R> record) {
        Instant now = requireNonNull(output).now();
        Stage<I> own = requireNonNull(stage);
        Shuffled<I> shuffled = record.value().value();
        shuffled.forEachInput(inputs, input -> own.accept(record.key(), input, now));
        if (shuffled instanceof Shuffled.Tick<I> tick) {
          own.clockTick(tick.value());
          Optional<Instant> moved = requireNonNull(watermark).accept(tick.value());
          if (moved.isPresent()) {
            requireNonNull(progress).accept(moved.get());
            own.readUpTo(moved.get());
          }
        } else {
          output.timers().wake();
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
