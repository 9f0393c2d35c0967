package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.T0;
import static io.fabwatch.core.correlation.DrivenCorrelators.event;
import static io.fabwatch.core.correlation.DrivenCorrelators.job;
import static io.fabwatch.core.correlation.DrivenCorrelators.transport;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.rollup.Rollup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A job that prints errors without end keeps exact counts in state that stops growing. */
class EndlessJobTest {
  private static final int NODES = 20;
  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final CorrelationPolicy HOUR =
      new CorrelationPolicy(
          Duration.ofMinutes(5), Duration.ofMinutes(5), Duration.ofHours(1), 0, Thresholds.DEFAULT);

  private final DrivenCorrelators correlators = new DrivenCorrelators(HOUR);

  @Test
  void stateStopsGrowingAndCountsStayExact() {
    storm(0, 120);
    int early = correlators.storedRows();
    storm(120, 360);

    assertThat(correlators.jobSummaryRows()).isEqualTo(NODES * (SummaryCompaction.KEPT_APART + 1));
    assertThat(correlators.storedRows()).isLessThan(early * 5 / 4);
    assertThat(correlators.soon())
        .extracting(Incident::start, Incident::nodeCount, EndlessJobTest::count)
        .containsExactly(tuple(T0, NODES, 360L * 2 * NODES));
    assertThat(jobRollups(correlators))
        .hasSize(360)
        .allMatch(rollup -> rollup.count() == 2 * NODES && rollup.nodeCount() == NODES);

    IntStream.range(0, 4).forEach(i -> correlators.after(Duration.ofHours(2)));
    assertThat(correlators.storedRows()).isZero();
  }

  @Test
  void errorsThatMakeNoIncidentAreCompactedToo() {
    for (int minute = 0; minute < 50; minute++) {
      for (int node = 1; node <= NODES; node++) {
        correlators.sees(
            event(Subject.job("1"), "n" + node, node, EventClass.PROCESS, minute * 60L));
      }
      correlators.after(MINUTE);
    }
    assertThat(correlators.jobSummaryRows()).isEqualTo(NODES * (SummaryCompaction.KEPT_APART + 1));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void neitherOrderNorRestartsNorTheTimeOfCompactionMatter(long seed) {
    var events = new ArrayList<Event>();
    for (long second = 0; second < 3600; second += 20) {
      for (int node = 1; node <= NODES; node++) {
        events.add(transport("1", node, second));
      }
    }
    var atOnce = new DrivenCorrelators(CorrelationPolicy.DEFAULT);
    events.forEach(atOnce::sees);
    var shuffled = new DrivenCorrelators(CorrelationPolicy.DEFAULT);
    var random = new Random(seed);
    Collections.shuffle(events, random);
    for (var event : events) {
      shuffled.sees(event);
      if (random.nextInt(100) == 0) {
        shuffled.soon();
        shuffled.restart();
      }
    }

    assertThat(shuffled.after(Duration.ofHours(1)))
        .hasSize(1)
        .isEqualTo(atOnce.after(Duration.ofHours(1)));
    assertThat(shuffled.rollups).isEqualTo(atOnce.rollups);
    assertThat(shuffled.jobSummaryRows()).isEqualTo(NODES * (SummaryCompaction.KEPT_APART + 1));
  }

  @Test
  void aLateJobRecordTakesItsShareOutOfAMergedSummary() {
    var node = new Subject(Subject.Kind.NODE, "n1");
    for (int second = 0; second < 1000; second++) {
      correlators.sees(event(node, "n1", null, EventClass.LINK, second));
    }
    correlators.soon();
    correlators.learns(job("9", "n1", 100, 899L));

    assertThat(Incident.withoutRecurrences(correlators.soon()))
        .extracting(Incident::jobs, Incident::start, Incident::end, EndlessJobTest::count)
        .containsExactly(
            tuple(List.of(), T0, T0.plusSeconds(99), 100L),
            tuple(List.of("9"), T0.plusSeconds(100), T0.plusSeconds(899), 800L),
            tuple(List.of(), T0.plusSeconds(900), T0.plusSeconds(999), 100L));
  }

  @Test
  void aLateRecordOfARequeueSplitsAMergedSummary() {
    storm(0, 50);
    correlators.learns(job("1", "n[1-20]", 0, 40 * 60L - 1));
    correlators.learns(job("1", "n[1-20]", 40 * 60, null));

    assertThat(correlators.soon())
        .extracting(EndlessJobTest::count)
        .containsExactly(40L * 2 * NODES, 10L * 2 * NODES);
  }

  /** Each minute is revised twice, so that merged summaries are replaced. */
  private void storm(int fromMinute, int toMinute) {
    for (long second = fromMinute * 60L; second < toMinute * 60L; second += 30) {
      correlators.seesNodes("1", 1, NODES, second);
      correlators.after(MINUTE.dividedBy(2));
    }
  }

  private static Stream<Rollup> jobRollups(DrivenCorrelators correlators) {
    return correlators.rollups.values().stream().filter(rollup -> rollup.by() == Rollup.By.JOB);
  }

  private static long count(Incident incident) {
    return incident.signatures().stream().mapToLong(Incident.SignatureCount::count).sum();
  }
}
