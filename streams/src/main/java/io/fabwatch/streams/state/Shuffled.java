package io.fabwatch.streams.state;

import java.util.Optional;
import java.util.function.Consumer;

/** One Kafka record of a shuffle that leads to a stage whose input is {@code I}. */
public sealed interface Shuffled<I extends StageInput> {
  /** What the topic holds. */
  Object value();

  /** The partition that it is addressed to, or empty if it goes by its key. */
  Optional<Integer> partition();

  void forEachInput(InputWrappers<I> wrappers, Consumer<I> action);

  /** An input that keeps its key. */
  record Single<I extends StageInput>(I input) implements Shuffled<I> {
    @Override
    public Object value() {
      return input.value();
    }

    @Override
    public Optional<Integer> partition() {
      return Optional.empty();
    }

    @Override
    public void forEachInput(InputWrappers<I> wrappers, Consumer<I> action) {
      action.accept(input);
    }
  }

  /** Many inputs, without their keys. */
  record Bundled<I extends StageInput>(Bundle value) implements Shuffled<I> {
    @Override
    public Optional<Integer> partition() {
      return Optional.of(value.to());
    }

    @Override
    public void forEachInput(InputWrappers<I> wrappers, Consumer<I> action) {
      value.forEach(record -> action.accept(wrappers.wrap(record)));
    }
  }

  /** News of how far the logs have been read. */
  record Tick<I extends StageInput>(ClockTick value) implements Shuffled<I> {
    @Override
    public Optional<Integer> partition() {
      return Optional.of(value.to());
    }

    @Override
    public void forEachInput(InputWrappers<I> wrappers, Consumer<I> action) {}
  }
}
