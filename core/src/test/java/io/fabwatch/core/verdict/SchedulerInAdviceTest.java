package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Verdict;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SchedulerInAdviceTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @Test
  void theRecordOutranksTheFileNameAndTheSite() {
    story.recordedBy = "pbs";
    story.file = "slurm-7.out";
    story.siteScheduler = "slurm";

    assertThat(adviceOnALinkFault()).endsWith(": pbsnodes -o -C 'fabwatch: link fault' 'n40'");
  }

  @Test
  void aRecordWithNoSchedulerLeavesItToTheFileName() {
    story.file = "/home/ada/slurm-7.out";
    story.siteScheduler = "pbs";

    assertThat(adviceOnALinkFault())
        .endsWith(": scontrol update NodeName='n40' State=DRAIN Reason='fabwatch: link fault'");
  }

  @Test
  void whereNothingShowsAKnownSchedulerTheStepHasNoCommand() {
    story.recordedBy = "of-a-later-release";
    story.file = "train.o7";

    assertThat(adviceOnALinkFault()).isEqualTo("To keep jobs off it, drain it in the scheduler.");
  }

  @Test
  void aSystemLogGetsTheSitesScheduler() {
    story.siteScheduler = "pbs";

    assertThat(story.linkDown("n3").only().verdict().advice()).contains("pbsnodes -o");
  }

  @Test
  void aSwitchGetsTheSchedulerOfItsJobs() {
    story.recordedBy = "pbs";
    story.job("7", "ada", "n[0-63]");
    IntStream.range(16, 32).forEach(node -> story.linkDown("n" + node).survivors("7", 0, 1));

    assertThat(story.incidents())
        .filteredOn(incident -> incident.verdict().kind() == Verdict.Kind.SWITCH)
        .singleElement()
        .satisfies(
            parent -> assertThat(parent.verdict().advice()).contains("switch fault' 'n16' 'n17' "));
  }

  @Test
  void slurmsOutputGetsSlurmsCommands() {
    story.file = "slurm-77.out";

    assertThat(story.fails("77", null, null, "EIO", null).only().verdict().advice())
        .contains("srun --label", "sacct -P -j 77 ");
  }

  @Test
  void pbsOutputGetsNoneOfThem() {
    story.file = "77[4].head.OU";

    assertThat(story.fails("77_4", null, null, "EIO", null).only().verdict().advice())
        .contains("grep -hF ';77[4].' ")
        .doesNotContain("srun", "sacct");
  }

  private String adviceOnALinkFault() {
    story.job("7", "ada", "n[0-63]").linkDown("n40").survivors("7", 0, 30);
    return story.only().verdict().advice();
  }
}
