package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.core.incident.Incident;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobWideVerdictTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @Test
  void withNoCauseItSaysSoAndSaysWhatWouldShowOne() {
    story.fails("77", null, null, "EIO", null);

    var verdict = story.only().verdict();
    assertThat(verdict.summary()).endsWith("The evidence does not single out a cause.");
    assertThat(verdict.advice())
        .contains("label output", "FI_LOG_LEVEL=warn", "Add the job's record");
  }

  @Test
  void aJobsNameNeverEntersASuggestedCommand() {
    story.file = "slurm-77.out";
    story.fails("$(reboot)", "n1", 1, "EIO", null);

    assertThat(story.only().verdict().advice()).contains("sacct -P -j JOBID ");
  }

  @Test
  void ranksThatNameNoHostCountTheHostsThatTheLauncherGivesThem() {
    IntStream.range(0, 20).forEach(rank -> story.fails("1", null, rank, "EIO", null));
    IntStream.range(0, 20).forEach(rank -> story.dies("1", "n" + rank, rank, Fate.EXITED));

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
    assertThat(story.only().nodes()).isEqualTo("n[0-19]");
  }

  @Test
  void aSitesBurstRulePagesWhenEnoughNodesFallInItsWindow() {
    story.survivors("1", 0, 1).after(Duration.ofSeconds(20)).survivors("1", 2, 2);
    var slow = new BurstRule("slow", Set.of("PTLTE_NOT_FOUND"), 3, Duration.ofSeconds(30), true);
    var quick = new BurstRule("quick", Set.of("rule.transport"), 3, Duration.ofSeconds(10), true);

    assertThat(story.result(slow, quick).incidents())
        .extracting(Incident::burstRules, Incident::page)
        .containsExactly(tuple(List.of("slow"), true));
    assertThat(story.result(quick).incidents()).extracting(Incident::page).containsExactly(false);
  }
}
