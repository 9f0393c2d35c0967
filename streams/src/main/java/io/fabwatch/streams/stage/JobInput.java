package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.job.Job;
import io.fabwatch.streams.state.StageInput;
import java.time.Instant;

/** What {@link JobStage} takes. */
public sealed interface JobInput extends StageInput {
  void applyTo(JobStage stage, String subject, Instant now);

  record Summary(EventSummary value) implements JobInput {
    @Override
    public String key() {
      return value.subjectKey();
    }

    @Override
    public void applyTo(JobStage stage, String subject, Instant now) {
      stage.file(value, now);
    }
  }

  record Withdrawal(WithdrawnSummary value) implements JobInput {
    @Override
    public String key() {
      return value.subject().key(value.cluster());
    }

    @Override
    public void applyTo(JobStage stage, String subject, Instant now) {
      stage.correlator.withdraw(value, now);
    }
  }

  /**
   * It is sent under each id of its job, and needs that key, so it is never packed into a bundle.
   */
  record JobRecord(Job value) implements JobInput {
    @Override
    public String key() {
      return JobCorrelator.subjectsOf(value).get(0);
    }

    @Override
    public void applyTo(JobStage stage, String subject, Instant now) {
      stage.correlator.record(subject, value, now);
    }
  }
}
