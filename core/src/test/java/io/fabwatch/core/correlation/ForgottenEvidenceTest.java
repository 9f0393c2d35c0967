package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.T0;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Neither the passing of time nor a repeated record may bring on an incident. */
class ForgottenEvidenceTest {
  private static final CorrelationPolicy POLICY = CorrelationPolicy.DEFAULT;
  private static final Job LOST =
      new Job(
          "c",
          "7",
          null,
          null,
          "ada",
          null,
          null,
          "NODE_FAIL",
          T0,
          T0.plusSeconds(400),
          "n[0-3]",
          "n2");

  private final DrivenCorrelators live = new DrivenCorrelators(POLICY);

  @Test
  void falloutIsForgottenWithItsTimeLimit() {
    live.sees(
        DrivenCorrelators.event(Subject.job("7"), "n0", null, EventClass.LAUNCHER, 0)
            .withDetail("fate", "time-limit"));
    live.after(Duration.ofMinutes(1));
    live.seesNodes("7", 0, 30, 1);

    assertThat(afterAllIsForgotten()).isEmpty();
  }

  @Test
  void aRecordThatJoinedAnIncidentStartsNoneWhenThatIsForgotten() {
    live.seesNodes("7", 0, 1, 1);
    live.after(Duration.ofMinutes(7));
    live.learns(LOST);

    assertThat(afterAllIsForgotten())
        .extracting(Incident::start)
        .containsExactly(T0.plusSeconds(1));
  }

  @Test
  void aRepeatedRecordReopensNothingAndCountsAsNoEvent() {
    live.learns(LOST);
    live.soon();
    live.after(POLICY.closeAfter().plusMinutes(1));
    live.soon();
    live.learns(LOST);

    assertThat(live.soon()).extracting(Incident::state).containsExactly(Incident.State.CLOSED);
    assertThat(live.rollups).isEmpty();
  }

  @Test
  void theHostsOfRanksAreKeptUntilTheJobEnds() {
    long start = Duration.between(T0, DrivenCorrelators.STARTED).toSeconds();
    live.learns(DrivenCorrelators.job("7", "n[0-3]", start, null));
    live.sees(DrivenCorrelators.event(Subject.job("7"), "n1", 1, EventClass.PLACEMENT, start));

    outlastRetention();
    assertThat(live.jobSummaryRows()).isEqualTo(1);

    live.learns(DrivenCorrelators.job("7", "n[0-3]", start, start + 600));

    assertThat(afterAllIsForgotten()).isEmpty();
  }

  private Iterable<Incident> afterAllIsForgotten() {
    outlastRetention();
    assertThat(live.jobSummaryRows()).isZero();
    return live.soon();
  }

  private void outlastRetention() {
    for (long step = 0; step < (POLICY.retention().toMinutes() + 20) * 2; step++) {
      live.after(Duration.ofSeconds(30));
    }
  }
}
