package io.fabwatch.core.correlation;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.recurrence.SimulatedWeek;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recurrences outlast the time for which their first incidents would be kept by themselves. */
class LiveRecurrenceTest {
  private static final CorrelationPolicy POLICY = CorrelationPolicy.DEFAULT;

  private final DrivenCorrelators live = new DrivenCorrelators(POLICY);

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void asTheDaysPassEachKeepsItsIdAndEndsAsAnalyzeFindsIt(long seed) {
    var week = faulty(seed);
    week.events.sort(comparing(Event::time));
    live.learns(SimulatedWeek.NICS);
    var published = new HashSet<String>();
    Instant now = SimulatedWeek.START;
    for (Event event : week.events) {
      live.after(Duration.between(now, event.time())).stream()
          .filter(Incident::isRecurrence)
          .forEach(parent -> published.add(parent.id()));
      now = event.time();
      live.learns(week.jobs.get(Integer.parseInt(event.job()) - 1));
      live.sees(event);
      live.soon();
      if (now.getEpochSecond() % 7 == 0) {
        live.restart();
      }
    }

    var expected = week.incidents();
    assertThat(closed()).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(expected)
        .filteredOn(Incident::isRecurrence)
        .hasSizeGreaterThanOrEqualTo(3)
        .extracting(Incident::id)
        .containsExactlyInAnyOrderElementsOf(published);
  }

  @ParameterizedTest
  @ValueSource(longs = {4, 5})
  void theOrderOfArrivalChangesNothing(long seed) {
    var week = faulty(seed);
    var random = new Random(seed);
    Collections.shuffle(week.events, random);
    for (Event event : week.events) {
      live.sees(event);
      if (random.nextInt(10) == 0) {
        live.soon();
        live.restart();
      }
    }
    week.jobs.forEach(live::learns);
    live.soon();
    live.learns(SimulatedWeek.NICS);

    assertThat(closed()).containsExactlyInAnyOrderElementsOf(week.incidents());
  }

  /** A peer that is bad for two days, and a switch that is bad for some hours of them. */
  private static SimulatedWeek faulty(long seed) {
    return new SimulatedWeek(seed)
        .scattered(20, 4)
        .fault(node -> node == 700, 30, SimulatedWeek.START.plusSeconds(3600), Duration.ofHours(46))
        .fault(
            node -> node / 16 == 20,
            20,
            SimulatedWeek.START.plusSeconds(72_000),
            Duration.ofHours(9));
  }

  private List<Incident> closed() {
    live.soon();
    live.after(POLICY.closeAfter().plusMinutes(1));
    return live.soon();
  }
}
