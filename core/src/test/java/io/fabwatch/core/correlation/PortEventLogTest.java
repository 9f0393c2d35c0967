package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.T0;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Incident.State;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How long a fault stays open, and how much of it is kept. */
class PortEventLogTest {
  private final DrivenCorrelators site = new DrivenCorrelators(CorrelationPolicy.DEFAULT);

  @Test
  void aLinkStaysDownThroughRestartsAndPastTheRetention() {
    site.sees(port("down", 0));
    site.soon();
    site.restart();
    site.after(ofDays(3));
    site.restart();
    assertThat(site.after(ofDays(3))).singleElement().returns(State.OPEN, Incident::state);

    site.sees(port("up", 500_000));
    assertThat(site.after(ofSeconds(10)).get(0).down()).isEmpty();
    assertThat(site.after(ofMinutes(6))).singleElement().returns(State.CLOSED, Incident::state);
  }

  @Test
  void anOutageOfThePipelineClosesNoFaultAndARestartReopensNone() {
    site.sees(port("down", 0));
    site.sees(port("up", 5));
    assertThat(site.afterOutage(ofHours(1)).get(0).state()).isEqualTo(State.OPEN);
    assertThat(site.after(ofMinutes(6)).get(0).state()).isEqualTo(State.CLOSED);

    site.restart();
    assertThat(site.afterOutage(ofSeconds(5)).get(0).state()).isEqualTo(State.CLOSED);
  }

  @Test
  void aSourceThatNeverReportsUpEndsBySilenceAndSaysSo() {
    site.sees(port("down", 0).withDetail(PortEvent.REPORTS_UP, "no"));
    assertThat(site.soon().get(0).down()).isEmpty();

    var fault = site.after(ofMinutes(6)).get(0);
    assertThat(fault.state()).isEqualTo(State.CLOSED);
    assertThat(fault.verdict().summary()).endsWith("does not report when it is up again.");
  }

  @Test
  void anErringLinkStaysOpenUntilAPollHasPassedWithoutErrors() {
    site.sees(port("erring", 1200).withDetail(PortEvent.SINCE, T0.toString()));

    assertThat(site.after(ofMinutes(24)).get(0).state()).isEqualTo(State.OPEN);
    assertThat(site.after(ofMinutes(2)).get(0).state()).isEqualTo(State.CLOSED);
  }

  @Test
  void aCounterAndALogThatSawTheSameFlapsCountThemOnce() {
    for (int second : new int[] {0, 20}) {
      site.sees(port("down", second));
      site.sees(port("up", second + 5));
    }
    var counted = port("flapped", 600).withDetail(PortEvent.SINCE, T0.minusSeconds(9).toString());
    site.sees(new EventBuilder(counted).count(2).build());

    assertThat(site.after(ofMinutes(1)).get(0).verdict().summary()).contains("flapped 2 times");
  }

  @Test
  void congestionIsNoFault() {
    site.sees(port("congested", 0));

    assertThat(site.after(ofMinutes(1))).isEmpty();
  }

  @Test
  void aLinkThatNeverStopsFlappingIsThinnedOutWithTheSameVerdict() {
    for (int second = 0; second < 8000; second += 4) {
      site.sees(port("down", second));
      site.sees(port("up", second + 2));
    }
    var whole = site.after(ofMinutes(1)).get(0);
    site.restart();
    var thinned = site.soon().get(0);

    assertThat(whole.verdict().summary()).contains("flapped at least 200 times");
    assertThat(thinned.verdict()).isEqualTo(whole.verdict());
    assertThat(thinned.end()).isEqualTo(whole.end());
    assertThat(thinned.signatures().get(0).count()).isLessThan(700);
  }

  private static Event port(String state, long second) {
    var read = DrivenCorrelators.event(PortEvent.SUBJECT, "manager", null, EventClass.LINK, second);
    var details =
        Map.of("port_state", state, "switch", "a", "port", "1", "far_switch", "b", "far_port", "2");
    return PortEvent.detachedFromWriter(
        new EventBuilder(read).system(true).details(details).build());
  }
}
