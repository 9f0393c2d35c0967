package io.fabwatch.core.action;

import static io.fabwatch.core.incident.Verdict.Kind.CABLE;
import static io.fabwatch.core.incident.Verdict.Kind.JOB_WIDE;
import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static io.fabwatch.core.incident.Verdict.Kind.SWITCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Times are seconds after {@link #T0}. */
class TrailsTest {
  private static final Instant T0 = Instant.parse("2025-03-04T03:00:00Z");

  private final List<Action> actions = new ArrayList<>();

  @Test
  void twoIncidentsThatMergeHaveOneTrailInOrderOfTime() {
    var first = incident("a", "7", 0, 10, JOB_WIDE);
    var second = incident("b", "7", 400, 410, JOB_WIDE);
    submit(second, 500, "note", "one");
    submit(first, 510, "note", "two");
    var merged = incident("a", "7", 0, 410, JOB_WIDE).formerly(Stream.of("b"));

    assertThat(trail(merged, merged).actions()).map(Action::text).containsExactly("one", "two");
  }

  @Test
  void aRebuiltIncidentGetsTheActionsOfItsJobAndTimeOnly() {
    submit(incident("a", "7", 0, 10, JOB_WIDE), 20, "note", "one");
    var rebuilt = incident("b", "7", -5, 10, NODE, "n1");
    var later = incident("c", "7", 900, 910, JOB_WIDE);
    var otherJob = incident("d", "8", 0, 10, JOB_WIDE);

    assertThat(Stream.of(rebuilt, later, otherJob))
        .map(each -> trail(each, rebuilt, later, otherJob).actions().size())
        .containsExactly(1, 0, 0);
  }

  @Test
  void anIncidentThatStillExistsKeepsItsActionsFromOneLikeIt() {
    var own = incident("a", null, 0, 10, NODE, "n1");
    var alike = incident("b", null, 0, 900, NODE, "n1");
    submit(own, 20, "resolve", "");

    assertThat(trail(alike, own, alike).actions()).isEmpty();
  }

  @Test
  void aRepeatActsOnceUntilItIsOldOrUndone() {
    var incident = incident("a", "7", 0, 10, JOB_WIDE);

    assertThat(submit(incident, 20, "note", "x")).isTrue();
    assertThat(submit(incident, 21, "resolve", "")).isTrue();
    assertThat(submit(incident, 22, "note", "x")).isFalse();
    assertThat(submit(incident, 23, "resolve", "")).isFalse();
    assertThat(submit(incident("a", "7", 0, 30, JOB_WIDE), 40, "resolve", "")).isTrue();
    assertThat(submit(incident, 700, "note", "x")).isTrue();
    assertThat(Stream.of("n1", "n1", "n2", "n1"))
        .map(
            suspect ->
                submit(incident, 800, ActionRequest.of("correct", "ana", null, "node", suspect)))
        .containsExactly(true, false, true, true);
    assertThat(trail(incident, incident).correction())
        .contains(new Correction(NODE, List.of("n1")));
    assertThat(actions).map(Action::id).doesNotHaveDuplicates();
  }

  @Test
  void twoServersGiveOneRequestOneId() {
    var request = ActionRequest.of("acknowledge", "ana", null, null, null);
    var incident = incident("a", "7", 0, 10, JOB_WIDE);

    assertThat(request.after(Trail.EMPTY, incident, T0).id())
        .isEqualTo(request.after(Trail.EMPTY, incident, T0.plusSeconds(1)).id());
  }

  @Test
  void aParentThatIsCorrectedToANodeGivesWayToItsChildren() {
    var parent = incident("p", null, 0, 10, SWITCH, "sw0");
    var all =
        List.of(
            parent,
            incident("a", "7", 0, 10, JOB_WIDE).under("p"),
            incident("b", "8", 0, 10, JOB_WIDE).under("p"));
    submit(parent, 20, ActionRequest.of("correct", "ana", null, "node", "n1"));
    submit(all.get(2), 20, ActionRequest.of("correct", "ana", null, "rank-died", null));

    assertThat(new Trails(actions, all).corrected(all))
        .extracting(Incident::id, Incident::parent, each -> each.verdict().kind(), Incident::page)
        .containsExactly(
            tuple("a", null, NODE, true), tuple("b", null, Verdict.Kind.RANK_DIED, false));
  }

  @Test
  void eitherEndRepairsACableButEachNodeNeedsItsOwnRepair() {
    var repairs =
        new Repairs(
            Stream.of("LEAF:3", "n1")
                .map(part -> Repair.of("c", part, T0.plusSeconds(60), "ana", ""))
                .toList(),
            new Inventories(List.of()));

    assertThat(repairs.ending(incident("a", null, 0, 10, CABLE, "leaf:3", "n9:mlx5_0")))
        .isPresent();
    assertThat(repairs.ending(incident("a", null, 0, 10, CABLE, "leaf:4", "n1:mlx5_0"))).isEmpty();
    assertThat(repairs.ending(incident("a", "7", 0, 10, NODE, "n1", "n2"))).isEmpty();
    assertThat(repairs.notHeld(incident("a", "7", 0, 10, NODE, "n1"))).isEmpty();
    assertThat(repairs.notHeld(incident("a", "7", 90, 99, NODE, "n1"))).isPresent();
    assertThat(repairs.notHeld(incident("a", "7", 90, 99, Verdict.Kind.RANK_DIED, "n1"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "snooze, ana, , , action, 'snooze'",
    "note, ana, , , text, is missing",
    "acknowledge, ' ', , , author, is missing",
    "acknowledge, a\u001bb, , , author, one line",
    "resolve, ana, node, , kind, belongs to correct",
    "correct, ana, gremlins, , kind, 'gremlins'",
    "correct, ana, node, , suspects, needs one",
    "correct, ana, node, n[1-, suspects, no hostlist",
    "correct, ana, job-wide, n1, suspects, must be empty"
  })
  void aMistakeNamesItsField(
      String action, String author, String kind, String suspects, String field, String says) {
    assertThatThrownBy(() -> ActionRequest.of(action, author, null, kind, suspects))
        .hasMessageStartingWith("'" + field + "'")
        .hasMessageContaining(says);
  }

  private boolean submit(Incident incident, long second, String action, String text) {
    return submit(incident, second, ActionRequest.of(action, "ana", text, null, null));
  }

  /** Returns whether it acted. */
  private boolean submit(Incident incident, long second, ActionRequest request) {
    var trail = new Trails(actions, id -> true).of(incident);
    var now = T0.plusSeconds(second);
    return request.repeated(incident, trail, now).isEmpty()
        && actions.add(request.after(trail, incident, now));
  }

  private Trail trail(Incident incident, Incident... all) {
    return new Trails(actions, List.of(all)).of(incident);
  }

  private static Incident incident(
      String id, String job, long start, long end, Verdict.Kind kind, String... suspects) {
    return new Incident(
        id,
        "c",
        job == null ? Incident.Scope.FABRIC : Incident.Scope.JOB,
        Stream.ofNullable(job).toList(),
        null,
        Incident.State.OPEN,
        T0.plusSeconds(start),
        T0.plusSeconds(end),
        1,
        1,
        "n0",
        List.of(),
        true,
        new Verdict(kind, List.of(suspects), Verdict.Confidence.HIGH, "", List.of(), ""),
        null,
        null,
        List.of());
  }
}
