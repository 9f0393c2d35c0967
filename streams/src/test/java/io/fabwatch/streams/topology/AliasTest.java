package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A node's other names lead to the same incident, whenever the inventory tells of them. */
class AliasTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final Instant START = TIME.minusSeconds(600);
  private static final String XNAME = TestCluster.xname(1);

  @TempDir Path state;

  /** The orders of line, job record and inventory, with the alias in the line or in the record. */
  static Stream<Arguments> orders() {
    return Stream.of("LJI", "LIJ", "JLI", "JIL", "ILJ", "IJL")
        .flatMap(
            order -> Stream.of(Arguments.of(order, XNAME, "n1"), Arguments.of(order, "n1", XNAME)));
  }

  @ParameterizedTest
  @MethodSource("orders")
  void aLinkFaultPagesInAnyOrder(String order, String logged, String held) {
    var incidents =
        Engine.both(
            state,
            engine -> {
              for (char input : order.toCharArray()) {
                switch (input) {
                  case 'L' -> engine.line(TestCluster.kernel(logged, TIME, TestCluster.LINK_DOWN));
                  case 'J' -> engine.job(TestCluster.ended("7", held, "FAILED", START, TIME));
                  default -> engine.inventory(TestCluster.inventory());
                }
                engine.settle();
              }
            });

    assertThat(incidents)
        .extracting(Incident::jobs, i -> i.verdict().suspects(), Incident::page)
        .containsExactly(tuple(List.of("7"), List.of("n1"), true));
  }

  @Test
  void eventsAndRollupsFollowTheNodeAndCountOnce() {
    try (var live = new DrivenTopology(state)) {
      live.job(TestCluster.running("7", "n1", START));
      live.line(TestCluster.kernel(XNAME, TIME, TestCluster.LINK_DOWN));
      live.line(TestCluster.kernel("n1", TIME, TestCluster.LINK_DOWN));
      live.settle();
      live.inventory(TestCluster.inventory());
      live.settle();

      assertThat(latest(live, Topic.EVENTS, Event.class).values())
          .extracting(Event::host, Event::job)
          .containsExactly(tuple("n1", "7"), tuple("n1", "7"));
      assertThat(latest(live, Topic.ROLLUPS, Rollup.class).values())
          .extracting(Rollup::name, Rollup::count)
          .containsExactlyInAnyOrder(tuple(XNAME, 0L), tuple("n1", 2L), tuple("7", 2L));
    }
  }

  @Test
  void aJobsIncidentOutlastsTheRenamingOfItsReporter() {
    try (var live = new DrivenTopology(state)) {
      live.lines(
          TestCluster.file(
              "slurm-7.out", TIME, CrayMpichOutput.stack("7", 1, XNAME, "CANCELED", TIME)));
      live.settle();
      live.inventory(TestCluster.inventory());
      live.settle();

      var revisions = live.read(Topic.INCIDENTS, Incident.class);
      assertThat(revisions).allMatch(revision -> revision.value != null);
      assertThat(revisions)
          .extracting(row -> row.value.nodes(), row -> row.value.signatures().get(0).count())
          .containsOnly(tuple(XNAME, 1L), tuple("n1", 1L))
          .endsWith(tuple("n1", 1L));
    }
  }

  private static <T> Map<String, T> latest(DrivenTopology live, Topic topic, Class<T> type) {
    var documents = new HashMap<String, T>();
    live.read(topic, type).forEach(row -> documents.put(row.key, row.value));
    return documents;
  }
}
