package io.fabwatch.streams.topology;

import static io.fabwatch.streams.topology.TestCluster.LINK_DOWN;
import static io.fabwatch.streams.topology.TestCluster.ended;
import static io.fabwatch.streams.topology.TestCluster.kernel;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Trouble that recurs, from the lines to the parent. */
class RecurrenceTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:00:00Z");
  private static final String XID =
      "NVRM: Xid (PCI:0000:c1:00): 79, pid=4, GPU has fallen off the bus.";

  @TempDir Path state;

  @Test
  void twentyFlapsAreOneIncidentThatPagesOnlyOnceAJobIsHurt() {
    Consumer<Engine> flaps =
        engine -> {
          engine.job(ended("1", "n[1-16]", "COMPLETED", at(50), at(70)));
          IntStream.range(0, 20).forEach(i -> engine.line(kernel("n9", at(20 * i), LINK_DOWN)));
        };
    var harmless = top(analyze(flaps));
    assertThat(harmless).singleElement().returns(false, Incident::page);
    assertThat(harmless.get(0).verdict().summary())
        .isEqualTo("n9 (cxi0) keeps failing: 20 link faults in 6 hours. No job shows harm yet.");

    var incidents =
        Engine.both(
            state,
            flaps.andThen(
                engine -> {
                  engine.settle();
                  engine.job(ended("2", "n[1-16]", "FAILED", at(90), at(100).plusSeconds(5)));
                }));

    assertThat(incidents).hasSize(21).filteredOn(Incident::page).isEqualTo(top(incidents));
    Incident parent = top(incidents).get(0);
    assertThat(parent)
        .returns(harmless.get(0).id(), Incident::id)
        .returns(Incident.Scope.FABRIC, Incident::scope)
        .returns(List.of("2"), Incident::jobs);
    assertThat(parent.verdict().kind()).isEqualTo(Verdict.Kind.NODE);
    assertThat(parent.verdict().suspects()).containsExactly("n9");
    assertThat(parent.verdict().advice()).contains("replace").doesNotContain("If it repeats");
  }

  @Test
  void flapsWithinTheGapAreCountedInTheirOneIncident() {
    var incidents =
        analyze(
            engine ->
                IntStream.range(0, 20).forEach(i -> engine.line(kernel("n9", at(i), LINK_DOWN))));

    assertThat(incidents).hasSize(1);
    assertThat(incidents.get(0).verdict().summary()).contains("down 20 times");
    assertThat(incidents.get(0).verdict().advice()).doesNotContain("If it repeats");
  }

  @Test
  void twoHarmlessFaultsOrThreeOverDaysAreNoRecurrence() {
    var incidents =
        analyze(
            engine -> {
              IntStream.of(0, 60)
                  .forEach(minute -> engine.line(kernel("n1", at(minute), LINK_DOWN)));
              IntStream.of(0, 800, 1600)
                  .forEach(minute -> engine.line(kernel("n40", at(minute), LINK_DOWN)));
            });

    assertThat(top(incidents)).hasSize(5).noneMatch(Incident::isRecurrence);
  }

  @Test
  void aNodesGpuFaultsRecurApartFromItsLinkFaults() {
    var incidents =
        analyze(
            engine -> {
              IntStream.of(0, 60, 120)
                  .forEach(minute -> engine.line(kernel("n9", at(minute), XID)));
              engine.line(kernel("n9", at(30), LINK_DOWN));
            });

    assertThat(top(incidents)).extracting(Incident::repeats).containsExactly(0, 3);
    assertThat(top(incidents).get(1).verdict().summary()).contains("3 GPU hardware faults");
  }

  @Test
  void linksThatFallWithTheirSwitchAreItsFaultAndDoNotRecur() {
    var incidents =
        analyze(
            engine -> {
              engine.inventory(TestCluster.inventory());
              for (int minute : List.of(0, 60, 120)) {
                IntStream.rangeClosed(1, 8)
                    .forEach(node -> engine.line(kernel("n" + node, at(minute), LINK_DOWN)));
              }
            });

    assertThat(top(incidents))
        .extracting(top -> top.verdict().kind())
        .containsOnly(Verdict.Kind.SWITCH);
  }

  @Test
  void aJobCannotPrintItsNodeIntoARecurrence() {
    var incidents =
        analyze(
            engine -> {
              for (int job = 1; job <= 4; job++) {
                engine.job(
                    ended("" + job, "n[1-16]", "FAILED", at(30 * job - 5), at(30 * job + 1)));
                engine.lines(
                    TestCluster.file(
                        "slurm-" + job + ".out", at(30 * job), List.of("n9: " + LINK_DOWN)));
              }
            });

    assertThat(incidents).hasSize(4).noneMatch(Incident::isRecurrence);
  }

  @Test
  void loneErrorsThatNameOnePeerAreTheSameLive() {
    var incidents =
        Engine.both(
            state,
            engine -> {
              engine.inventory(TestCluster.inventory());
              for (int job = 8; job > 0; job--) {
                engine.job(
                    ended("" + job, "n[1-64]", "FAILED", at(30 * job - 5), at(30 * job + 1)));
                var line =
                    "[n%d][[7,1],3][btl_tcp_endpoint.c:625:mca_btl_tcp_endpoint_complete_connect] connect() to 10.0.0.40 failed: No route to host (113)";
                engine.lines(
                    TestCluster.file(
                        "slurm-" + job + ".out", at(30 * job), List.of(line.formatted(job))));
                engine.settle();
              }
            });

    assertThat(top(incidents)).singleElement().returns(8, Incident::repeats);
    assertThat(top(incidents).get(0).verdict().suspects()).containsExactly("n40");
  }

  private static List<Incident> analyze(Consumer<Engine> story) {
    var local = new LocalEngine();
    story.accept(local);
    return local.incidents();
  }

  private static List<Incident> top(List<Incident> incidents) {
    return incidents.stream().filter(incident -> incident.parent() == null).toList();
  }

  private static Instant at(int minute) {
    return TIME.plus(Duration.ofMinutes(minute));
  }
}
