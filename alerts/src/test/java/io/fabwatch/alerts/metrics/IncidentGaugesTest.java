package io.fabwatch.alerts.metrics;

import static io.fabwatch.alerts.paging.IncidentBuilder.T0;
import static io.fabwatch.alerts.paging.IncidentBuilder.burst;
import static io.fabwatch.alerts.paging.IncidentBuilder.switchFault;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class IncidentGaugesTest {
  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  private final IncidentGauges gauges = new IncidentGauges("c", meters);

  @Test
  void aFaultCountsOnceUnderItsLatestVerdict() {
    publish(burst("a", "1").build(), burst("b", "2").build(), burst("x", "3").in("d").build());
    assertThat(counts("open")).containsExactly("c job-wide 2", "d job-wide 1");

    gauges.revise("x", null, T0);
    publish(
        burst("a", "1").verdict(Verdict.Kind.NODE, "n1").closed().build(),
        burst("b", "2").build().under("s"),
        switchFault("s", "sw1", "2").build());
    assertThat(counts("open")).containsExactly("c switch 1");
    assertThat(counts("last.day")).containsExactly("c node 1", "c switch 1");

    gauges.publish(T0.plus(Duration.ofDays(2)));
    assertThat(counts("open")).containsExactly("c switch 1");
    assertThat(counts("last.day")).isEmpty();
  }

  @Test
  void aKindThatHasNotOccurredIsZero() {
    publish();

    assertThat(meters.get("fabwatch.incidents.open").tag("kind", "hang").gauge().value()).isZero();
  }

  private void publish(Incident... incidents) {
    List.of(incidents).forEach(incident -> gauges.revise(incident.id(), incident, T0));
    gauges.publish(T0);
  }

  private List<String> counts(String name) {
    return meters.get("fabwatch.incidents." + name).gauges().stream()
        .filter(gauge -> gauge.value() > 0)
        .map(
            gauge ->
                "%s %s %.0f"
                    .formatted(
                        gauge.getId().getTag("cluster"),
                        gauge.getId().getTag("kind"),
                        gauge.value()))
        .sorted()
        .toList();
  }
}
