package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.inventory.Nic;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CohortVerdictTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @Test
  void failingAndHealthyNodesSplitOnOneAttribute() {
    story.job("1", "ada", "n[0-63]");
    IntStream.range(0, 16).forEach(i -> story.prints("1", "n" + i * 4, i, EventClass.VERSION));

    assertThat(story.verdicts()).containsExactly("cohort [driver=old]");
    assertThat(story.only().verdict().summary())
        .isEqualTo(
            "16 of the 16 failing nodes of job 1 have driver=old, against 0 of its 48 healthy ones.");
  }

  @Test
  void aBlockOfNeighboursIsNoCohortOfItsSwitch() {
    story.job("1", "ada", "n[0-67]").survivors("1", 0, 63);

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void aPerfectSplitOfTooFewNodesIsChance() {
    story.job("1", "ada", "n[0-2,4,8]");
    Stream.of(0, 4, 8).forEach(node -> story.prints("1", "n" + node, node, EventClass.SETUP));

    assertThat(story.verdicts()).containsExactly("setup []");
  }

  @Test
  void theTestIsCorrectedForTheAttributesTried() {
    story.job("1", "ada", "n[0-11]");
    Stream.of(0, 4, 8).forEach(node -> story.prints("1", "n" + node, node, EventClass.SETUP));
    assertThat(story.verdicts()).containsExactly("cohort [driver=old]");

    IntStream.range(0, 12)
        .forEach(
            node ->
                story.nics.add(
                    new Nic(
                        "c",
                        "n" + node,
                        "json",
                        null,
                        0,
                        null,
                        Map.of("bios", "" + node % 2, "rack", "" + node / 6))));
    assertThat(story.verdicts()).containsExactly("setup []");
  }

  @Test
  void randomFailuresAlmostNeverLookLikeACohort() {
    var random = new Random(11);
    for (int job = 0; job < 300; job++) {
      var id = "" + job;
      story.after(Duration.ofHours(1)).job(id, "ada", "n[0-63]");
      random.ints(3 + random.nextInt(30), 0, 64).forEach(node -> story.survivors(id, node, node));
    }

    assertThat(story.verdicts())
        .hasSize(300)
        .filteredOn(verdict -> verdict.startsWith("cohort"))
        .hasSizeLessThanOrEqualTo(3);
  }
}
