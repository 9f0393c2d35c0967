package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.JoblessEvents;
import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.state.Keys;
import io.fabwatch.streams.state.StageInput;
import java.time.Instant;

/** What {@link NodeStage} takes. The moved ones are those that it held under an alias. */
public sealed interface NodeInput extends StageInput {
  void applyTo(NodeStage stage, Instant now);

  record NewEvent(Event value) implements NodeInput {
    @Override
    public String key() {
      return value.place();
    }

    @Override
    public void applyTo(NodeStage stage, Instant now) {
      stage.observe(value, now);
    }
  }

  record CountedEvent(StoredEventLimit.UnstoredEvent value) implements NodeInput {
    @Override
    public String key() {
      return value.event().place();
    }

    @Override
    public void applyTo(NodeStage stage, Instant now) {
      stage.count(value.event(), now);
    }
  }

  record NewAllocation(Allocation value) implements NodeInput {
    @Override
    public String key() {
      return value.place();
    }

    @Override
    public void applyTo(NodeStage stage, Instant now) {
      stage.allocate(value, now);
    }
  }

  record MovedSummary(EventSummary value) implements NodeInput {
    @Override
    public String key() {
      return value.first().place();
    }

    @Override
    public void applyTo(NodeStage stage, Instant now) {
      stage.addMoved(value, now);
    }
  }

  /** It is sent under the key of the summary that replaces it. */
  record MovedWithdrawal(WithdrawnSummary value) implements NodeInput {
    @Override
    public String key() {
      return Keys.prefix(value.key(), Keys.SHUFFLED_PARTS);
    }

    @Override
    public void applyTo(NodeStage stage, Instant now) {
      stage.withdrawMoved(value);
    }
  }

  record MovedEvent(JoblessEvents.StoredEvent value) implements NodeInput {
    @Override
    public String key() {
      return value.event().place();
    }

    @Override
    public void applyTo(NodeStage stage, Instant now) {
      stage.keepMoved(value);
    }
  }
}
