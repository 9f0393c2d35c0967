package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.T0;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.verdict.SimulatedIncident;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SilenceTimerTest {
  private final SilenceTimer silence = new SilenceTimer(ofSeconds(10), ofSeconds(2));

  @Test
  void theHorizonTrailsTheReadingAndSkipsAnOutage() {
    read(0, 9);
    assertThat(silence.horizon()).isEqualTo(Instant.MIN);
    read(10, 25);
    assertThat(silence.horizon()).isEqualTo(T0.plusSeconds(15));

    read(1000, 1003);
    assertThat(silence.horizon()).isEqualTo(T0.plusSeconds(20));
    read(1004, 1020);
    assertThat(silence.horizon()).isEqualTo(T0.plusSeconds(1010));
  }

  @Test
  void aRestartNeitherClosesNorReopens() {
    var site = new DrivenCorrelators(CorrelationPolicy.DEFAULT);
    site.seesNodes("1", 1, 3, 0);
    site.after(ofHours(1));
    site.seesNodes("2", 101, 103, 3600);
    site.soon();

    site.restart();
    site.learns(new SimulatedIncident().nics);
    site.learns(DrivenCorrelators.job("1", "n[1-4]", -60, 10L));
    assertThat(site.afterOutage(ofHours(1)))
        .extracting(Incident::state)
        .containsExactly(Incident.State.CLOSED, Incident.State.OPEN);

    site.restart();
    assertThat(site.soon()).extracting(Incident::state).containsOnly(Incident.State.CLOSED);
  }

  private void read(int from, int to) {
    IntStream.rangeClosed(from, to).forEach(second -> silence.readUpTo(T0.plusSeconds(second)));
  }
}
