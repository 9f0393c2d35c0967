package io.fabwatch.ingest.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.scheduler.SchedulerAdvice;
import io.fabwatch.core.scheduler.Schedulers;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdviceCommandsTest {
  private static final Pattern SLURM_COMMAND =
      Pattern.compile("\\b(?:srun|sacct|sbatch|salloc|scontrol|scancel|sinfo|squeue|seff)\\b");

  private final Catalogue catalogue = Catalogue.builtIn();

  @Test
  void onlySlurmsOwnRulesNameItsCommandsUnderAnotherScheduler() {
    Stream<String> ofRules =
        catalogue.rules().stream()
            .filter(rule -> !Schedulers.SLURM.printed(rule.id(), ""))
            .map(Rule::advice);
    Stream<String> ofCodes =
        catalogue.tables().stream()
            .flatMap(table -> table.codes().stream())
            .map(CodeTable.Code::advice);

    assertThat(
            Stream.concat(ofRules, ofCodes)
                .filter(Objects::nonNull)
                .map(new SchedulerAdvice(Schedulers.PBS)::applicable))
        .isNotEmpty()
        .noneMatch(SLURM_COMMAND.asPredicate());
  }

  @Test
  void aSentenceForOneSchedulerShowsOnlyUnderIt() {
    var advice = "Check the PMI. With Slurm, try srun --mpi=pmix. Then run again.";

    assertThat(new SchedulerAdvice(Schedulers.SLURM).applicable(advice)).isEqualTo(advice);
    assertThat(new SchedulerAdvice(null).applicable(advice))
        .isEqualTo("Check the PMI. Then run again.");
  }
}
