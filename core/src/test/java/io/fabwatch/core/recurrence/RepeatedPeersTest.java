package io.fabwatch.core.recurrence;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepeatedPeersTest {
  private static final Inventories NO_INVENTORY = new Inventories(List.of());

  private final SimulatedWeek week = new SimulatedWeek(1);
  private Instant now = SimulatedWeek.START;

  @Test
  void onePeerInManyUsersJobsIsOneParentThatPagesAndIsNotCertain() {
    IntStream.range(0, 8).forEach(user -> names("u" + user, 300, block(280 - user, 32)));

    assertThat(verdicts()).containsExactly("node [n300] medium");
    Incident parent = parents(week.incidents()).get(0);
    assertThat(parent.page()).isTrue();
    assertThat(parent.verdict().summary())
        .startsWith("Errors in 8 jobs of 8 users in 4 hours name n300 as the other end");
    assertThat(week.incidents())
        .filteredOn(each -> parent.id().equals(each.parent()))
        .hasSize(8)
        .noneMatch(Incident::page);
  }

  @Test
  void neitherOneUserNorTwoCanAccuseHoweverOftenTheyRun() {
    IntStream.range(0, 40).forEach(run -> names(run % 2 == 0 ? "ada" : "bo", 300, block(280, 64)));
    assertThat(verdicts()).isEmpty();

    names("cy", 300, block(280, 64));
    assertThat(verdicts()).isEmpty();
  }

  @Test
  void outputWithNoJobRecordAccusesNothing() {
    IntStream.range(0, 12).forEach(user -> names("u" + user, 300, block(280, 32)));
    week.jobs.clear();

    assertThat(verdicts()).isEmpty();
  }

  @Test
  void aJobCannotAccuseANodeThatItDidNotHold() {
    IntStream.range(0, 12).forEach(user -> names("u" + user, 300, block(0, 32)));

    assertThat(verdicts()).isEmpty();
  }

  @Test
  void aSwitchOnWhichAllTheJobsRanIsNotAccused() {
    IntStream.range(0, 40).forEach(user -> names("u" + user, user % 16, block(0, 16)));

    assertThat(verdicts()).isEmpty();
  }

  @Test
  void theFirstNodeOfAPartitionIsNotAccusedWhereAllErrorsNameTheirFirstNode() {
    for (int user = 0; user < 40; user++) {
      int first = user % 2 == 0 ? 0 : 20 * user;
      names("u" + user, first, block(first, 32));
    }

    assertThat(verdicts()).isEmpty();
  }

  @Test
  void twoBadPeersOfOneCabinetAreNamedEachAndNotTheCabinet() {
    for (int user = 0; user < 20; user++) {
      names("u" + user, user % 2 == 0 ? 270 : 370, block(user % 2 == 0 ? 220 : 350, 64));
    }

    assertThat(verdicts()).containsExactlyInAnyOrder("node [n270] medium", "node [n370] medium");
  }

  @Test
  void aPeerThatTurnsOutToBeItsSwitchKeepsItsId() {
    IntStream.range(0, 6).forEach(user -> names("u" + user, 300, block(200, 128)));
    assertThat(verdicts()).containsExactly("node [n300] medium");
    var id = parents(week.incidents()).get(0).id();

    IntStream.range(6, 30).forEach(user -> names("u" + user, 288 + user % 16, block(200, 128)));

    assertThat(verdicts()).containsExactly("switch [g2s2] medium");
    assertThat(parents(week.incidents()).get(0))
        .returns(id, Incident::id)
        .returns(30, Incident::repeats);
  }

  @Test
  void withoutInventoryASlingshotAddressGivesItsSwitch() {
    for (int user = 0; user < 16; user++) {
      int peer = 288 + user;
      names(
          "u" + user,
          peer,
          Stream.concat(block(400 + 32 * user, 31).stream(), Stream.of(peer)).toList());
    }

    assertThat(describe(week.incidents(NO_INVENTORY))).containsExactly("switch [g2s2] low");
  }

  @Test
  void withoutInventoryXnamesGiveTheirCabinet() {
    for (int user = 0; user < 16; user++) {
      var node = "c" + user / 8 + "s" + user % 8 + "b0n0";
      var nodes = IntStream.range(0, 8).mapToObj(cabinet -> "x100" + cabinet + node).toList();
      week.error(later(), "u" + user, nodes, nodes.get(1), "x1005" + node + "h0");
    }

    assertThat(describe(week.incidents(NO_INVENTORY)))
        .containsExactly("fabric-wide [x1005] medium");
  }

  @Test
  void anAddressThatJobsWithNoNodeInCommonNameIsNoNodeOfTheirs() {
    for (int user = 0; user < 16; user++) {
      var nodes = block(32 * user, 32).stream().map(node -> "n" + node).toList();
      week.error(later(), "u" + user, nodes, nodes.get(1), "172.17.0.1");
    }

    assertThat(verdicts()).isEmpty();
  }

  @Test
  void troubleThatOutlastsADayIsANewRecurrence() {
    IntStream.range(0, 60).forEach(user -> names("u" + user, 300, block(280, 32)));

    assertThat(parents(week.incidents())).extracting(Incident::repeats).containsExactly(12, 48);
  }

  private void names(String user, int peer, List<Integer> nodes) {
    week.error(later(), user, nodes, peer);
  }

  private Instant later() {
    now = now.plus(Duration.ofMinutes(30));
    return now;
  }

  private static List<Integer> block(int first, int size) {
    return IntStream.range(first, first + size).boxed().toList();
  }

  private List<String> verdicts() {
    return describe(week.incidents());
  }

  private static List<Incident> parents(List<Incident> incidents) {
    return incidents.stream().filter(each -> each.scope() == Incident.Scope.FABRIC).toList();
  }

  private static List<String> describe(List<Incident> incidents) {
    return parents(incidents).stream()
        .map(Incident::verdict)
        .map(RepeatedPeersTest::describe)
        .toList();
  }

  private static String describe(Verdict verdict) {
    return Words.of(verdict.kind())
        + " "
        + verdict.suspects()
        + " "
        + Words.of(verdict.confidence());
  }
}
