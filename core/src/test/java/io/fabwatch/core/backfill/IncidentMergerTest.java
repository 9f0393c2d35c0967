package io.fabwatch.core.backfill;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IncidentMergerTest {
  private static final String LIVE = null;

  @Test
  void aFullerIncidentReplacesOneWithAnotherId() {
    var thin = incident("7", 60, 60, 2, 2);
    var full = incident("7", 0, 90, 5, 9);
    var successor = full.formerly(Stream.of(thin.id()));

    assertThat(after(LIVE, List.of(thin), full)).containsExactly(successor);
    assertThat(after("a1", List.of(thin), full)).containsExactly(successor);
    assertThat(after(LIVE, List.of(full), thin)).containsExactly(full);
    assertThat(after("a1", List.of(full), thin)).containsExactly(full);
  }

  @Test
  void moreLinesFromFewerNodesAreNotFuller() {
    var stored = incident("7", 0, 0, 5, 5);

    assertThat(after(LIVE, List.of(stored), incident("7", 0, 0, 2, 50))).containsExactly(stored);
  }

  @Test
  void aShippersClockMakesNoDouble() {
    for (int late : List.of(3, 86_400)) {
      var live = incident("7", late, late, 5, 5);
      assertThat(after(LIVE, List.of(live), incident("7", 0, 0, 5, 5))).containsExactly(live);
    }
  }

  @Test
  void newEvidenceJoinsTwoEarlierIncidents() {
    var whole = incident("7", 0, 400, 2, 5);

    assertThat(
            after("a1", List.of(incident("7", 0, 0, 2, 2), incident("7", 400, 400, 2, 2)), whole))
        .containsExactly(whole.formerly(Stream.of("7@400")));
  }

  @Test
  void otherJobsLaterBurstsAndRequeuesStayApart() {
    var stored = List.of(incident("8", 0, 0, 2, 2), incident("7", 1000, 1000, 3, 3));

    assertThat(after(LIVE, stored, incident("7", 0, 0, 2, 2), incident("7", 30, 30, 2, 2)))
        .hasSize(4);
  }

  @Test
  void childrenFollowTheParentThatIsKept() {
    var small = incident("", 10, 10, 3, 3);
    var large = incident("", 0, 10, 6, 6);
    var child = incident("7", 10, 10, 3, 3);

    assertThat(after(LIVE, List.of(small, child.under(small.id())), large))
        .containsExactlyInAnyOrder(large.formerly(Stream.of(small.id())), child.under(large.id()));
    assertThat(after(LIVE, List.of(large), small, child.under(small.id())))
        .containsExactlyInAnyOrder(large, child.under(large.id()));
  }

  /** Offers everything twice, which must change nothing. */
  private static List<Incident> after(String teller, List<Incident> stored, Incident... offers) {
    var merger =
        new IncidentMerger(
            stored.stream().map(each -> new IncidentMerger.SourcedIncident(each, teller)).toList(),
            Duration.ofMinutes(5));
    Stream.of(offers).forEach(offer -> merger.offer(offer, "b2"));
    var once = Map.copyOf(merger.kept());
    Stream.of(offers).forEach(offer -> merger.offer(offer, "b2"));
    assertThat(merger.kept()).isEqualTo(once);
    return once.values().stream().map(IncidentMerger.SourcedIncident::incident).toList();
  }

  /** With no job, a switch's. */
  private static Incident incident(String job, int start, int end, int nodes, int lines) {
    boolean parent = job.isEmpty();
    return new Incident(
        job + "@" + start,
        "c",
        parent ? Incident.Scope.FABRIC : Incident.Scope.JOB,
        parent ? List.of() : List.of(job),
        null,
        Incident.State.CLOSED,
        Instant.ofEpochSecond(start),
        Instant.ofEpochSecond(end),
        nodes,
        nodes,
        "n[1-" + nodes + "]",
        List.of(new Incident.SignatureCount("rule", null, lines)),
        false,
        new Verdict(
            parent ? Verdict.Kind.SWITCH : Verdict.Kind.ISOLATED,
            List.of(),
            Verdict.Confidence.MEDIUM,
            "",
            List.of(),
            ""),
        null,
        null,
        List.of());
  }
}
