package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FabricWideTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @Test
  void aRolloutThatBreaksEveryUsersLaunchIsOnePagingParentThatNamesIt() {
    var rollout = story.now();
    IntStream.range(0, 256)
        .forEach(
            node ->
                story.nics.add(
                    new Nic("c", "n" + node, "json", null, 0, rollout, Map.of("shs", "2.2"))));
    for (int job = 0; job < 30; job++) {
      story.after(Duration.ofMinutes(1));
      launchFails(job, "user" + job % 7);
    }

    assertThat(story.verdicts()).containsExactly("fabric-wide [shs=2.2] page");
    assertThat(story.incidents())
        .filteredOn(Incident::page)
        .singleElement()
        .satisfies(parent -> assertThat(parent.jobs()).hasSize(30));
  }

  @Test
  void anOutageAcrossManySwitchesIsOnePagingParentThatNamesTheirGroup() {
    IntStream.range(0, 4)
        .forEach(
            job ->
                story.job(
                    "" + job,
                    "user" + job,
                    "n["
                        + job * 16
                        + "-"
                        + (job * 16 + job)
                        + ","
                        + (100 + job * 30)
                        + "-"
                        + (125 + job * 30)
                        + "]"));
    IntStream.range(0, 64).forEach(node -> story.linkDown("n" + node));
    IntStream.range(0, 4).forEach(job -> story.survivors("" + job, 100 + job * 30, 125 + job * 30));

    assertThat(story.verdicts()).containsExactly("fabric-wide [g0] page");
  }

  @Test
  void oneUsersFailingArrayOrJobsOfUnknownUsersMakeNone() {
    IntStream.range(0, 30).forEach(job -> launchFails(job, "ada"));
    IntStream.range(30, 40).forEach(job -> launchFails(job, null));

    assertThat(story.verdicts()).hasSize(40).containsOnly("setup []");
  }

  @Test
  void usersWhoseRanksDieByThemselvesMakeNone() {
    IntStream.range(0, 5)
        .forEach(
            job ->
                story
                    .job("" + job, "user" + job, "n[0-9]")
                    .dies("" + job, "n9", 9, Fate.OOM)
                    .survivors("" + job, 0, 8));

    assertThat(story.verdicts()).hasSize(5).containsOnly("rank-died [n9]");
  }

  @Test
  void threeAtOnceAreNothingWhereFailuresAreCommon() {
    for (int job = 0; job < 60; job++) {
      launchFails(job, "user" + job % 11);
      story.after(Duration.ofMinutes(7));
    }
    IntStream.range(60, 63).forEach(job -> launchFails(job, "user" + job));
    assertThat(story.verdicts()).hasSize(63).containsOnly("setup []");

    IntStream.range(63, 70).forEach(job -> launchFails(job, "user" + job));
    assertThat(story.incidents())
        .filteredOn(Incident::page)
        .singleElement()
        .satisfies(parent -> assertThat(parent.jobs()).hasSize(10));
  }

  @Test
  void aSurgeExplainsLinksThatFellWithItAndNotAJobKilledMinutesBefore() {
    story.job("90", "ada", "n[200-210]").linkDown("n200").survivors("90", 201, 210);
    story.after(Duration.ofMinutes(3)).linkDown("n20").linkDown("n60").linkDown("n100");
    story.after(Duration.ofMinutes(1));
    IntStream.range(0, 3).forEach(job -> launchFails(job, "user" + job));

    assertThat(story.verdicts()).containsExactly("fabric-wide [] page", "node [n200] page");
  }

  private void launchFails(int job, String user) {
    int first = job * 37 % 250;
    story.job("" + job, user, "n[" + first + "-" + (first + 3) + "]");
    IntStream.rangeClosed(first, first + 3)
        .forEach(node -> story.prints("" + job, "n" + node, node, EventClass.SETUP));
  }

  @Test
  void oneUsersRetriesDoNotKeepASurgeAliveToMuteALaterPage() {
    IntStream.range(0, 3).forEach(job -> launchFails(job, "user" + job));
    for (int job = 3; job < 20; job++) {
      story.after(Duration.ofMinutes(4));
      launchFails(job, "ada");
    }
    story.job("99", "bo", "n[0-39]").survivors("99", 0, 39);

    assertThat(story.verdicts())
        .filteredOn(verdict -> verdict.endsWith("page"))
        .containsExactly("job-wide [] page", "fabric-wide [] page");
  }

  @Test
  void aRateThatNeverLetsUpBecomesTheUsualOne() {
    for (int job = 0; job < 200; job++) {
      launchFails(job, "user" + job % 13);
      story.after(Duration.ofSeconds(90));
    }

    assertThat(story.incidents())
        .filteredOn(Incident::page)
        .singleElement()
        .satisfies(parent -> assertThat(parent.jobs()).hasSize(80));
  }

  @Test
  void noTaskOfAHugeArrayIsLeftOut() {
    IntStream.range(0, 3000).forEach(job -> story.survivors("" + job, 0, 0));

    assertThat(story.incidents()).hasSize(3000);
  }
}
