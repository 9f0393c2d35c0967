package io.fabwatch.streams.stage;

import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.StageInput;
import io.fabwatch.streams.state.Watermark;
import java.time.Instant;

/** A stateful stage between two shuffles. Each keeps its logic elsewhere. */
public interface Stage<I extends StageInput> {
  void accept(String key, I input, Instant now);

  /** Takes a tick that speaks for all the tasks that feed this one. */
  default void clockTick(ClockTick clockTick) {}

  /** Takes the task's new {@link Watermark}, and passes it on. */
  void readUpTo(Instant watermark);

  /** Sends a tick to another task of this stage, if its senders go through a {@link TickRelay}. */
  default void relay(ClockTick tick) {}
}
