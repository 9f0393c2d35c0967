package io.fabwatch.streams.stage;

import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.streams.state.StageInput;

/** What {@link SourceStage} takes. */
public sealed interface SourceInput extends StageInput {
  void applyTo(SourceStage stage);

  record Line(MatchedLine value) implements SourceInput {
    @Override
    public String key() {
      return value.place().source();
    }

    @Override
    public void applyTo(SourceStage stage) {
      stage.assemble(value);
    }
  }

  record Counters(CounterLine value) implements SourceInput {
    @Override
    public String key() {
      return value.key();
    }

    @Override
    public void applyTo(SourceStage stage) {
      stage.count(value);
    }
  }
}
