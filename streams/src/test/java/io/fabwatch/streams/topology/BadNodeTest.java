package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad GPUs, failed nodes and missing NICs, from the lines to the verdict. */
class BadNodeTest {
  private static final String XID = "NVRM: Xid (PCI:0000:c1:00): ";
  private static final String EXIT = "srun: error: n9: task 8: Exited with exit code 1";
  private static final String DAEMON_LOST = "ORTE has lost communication with a remote daemon.";
  private static final String DAEMON = "  Remote daemon: [[7,0],2] on node n9";

  @TempDir Path state;

  private final JobStory job = new JobStory();

  @ParameterizedTest
  @ValueSource(
      strings = {
        XID + "48, pid=4, An uncorrectable double bit error (DBE) has been detected",
        XID + "74, pid=4, NVLink: fatal error detected on link 2",
        XID + "79, pid=4, GPU has fallen off the bus.",
        "nvidia-nvswitch2: SXid (PCI:0000:c5:00.0): 20034, Fatal, Link 12 LTSSM Fault Up",
        "[ERROR] [tid 77] detected NVSwitch fatal error 23001 on fid 0",
        "amdgpu 0000:c1:00.0: {1}uncorrectable hardware error(ERREVENT_ATHUB_INTERRUPT) detected!"
      })
  void aGpuFaultPagesOnceItHasHurtAJob(String fault) {
    job.syslog(0, "n9", XID + "31, pid=4, MMU Fault", fault);
    assertThat(job.verdicts()).containsExactly("node [n9]");
    assertThat(job.ends(3600, "COMPLETED").verdicts()).containsExactly("node [n9]");

    assertThat(job.out(2, EXIT).verdicts()).containsExactly("node [n9] page");
    Incident incident = job.survivors(3, 30).incidents().get(0);
    assertThat(incident.verdict().summary()).startsWith("GPU hardware fault on n9");
    assertThat(incident.verdict().advice()).contains("GPU").doesNotContain("link fault", "no node");
    assertThat(incident.verdict().confidence()).isEqualTo(Verdict.Confidence.HIGH);
    assertThat(incident.concernsFabric()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {13, 31, 43, 45, 63, 92, 154})
  void anApplicationsOrAFollowOnXidStartsNothing(int xid) {
    job.syslog(0, "n9", XID + xid + ", pid=4, Ch 00000008").out(1, EXIT).ends(5, "FAILED");
    assertThat(job.verdicts()).isEmpty();
  }

  @Test
  void aJobsOwnWordsAreOnlyAClaim() {
    job.out(0, XID + "74, pid=4, NVLink: fatal error detected on link 2").ends(5, "FAILED");
    assertThat(job.verdicts()).isEmpty();

    job.out(1, "[rank40]: RuntimeError: CUDA error: uncorrectable ECC error encountered");
    Incident incident = job.survivors(2, 4).incidents().get(0);
    assertThat(incident.page()).isFalse();
    assertThat(incident.verdict().confidence()).isNotEqualTo(Verdict.Confidence.HIGH);
    assertThat(incident.verdict().advice()).doesNotContain("no node needs draining");
  }

  @Test
  void aGpuFaultIsTheSameLive() {
    job.ends(9, "FAILED").syslog(0, "n9", XID + "48, pid=4, DBE").out(1, EXIT);
    assertThat(job.verdictsBackwardsAndLive(state)).containsExactly("node [n9] page");
  }

  @Test
  void aRecordAloneShowsANodeFailureOnceHoweverOftenItComes() {
    job.run(-3600, 0, "NODE_FAIL", "n9").run(130, 900, "COMPLETED", null);
    job.run(-3600, 0, "NODE_FAIL", "n9");
    assertThat(job.verdictsBackwardsAndLive(state)).containsExactly("node [n9] page");
    assertThat(job.incidents().get(0).concernsFabric()).isFalse();
    assertThat(new JobStory().ends(0, "NODE_FAIL").verdicts()).containsExactly("node [] page");
  }

  @Test
  void theRecordJoinsTheErrorsThatCameMinutesBeforeIt() {
    job.survivors(0, 30).run(-3600, 400, "NODE_FAIL", "n32");
    assertThat(job.verdicts()).containsExactly("node [n32] page");
    assertThat(job.incidents().get(0).concernsFabric()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "srun: error: Node failure on n9",
        "=>> PBS: job killed: node 8 (n9) requested job terminate, 'EOF' (code 1099)",
        DAEMON_LOST + "\n" + DAEMON
      })
  void aLineThatNamesTheLostNodeIsEnough(String lines) {
    assertThat(job.out(0, lines.split("\n", -1)).verdicts()).containsExactly("node [n9] page");
    assertThat(job.ends(400, "NODE_FAIL").verdicts()).containsExactly("node [n9] page");
  }

  @Test
  void theNodeThatAnnouncesAFailureIsNotBlamed() {
    job.out(
        0,
        "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-03-04T05:00:00 DUE TO NODE FAILURE ***");
    assertThat(job.verdicts()).containsExactly("node [] page");
  }

  @Test
  void theControllersLinePagesOnlyForANodeThatHeldAJob() {
    String down = "Mar  4 05:00:00 ctl slurmctld[5]: error: Nodes %s not responding, setting DOWN";
    job.syslog(0, "ctl", down.formatted("n9"));
    assertThat(job.verdicts()).containsExactly("node [n9]");
    assertThat(job.ends(1, "FAILED").verdicts()).containsExactly("node [n9] page");
    assertThat(new JobStory().syslog(0, "ctl", down.formatted("n[8-9]")).verdicts())
        .containsExactly("node []");
  }

  @Test
  void aDaemonLostInTheCleanUpAfterACrashIsNoNodeFailure() {
    job.out(0, "srun: error: n3: task 2: Segmentation fault").out(1, DAEMON_LOST, DAEMON);
    assertThat(job.verdicts()).isEmpty();
  }

  @Test
  void theOneNodeWithoutItsNicIsTheSuspectButManyAreASetUpFault() {
    String mismatch = "[%s:11] [[7,1],6] selected pml %s, but peer [[7,1],0] on %s selected pml %s";
    job.out(0, mismatch.formatted("n9", "ob1", "n1", "ucx"));
    assertThat(job.verdicts()).containsExactly("node [n9] page");
    assertThat(job.out(0, mismatch.formatted("n8", "ob1", "n1", "ucx")).verdicts())
        .containsExactly("setup []");

    var firstNodeLacksIt =
        new JobStory()
            .out(0, mismatch.formatted("n2", "ucx", "n1", "ob1"))
            .out(0, mismatch.formatted("n3", "ucx", "n1", "ob1"));
    assertThat(firstNodeLacksIt.verdicts()).containsExactly("node [n1] page");
  }
}
