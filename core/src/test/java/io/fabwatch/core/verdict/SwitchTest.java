package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwitchTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @Test
  void linksDownOnOneSwitchMakeOnePagingParentOfTheJobsItHurt() {
    story
        .job("1", "ada", "n[0-5,64-99]")
        .job("2", "bo", "n[6,100-130]")
        .job("3", "cy", "n[15,140-150]")
        .job("4", "di", "n[200-210]");
    IntStream.range(0, 12).forEach(node -> story.linkDown("n" + node));
    story
        .survivors("1", 64, 99)
        .survivors("2", 100, 130)
        .survivors("3", 140, 150)
        .survivors("4", 200, 200);

    assertThat(story.verdicts()).containsExactlyInAnyOrder("switch [sw0] page", "isolated []");
    var parent = story.incidents().stream().filter(Incident::page).findFirst().orElseThrow();
    assertThat(parent.jobs()).containsExactly("1", "2", "3");
    assertThat(parent.verdict().evidence())
        .extracting(Verdict.Evidence::message)
        .doesNotHaveDuplicates();
    assertThat(story.incidents())
        .filteredOn(incident -> parent.id().equals(incident.parent()))
        .hasSize(3 + 5)
        .noneMatch(Incident::page);
  }

  @Test
  void soDoUnreachablePeersOnOneSwitchOfAWideJob() {
    story.job("1", "ada", "n[0-127]").cannotReach("1", 70, 16, 17, 18).cannotReach("1", 90, 19, 20);

    assertThat(story.verdicts()).containsExactly("switch [sw1] page");
  }

  @Test
  void aSmallJobThatMerelySitsOnOneSwitchDoesNotAccuseIt() {
    story.job("1", "ada", "n[0-7]");
    IntStream.range(0, 8).forEach(node -> story.cannotReach("1", node, (node + 1) % 8));

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void oneReportersPeersNeverAccuseASwitch() {
    story.job("1", "ada", "n[0-127]").cannotReach("1", 70, 16, 17, 18, 19, 20, 21);

    assertThat(story.verdicts()).containsExactly("node [n70] page");
  }

  @Test
  void linkFaultsHoursApartOrOnDifferentSwitchesAreEachNodesOwn() {
    Stream.of("n0", "n1", "n2").forEach(node -> story.after(Duration.ofHours(1)).linkDown(node));
    Stream.of("n20", "n40", "n60").forEach(story::linkDown);

    assertThat(story.verdicts()).hasSize(6).allMatch(verdict -> verdict.matches("node \\[n\\d+]"));
  }

  @Test
  void twoSwitchesWithNoJobInCommonAreTwoParents() {
    IntStream.range(0, 8).forEach(node -> story.linkDown("n" + node).linkDown("n" + (node + 160)));

    assertThat(story.verdicts())
        .containsExactlyInAnyOrder("switch [sw0] page", "switch [sw10] page");
  }

  @Test
  void norDoTheyWhenItsOwnLinkIsDown() {
    story.job("1", "ada", "n[0-127]").linkDown("n16").cannotReach("1", 16, 17, 18, 19, 20);

    assertThat(story.verdicts()).containsExactly("node [n16] page");
  }

  @Test
  void aSwitchThatFailsEveryMinuteIsOneIncidentUntilItPauses() {
    for (int minute = 0; minute < 30; minute++) {
      story.after(Duration.ofMinutes(1)).job("" + minute, "user" + minute, "n[0-7]");
      switchFails().after(Duration.ofMinutes(1));
    }
    assertThat(story.verdicts()).containsExactly("switch [sw0] page");
    assertThat(parent().jobs()).hasSize(30);

    story.after(Duration.ofMinutes(6));
    switchFails();
    assertThat(story.verdicts()).containsExactly("switch [sw0] page", "switch [sw0] page");
  }

  @Test
  void itExplainsALaterJobEvenIfOnlyIdleNodesShowThatItStillFails() {
    IntStream.range(0, 20).forEach(minute -> switchFails().after(Duration.ofMinutes(1)));
    story.job("1", "ada", "n[15,100-130]").survivors("1", 100, 130);

    assertThat(story.verdicts()).containsExactly("switch [sw0] page");
  }

  @Test
  void oneNodeThatFlapsOnDoesNotKeepItsSwitchFailing() {
    switchFails();
    IntStream.range(0, 20).forEach(minute -> story.after(Duration.ofMinutes(1)).linkDown("n0"));
    story.job("1", "ada", "n[15,100-130]").survivors("1", 100, 130);

    assertThat(story.verdicts()).containsExactly("job-wide [] page", "switch [sw0] page");
  }

  @ParameterizedTest
  @ValueSource(ints = {15, 120, 280})
  void aJobWhoseErrorsHadEndedKeepsItsPage(int seconds) {
    story.survivors("1", 10, 40).after(Duration.ofSeconds(seconds));
    switchFails();

    assertThat(story.verdicts()).containsExactly("switch [sw0] page", "job-wide [] page");
    assertThat(parent().jobs()).isEmpty();
  }

  @Test
  void soDoesAJobThatHadEndedThoughItsLinesCameLater() {
    story.job("1", "ada", "n[10-40]").after(Duration.ofMinutes(2));
    switchFails().survivors("1", 10, 40);

    assertThat(story.verdicts()).containsExactly("job-wide [] page", "switch [sw0] page");
  }

  @Test
  void soDoesAJobThatWasFailingAlready() {
    story.survivors("1", 10, 40).after(Duration.ofMinutes(2));
    switchFails().survivors("1", 10, 40);

    assertThat(story.verdicts()).containsExactly("switch [sw0] page", "job-wide [] page");
  }

  @Test
  void soDoesAJobThatOneLinkOfTheSameSwitchKilledMinutesBefore() {
    story.job("1", "ada", "n[12-20]").linkDown("n12").survivors("1", 13, 20);
    story.after(Duration.ofMinutes(3));
    switchFails();

    assertThat(story.verdicts()).containsExactly("switch [sw0] page", "node [n12] page");
  }

  @Test
  void soDoJobsThatFailedBeforeManySwitchesDid() {
    story.job("1", "ada", "n[200-240]").survivors("1", 200, 240);
    story.job("2", "bo", "n[100-110]").linkDown("n100").survivors("2", 101, 110);
    story.after(Duration.ofMinutes(3));
    IntStream.range(0, 48).forEach(node -> story.linkDown("n" + node));

    assertThat(story.verdicts())
        .containsExactly("switch [sw0, sw1, sw2] page", "node [n100] page", "job-wide [] page");
  }

  @Test
  void oneJobsOutputAloneExplainsNoOtherJob() {
    story.job("1", "ada", "n[16-20,64-190]").job("2", "bo", "n[21-50]");
    story.cannotReach("1", 70, 16, 17, 18).cannotReach("1", 90, 19, 20).survivors("2", 21, 50);

    assertThat(story.verdicts()).containsExactlyInAnyOrder("switch [sw1] page", "job-wide [] page");
  }

  @Test
  void aJobThatNoticesJustBeforeTheKernelIsStillExplained() {
    story.job("1", "ada", "n[10-40]").survivors("1", 10, 40).after(Duration.ofSeconds(3));
    switchFails();

    assertThat(story.verdicts()).containsExactly("switch [sw0] page");
  }

  @Test
  void portsThatFallOneByOneAreAllTheSwitchs() {
    IntStream.range(0, 8).forEach(node -> story.linkDown("n" + node).after(Duration.ofSeconds(50)));

    assertThat(story.verdicts()).containsExactly("switch [sw0] page");
  }

  private SimulatedIncident switchFails() {
    IntStream.range(0, 8).forEach(node -> story.linkDown("n" + node));
    return story;
  }

  private Incident parent() {
    return story.incidents().stream()
        .filter(incident -> incident.verdict().kind() == Verdict.Kind.SWITCH)
        .findFirst()
        .orElseThrow();
  }
}
