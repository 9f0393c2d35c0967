package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.transport;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.verdict.SimulatedIncident;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every id that was published leads to the incident that has its evidence now. */
class FormerIdsTest {
  private final DrivenCorrelators site = new DrivenCorrelators(CorrelationPolicy.DEFAULT);

  @Test
  void throughMovesAJoinAndRestarts() {
    site.sees(transport("1", 1, 100));
    site.sees(transport("1", 2, 500));
    var apart = published();
    site.restart();
    site.sees(transport("1", 3, 450));
    var moved = published().get(1);
    assertThat(moved.formerIds()).containsExactly(apart.get(1).id());

    site.restart();
    site.sees(transport("1", 4, 300));
    published();
    site.sees(transport("1", 5, 0));
    site.sees(transport("2", 1, 0));

    assertThat(published())
        .filteredOn(incident -> !incident.formerIds().isEmpty())
        .singleElement()
        .satisfies(
            whole -> {
              assertThat(whole.nodes()).isEqualTo("n[1-5]");
              assertThat(whole.formerIds())
                  .containsExactlyInAnyOrder(apart.get(0).id(), apart.get(1).id(), moved.id());
            });
  }

  @Test
  void aNodesOwnIncidentLeadsToTheJobThatHeldIt() {
    linksFall(1, 0);
    var own = published().get(0);
    site.learns(DrivenCorrelators.job("1", "n[0-3]", -60, null));

    assertThat(published()).flatExtracting(Incident::formerIds).containsExactly(own.id());
  }

  @Test
  void aSuccessorMayComeAfterTheTombstoneAndARestart() {
    site.sees(transport("1", 1, 0));
    var gone = published().get(0);
    site.superseded(new SupersededIncident("c", gone.id()));
    assertThat(published()).isEmpty();
    site.restart();
    site.sees(transport("4100_7", 1, 0));

    assertThat(published()).flatExtracting(Incident::formerIds).containsExactly(gone.id());
  }

  @Test
  void aParentLeadsToTheNextParentOrElseToItsChildren() {
    site.learns(new SimulatedIncident().nics);
    linksFall(8, 20);
    var first = parent(published());
    site.restart();
    linksFall(1, 10);
    var second = parent(published());
    assertThat(second.formerIds()).containsExactly(first.id());

    site.learns(List.of());

    assertThat(published())
        .hasSize(8)
        .allSatisfy(child -> assertThat(child.formerIds()).contains(first.id(), second.id()));
  }

  private List<Incident> published() {
    site.soon();
    return List.copyOf(site.incidents.values());
  }

  private void linksFall(int nodes, int second) {
    IntStream.range(0, nodes)
        .mapToObj(node -> "n" + node)
        .forEach(
            host ->
                site.sees(
                    DrivenCorrelators.event(
                        new Subject(Subject.Kind.NODE, host),
                        host,
                        null,
                        EventClass.LINK,
                        second)));
  }

  private static Incident parent(List<Incident> incidents) {
    return incidents.stream().filter(Incident::page).findFirst().orElseThrow();
  }
}
