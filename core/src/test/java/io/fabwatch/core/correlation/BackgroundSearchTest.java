package io.fabwatch.core.correlation;

import static io.fabwatch.core.correlation.DrivenCorrelators.transport;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.verdict.SimulatedIncident;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A site whose searches for parents end when the test says, beside one that waits for each. */
class BackgroundSearchTest {
  private static final CorrelationPolicy POLICY = CorrelationPolicy.DEFAULT;

  private final Queue<Runnable> searches = new ArrayDeque<>();
  private final DrivenCorrelators site = new DrivenCorrelators(POLICY);
  private final DrivenCorrelators waiting = new DrivenCorrelators(POLICY);
  private final List<DrivenCorrelators> both = List.of(site, waiting);

  @BeforeEach
  void beginASearchThatWillFindAnOutage() {
    for (var each : both) {
      IntStream.range(1000, 2000).forEach(job -> each.sees(transport("" + job, job, 600L * job)));
      IntStream.range(0, 10).forEach(tick -> each.soon());
    }
    assertThat(site.incidents).hasSize(1000);
    site.background = searches::add;
    site.restart();
    var story = new SimulatedIncident();
    story.job("1", "ada", "n[0-40]");
    IntStream.range(0, 8).forEach(node -> story.linkDown("n" + node));
    story.survivors("1", 16, 40);
    for (var each : both) {
      each.learns(story.nics);
      story.jobs.forEach(each::learns);
      story.events.forEach(each::sees);
      each.soon();
    }
    assertThat(searches).hasSize(1);
  }

  @Test
  void incidentsDoNotWaitForIt() {
    both.forEach(each -> each.sees(transport("2", 200, 9000)));

    assertThat(site.soon())
        .allMatch(incident -> incident.parent() == null)
        .anyMatch(incident -> incident.nodes().equals("n200"));
    assertThat(searches).hasSize(1);
    assertThat(finished()).isEqualTo(waiting.soon()).anyMatch(each -> each.parent() != null);
  }

  @Test
  void itsResultDoesNotUndoALaterRevision() {
    both.forEach(each -> each.sees(transport("1", 9, 3)));
    var revised = ofJobOne(site.soon());

    searches.remove().run();

    var placed = ofJobOne(site.soon());
    assertThat(placed.parent()).isNotNull();
    assertThat(placed.nodes())
        .isEqualTo(revised.nodes())
        .isEqualTo(ofJobOne(waiting.soon()).nodes());
  }

  @Test
  void itsResultDoesNotBringBackASupersededIncident() {
    both.forEach(each -> each.sees(transport("1", 9, -3)));
    site.soon();
    assertThat(site.superseded).isNotEmpty();

    searches.remove().run();

    assertThat(site.soon()).extracting(Incident::id).doesNotContainAnyElementsOf(site.superseded);
    assertThat(finished()).isEqualTo(waiting.soon());
  }

  @Test
  void aSweepThatFallsDueMeanwhileFollowsIt() {
    site.after(POLICY.retention().plus(POLICY.closeAfter()));
    assertThat(site.settled).isEmpty();

    searches.remove().run();
    site.soon();

    assertThat(site.settled).isNotEmpty();
  }

  @Test
  void aRestartBeginsItAgain() {
    searches.clear();
    site.restart();

    assertThat(finished()).isEqualTo(waiting.soon());
  }

  private List<Incident> finished() {
    List<Incident> incidents = site.soon();
    while (!searches.isEmpty()) {
      searches.remove().run();
      site.soon();
      incidents = site.soon();
    }
    return incidents;
  }

  private static Incident ofJobOne(List<Incident> incidents) {
    return incidents.stream()
        .filter(each -> each.scope() == Incident.Scope.JOB && each.jobs().contains("1"))
        .findFirst()
        .orElseThrow();
  }
}
