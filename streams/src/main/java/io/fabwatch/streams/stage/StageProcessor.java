package io.fabwatch.streams.stage;

import static java.util.Objects.requireNonNull;

import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.InputWrappers;
import io.fabwatch.streams.state.Shuffled;
import io.fabwatch.streams.state.StageInput;
import io.fabwatch.streams.state.StageLag;
import io.fabwatch.streams.state.TickRelay;
import io.fabwatch.streams.state.Watermark;
import java.time.Instant;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/** Runs one task of a {@link Stage}, which it builds once the task's stores are restored. */
public final class StageProcessor<I extends StageInput, R extends Routed.ToStage<I>, O>
    implements Processor<String, R, String, O> {
  private final String name;
  private final InputWrappers<I> inputs;
  private final int senders;
  private final int partitions;
  private final StageLag lag;
  private final Function<BufferedOutput<O>, Stage<I>> factory;
  private @Nullable Task task;

  /** {@code senders} is how many tasks send clock ticks to the stage's relay. */
  public StageProcessor(
      String name,
      InputWrappers<I> inputs,
      int senders,
      int partitions,
      StageLag lag,
      Function<BufferedOutput<O>, Stage<I>> factory) {
    this.name = name;
    this.inputs = inputs;
    this.senders = senders;
    this.partitions = partitions;
    this.lag = lag;
    this.factory = factory;
  }

  @Override
  public void init(ProcessorContext<String, O> context) {
    task = new Task(new BufferedOutput<>(context, partitions));
  }

  @Override
  public void process(Record<String, R> record) {
    requireNonNull(task).process(record.key(), record.value().value());
  }

  @Override
  public void close() {
    if (task != null) {
      task.output.close();
    }
  }

  /** All that begins anew when Streams revives the task. */
  private final class Task {
    private final BufferedOutput<O> output;
    private final Stage<I> stage;
    private final Consumer<Instant> progress;
    private final TickRelay relay = new TickRelay(senders);
    private final Watermark watermark = new Watermark(1);

    Task(BufferedOutput<O> output) {
      this.output = output;
      stage = factory.apply(output);
      progress = lag.track(name, output);
    }

    void process(String key, Shuffled<I> shuffled) {
      Instant now = output.now();
      if (shuffled instanceof Shuffled.Tick<I> tick) {
        hear(tick.value(), now);
      } else {
        shuffled.forEachInput(inputs, input -> stage.accept(key, input, now));
        output.timers().wake();
      }
      output.afterWork();
    }

    /**
     * An older release sent each sender's tick to every task, and only the relay has a use for it.
     */
    private void hear(ClockTick tick, Instant now) {
      if (tick.to() != output.partition()) {
        return; // Only under a test driver, which gives one task the ticks of them all.
      }
      if (tick.from() == ClockTick.ALL) {
        advance(tick);
      } else if (output.partition() == TickRelay.TASK) {
        relay
            .accept(tick)
            .ifPresent(
                joint -> {
                  relay.forOthers(joint, partitions, now).forEach(stage::relay);
                  advance(joint);
                });
      }
    }

    private void advance(ClockTick joint) {
      stage.clockTick(joint);
      watermark
          .accept(joint)
          .ifPresent(
              time -> {
                progress.accept(time);
                stage.readUpTo(time);
                output.timers().runIfIdle(output.now());
              });
    }
  }
}
