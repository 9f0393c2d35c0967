package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.streams.state.StageInput;
import java.time.Instant;

/** What {@link ClusterStage} takes. */
public sealed interface ClusterInput extends StageInput {
  void applyTo(ClusterStage stage, Instant now);

  record Report(IncidentReport value) implements ClusterInput {
    @Override
    public String key() {
      return value.incident().cluster();
    }

    @Override
    public void applyTo(ClusterStage stage, Instant now) {
      stage.correlator.file(value, now);
    }
  }

  record PortSummary(EventSummary value) implements ClusterInput {
    @Override
    public String key() {
      return value.first().cluster();
    }

    @Override
    public void applyTo(ClusterStage stage, Instant now) {
      stage.correlator.filePortEvent(value);
    }
  }

  record Superseded(SupersededIncident value) implements ClusterInput {
    @Override
    public String key() {
      return value.cluster();
    }

    @Override
    public void applyTo(ClusterStage stage, Instant now) {
      stage.correlator.supersede(value, now);
    }
  }
}
