package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What follows a time limit or a cancellation is fallout, and what came before it is not. */
class TeardownTest {
  private static final String AT = " ON n1 CANCELLED AT 2025-03-04T05:00:00 ";
  private static final String JOB = "slurmstepd: error: *** JOB 7" + AT;
  private static final String STEP = "slurmstepd: error: *** STEP 7.0" + AT;
  private static final String[] DAEMON_LOST = {
    "ORTE has lost communication with a remote daemon.", "  Remote daemon: [[7,0],2] on node n9"
  };

  @TempDir Path state;

  private final JobStory job = new JobStory();

  @ParameterizedTest
  @ValueSource(
      strings = {
        JOB + "***",
        JOB + "DUE TO PREEMPTION ***",
        JOB + "DUE TO TIME LIMIT ***",
        STEP + "DUE TO TIME LIMIT ***",
        "=>> PBS: job killed: walltime 3620 exceeded limit 3600"
      })
  void onlyErrorsBeforeTheStopCount(String stop) {
    assertThat(job.out(0, stop).survivors(1, 30).out(2, DAEMON_LOST).verdicts()).isEmpty();
    assertThat(new JobStory().err(0, stop).survivors(1, 30).verdicts()).isEmpty();

    assertThat(new JobStory().survivors(-5, 30).out(0, stop).ends(1, "CANCELLED").verdicts())
        .containsExactly("job-wide [] page");
    assertThat(new JobStory().survivors(-90, 1).out(0, stop).survivors(1, 30).verdicts())
        .containsExactly("isolated []");
  }

  @ParameterizedTest
  @ValueSource(strings = {"CANCELLED", "TIMEOUT", "PREEMPTED"})
  void theRecordAloneCanTellOfIt(String outcome) {
    assertThat(job.survivors(1, 30).out(2, DAEMON_LOST).ends(5, outcome).verdicts()).isEmpty();
    assertThat(new JobStory().survivors(-60, 30).ends(0, outcome).verdicts())
        .containsExactly("job-wide [] page");
  }

  @Test
  void anIncidentIsWithdrawnWhenTheCancellationArrivesAfterItsFallout() {
    assertThat(job.err(0, JOB + "***").survivors(1, 30).verdictsBackwardsAndLive(state)).isEmpty();
  }

  @Test
  void theStepsNoticeMayComeBeforeTheJobs() {
    assertThat(job.out(0, STEP + "***").survivors(0, 30).out(1, JOB + "***").verdicts()).isEmpty();
  }

  @Test
  void aFaultThatMadeSlurmCancelTheStepKeepsItsPage() {
    job.survivors(-1, 1).out(0, STEP + "***").survivors(1, 30);
    assertThat(job.verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void aStepThatWasCancelledForNoKnownReasonPagesOnlyIfTheJobFailed() {
    assertThat(job.out(0, STEP + "***").survivors(1, 30).verdicts()).containsExactly("job-wide []");
    assertThat(job.ends(5, "FAILED").verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void theNextRunOfARequeuedJobIsJudgedAfresh() {
    job.out(0, JOB + "DUE TO PREEMPTION ***").ends(0, "PREEMPTED");
    assertThat(job.run(30, 70, "FAILED", null).survivors(60, 30).verdicts())
        .containsExactly("job-wide [] page");
  }

  @Test
  void aHardwareFaultDuringTheTeardownIsReportedButHurtNoJob() {
    job.out(0, JOB + "***").survivors(1, 30).ends(9, "CANCELLED");
    job.syslog(3, "n9", "NVRM: Xid (PCI:0000:c1:00): 79, pid=4, GPU has fallen off the bus.");
    assertThat(job.verdicts()).containsExactly("node [n9]");
  }
}
