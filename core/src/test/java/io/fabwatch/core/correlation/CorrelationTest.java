package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.T0;
import static io.fabwatch.core.correlation.DrivenCorrelators.event;
import static io.fabwatch.core.correlation.DrivenCorrelators.job;
import static io.fabwatch.core.correlation.DrivenCorrelators.transport;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.SimulatedIncident;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorrelationTest {
  private final DrivenCorrelators site = new DrivenCorrelators(CorrelationPolicy.DEFAULT);

  @Test
  void aBurstIsPublishedAtOnceGrowsInPlaceAndClosesInSilence() {
    site.seesNodes("1", 1, 19, 0);
    var first = site.after(Duration.ZERO).get(0);
    assertThat(first.verdict().kind()).isEqualTo(Verdict.Kind.ISOLATED);
    assertThat(first.page()).isFalse();

    site.sees(transport("1", 20, 3));
    assertThat(site.soon())
        .extracting(
            Incident::id, i -> i.verdict().kind(), Incident::page, Incident::nodes, Incident::state)
        .containsExactly(
            tuple(first.id(), Verdict.Kind.JOB_WIDE, true, "n[1-20]", Incident.State.OPEN));

    assertThat(site.after(Duration.ofMinutes(4)).get(0).state()).isEqualTo(Incident.State.OPEN);
    assertThat(site.after(Duration.ofMinutes(1)).get(0).state()).isEqualTo(Incident.State.CLOSED);
    assertThat(site.revisions).hasSize(3).isSorted().doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "4, 8, job-wide",
    "4, 9, isolated",
    "3, 3, isolated",
    "19, 1000, isolated",
    "20, 1000, job-wide"
  })
  void halfOfAKnownJobIsWideFromFourNodes(int failing, int size, String kind) {
    site.seesNodes("1", 1, failing, 0);
    site.soon();
    site.learns(job("1", "n[1-" + size + "]", -60, 60L));

    assertThat(site.soon())
        .extracting(i -> Words.of(i.verdict().kind()), Incident::jobNodeCount, Incident::user)
        .containsExactly(tuple(kind, size, "ada"));
  }

  @Test
  void aReusedIdTakesTheSizeOfTheRunAtThatTime() {
    site.learns(job("1", "n[1-100]", -9000, -8000L));
    site.learns(job("1", "n[1-4]", -60, null));
    site.seesNodes("1", 1, 4, 0);

    assertThat(site.soon()).extracting(Incident::jobNodeCount).containsExactly(4);
  }

  @Test
  void onlyTransportErrorsMakeAJobWideFailure() {
    IntStream.rangeClosed(1, 30)
        .forEach(node -> site.sees(event(Subject.job("1"), "n" + node, node, EventClass.SETUP, 0)));

    assertThat(site.soon())
        .extracting(Incident::nodeCount, Incident::page)
        .containsExactly(tuple(30, false));
  }

  @ParameterizedTest
  @CsvSource({"300, 299, 1", "300, 300, 2", "7, 6, 1", "7, 7, 2"})
  void theGapSplitsIncidents(int gap, int pause, int incidents) {
    var timeline =
        new DrivenCorrelators(
            new CorrelationPolicy(
                Duration.ofSeconds(gap),
                Duration.ofMinutes(5),
                Duration.ofDays(1),
                CorrelationPolicy.DEFAULT.storedEvents(),
                Thresholds.DEFAULT));
    timeline.sees(transport("1", 1, 1));
    timeline.sees(transport("1", 1, 1 + pause));

    assertThat(timeline.soon()).hasSize(incidents);
  }

  @Test
  void lateEvidenceMergesTwoIncidentsAndVoidsTheLaterId() {
    site.sees(transport("1", 1, 0));
    site.sees(transport("1", 2, 400));
    var apart = site.soon();
    site.after(Duration.ofHours(1));

    site.sees(transport("1", 3, 200));

    assertThat(site.soon())
        .extracting(Incident::id, Incident::nodes, Incident::state, Incident::end)
        .containsExactly(
            tuple(apart.get(0).id(), "n[1-3]", Incident.State.OPEN, T0.plusSeconds(400)));
    assertThat(site.superseded).containsExactly(apart.get(1).id());
  }

  @Test
  void aDeathIsEvidenceButNoIncidentAndNoReporter() {
    site.sees(event(Subject.job("1"), "n9", 9, EventClass.PROCESS, -100));
    site.sees(event(Subject.job("1"), "n8", 8, EventClass.LAUNCHER, 400));
    assertThat(site.soon()).isEmpty();

    site.sees(transport("1", 1, 0));

    var incident = site.soon().get(0);
    assertThat(incident.nodes()).isEqualTo("n1");
    assertThat(incident.verdict().evidence())
        .extracting(Verdict.Evidence::message)
        .containsExactlyInAnyOrder("text of n9", "text of n1");
  }

  @Test
  void ranksWithoutAHostAreCountedAsRanks() {
    IntStream.range(0, 1000)
        .forEach(rank -> site.sees(event(Subject.job("1"), null, rank, EventClass.TRANSPORT, 0)));

    assertThat(site.soon())
        .extracting(Incident::nodeCount, Incident::rankCount)
        .containsExactly(tuple(0, 1000));
  }

  @Test
  void aKernelLineJoinsTheJobThatHeldItsNodeWhicheverComesFirst() {
    var linkDown = event(new Subject(Subject.Kind.NODE, "n2"), "n2", null, EventClass.LINK, 10);
    site.sees(linkDown);
    assertThat(site.soon())
        .extracting(Incident::scope, Incident::jobs)
        .containsExactly(tuple(Incident.Scope.FABRIC, List.of()));

    site.learns(job("1", "n[1-2]", 0, 60L));
    var late = site.soon();

    var early = new DrivenCorrelators(CorrelationPolicy.DEFAULT);
    early.learns(job("1", "n[1-2]", 0, 60L));
    assertThat(early.sees(linkDown).job()).isEqualTo("1");
    assertThat(late)
        .isEqualTo(early.soon())
        .extracting(Incident::jobs)
        .containsExactly(List.of("1"));
  }

  @Test
  void aJobThatTurnsOutToHaveEndedGivesTheLineBack() {
    site.learns(job("1", "n1", 0, null));
    site.sees(event(new Subject(Subject.Kind.NODE, "n1"), "n1", null, EventClass.LINK, 30));
    site.soon();

    site.learns(job("1", "n1", 0, 20L));
    site.learns(job("2", "n1", 25, null));
    site.learns(job("1", "n1", 0, null));

    assertThat(site.soon()).extracting(Incident::jobs).containsExactly(List.of("2"));
    assertThat(site.rollups.values())
        .extracting(Rollup::name, Rollup::count)
        .containsExactlyInAnyOrder(tuple("1", 0L), tuple("2", 1L), tuple("n1", 1L));
  }

  @Test
  void aSharedNodeGivesItsLinesToNoJob() {
    site.learns(job("1", "n1", 0, null));
    site.learns(job("2", "n1", 0, null));

    assertThat(
            site.sees(event(new Subject(Subject.Kind.NODE, "n1"), "n1", null, EventClass.LINK, 30))
                .job())
        .isNull();
  }

  @Test
  void rollupsCountByJobAndByNodeEachMinute() {
    site.sees(transport("1", 1, 0));
    site.sees(transport("1", 2, 30));
    site.soon();
    site.sees(transport("1", 2, 59));
    site.sees(transport("1", 2, 60));
    site.sees(transport("7", 2, 5));
    site.soon();

    var next = T0.plusSeconds(60);
    assertThat(site.rollups.values())
        .extracting(Rollup::name, Rollup::minute, Rollup::count, Rollup::nodeCount)
        .containsExactlyInAnyOrder(
            tuple("1", T0, 3L, 2),
            tuple("1", next, 1L, 1),
            tuple("7", T0, 1L, 1),
            tuple("n1", T0, 1L, 1),
            tuple("n2", T0, 3L, 1),
            tuple("n2", next, 1L, 1));
  }

  @Test
  void stateExpiresByArrivalAndTheIncidentStays() {
    site.learns(job("1", "n[1-4]", 0, 60L));
    site.seesNodes("1", 1, 4, 0);
    site.sees(event(Subject.job("2"), "n9", 9, EventClass.LAUNCHER, 0));
    site.soon();
    var closed = site.after(Duration.ofHours(23));
    assertThat(site.storedRows()).isPositive();

    assertThat(site.after(Duration.ofHours(2))).isEqualTo(closed).hasSize(1);
    site.after(Duration.ofHours(24));
    site.after(Duration.ofHours(25));
    assertThat(site.after(Duration.ofHours(1))).isEqualTo(closed);
    assertThat(site.storedRows()).isZero();
  }

  @Test
  void aLateDeathOverturnsThePageOfTheSameIncident() {
    site.seesNodes("1", 1, 20, 0);
    var paged = site.soon().get(0);

    var story = new SimulatedIncident();
    story.dies("1", "n21", 21, Fate.OOM);
    story.events.forEach(site::sees);

    assertThat(paged.page()).isTrue();
    assertThat(site.soon())
        .extracting(Incident::id, i -> i.verdict().kind(), Incident::page)
        .containsExactly(tuple(paged.id(), Verdict.Kind.RANK_DIED, false));
  }

  @Test
  void aRequeuedJobsRunsAreSeparateIncidentsHoweverClose() {
    site.learns(job("1", "n[1-4]", -60, 10L));
    site.learns(job("1", "n[5-8]", 70, null));
    site.sees(transport("1", 1, 5));
    site.sees(transport("1", 5, 80));

    assertThat(site.soon()).extracting(Incident::nodes).containsExactly("n1", "n5");
  }

  @Test
  void arrayTasksAndHeterogeneousPartsGatherUnderTheIdThatUsersKnow() {
    site.sees(transport("41", 1, 0));
    site.sees(event(Subject.job("41"), null, 7, EventClass.TRANSPORT, 0));
    site.sees(transport("40_1", 2, 0));
    site.sees(transport("50", 5, 1));
    site.sees(transport("51", 6, 1));
    site.soon();

    for (var ids :
        List.of(
            List.of("40_1", "41", "n[1-2]"),
            List.of("50+0", "50", "n5"),
            List.of("50+1", "51", "n[6-8]"))) {
      site.learns(
          new Job(
              "c",
              ids.get(0),
              ids.get(1),
              null,
              null,
              null,
              null,
              null,
              T0,
              null,
              ids.get(2),
              null));
    }

    assertThat(site.soon())
        .extracting(Incident::jobs, Incident::nodes, Incident::rankCount, Incident::jobNodeCount)
        .containsExactly(
            tuple(List.of("40_1"), "n[1-2]", 3, 2), tuple(List.of("50"), "n[5-6]", 2, 4));
  }

  @Test
  void aParentComesWithLateInventoryAndOutlivesItsState() {
    var story = new SimulatedIncident();
    story.job("1", "ada", "n[0-40]");
    IntStream.range(0, 8).forEach(node -> story.linkDown("n" + node));
    story.survivors("1", 16, 40);
    story.jobs.forEach(site::learns);
    story.events.forEach(site::sees);
    assertThat(site.soon()).extracting(Incident::page).containsExactly(true);

    site.learns(story.nics);
    var outage = site.after(Duration.ofHours(1));

    assertThat(outage)
        .extracting(i -> i.verdict().kind(), Incident::page, i -> i.parent() != null)
        .containsExactlyInAnyOrder(
            tuple(Verdict.Kind.SWITCH, true, false), tuple(Verdict.Kind.JOB_WIDE, false, true));
    site.after(Duration.ofHours(30));
    site.sees(transport("2", 99, 90_000));
    assertThat(site.soon()).hasSize(3).containsAll(outage);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void orderPausesAndRestartsChangeNoIncidentAndDuplicatesNoVerdict(long seed) {
    var random = new Random(seed);
    var story = SimulatedIncident.ofManyFaults(random);
    var expected = story.incidents();
    assertThat(expected)
        .extracting(i -> i.verdict().kind())
        .containsAll(Words.constants(Verdict.Kind.class));

    assertThat(disturbed(story, random, 1)).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(disturbed(story, random, 2))
        .usingRecursiveFieldByFieldElementComparatorIgnoringFields("signatures")
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  private static List<Incident> disturbed(SimulatedIncident story, Random random, int copies) {
    var correlators = new DrivenCorrelators(CorrelationPolicy.DEFAULT);
    var steps = new ArrayList<Runnable>();
    for (int copy = 0; copy < copies; copy++) {
      story.events.forEach(event -> steps.add(() -> correlators.sees(event)));
      story.jobs.forEach(job -> steps.add(() -> correlators.learns(job)));
      steps.add(() -> correlators.learns(story.nics));
    }
    Collections.shuffle(steps, random);
    for (var step : steps) {
      step.run();
      if (random.nextInt(30) == 0) {
        correlators.restart();
      }
      if (random.nextInt(30) == 0) {
        correlators.soon();
      }
    }
    var incidents = correlators.after(Duration.ofHours(1));
    assertThat(
            correlators.incidents.values().stream()
                .flatMap(i -> Stream.concat(Stream.of(i.id()), i.formerIds().stream())))
        .as("ids that lead somewhere")
        .containsAll(correlators.superseded);
    return incidents;
  }
}
