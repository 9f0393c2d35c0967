package io.fabwatch.ingest.jobs;

import static io.fabwatch.ingest.jobs.JobFilesTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.job.Job;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScontrolJobsTest {
  private static final Instant START = Instant.parse("2025-03-04T09:00:00Z");
  private static final String JOBS =
      """
      JobId=71 ArrayJobId=70 ArrayTaskId=0 JobName=fit NodeList=x
         UserId=ada(7) GroupId=geo(9) MCS_label=N/A
         Priority=5 Nice=0 Account=geo QOS=normal
         JobState=RUNNING Reason=None Dependency=(null)
         StartTime=2025-03-04T10:00:00 EndTime=2025-03-04T11:00:00 Deadline=N/A
         Partition=gpu AllocNode:Sid=login1:44
         ReqNodeList=n09 ExcNodeList=(null)
         NodeList=n[01-02]
         NumNodes=2 NumCPUs=8
         Comment=last time FailedNode=n07

      JobId=81 HetJobId=80 HetJobOffset=1 JobName=io
         HetJobIdSet=80-81
         UserId=bo(8) GroupId=geo(9) MCS_label=N/A
         Priority=5 Nice=0 Account=(null) QOS=normal
         JobState=NODE_FAIL Reason=NodeDown FailedNode=N03 Dependency=(null)
         StartTime=2025-03-04T10:00:00 EndTime=2025-03-04T10:10:00 Deadline=N/A
         Partition=cpu AllocNode:Sid=login1:44
         NodeList=n03
         NumNodes=1 NumCPUs=1
      """;

  @Test
  void aRunningJobHasNoEndYet() {
    assertThat(read(JOBS))
        .containsExactly(
            new Job(
                "default",
                "70_0",
                "71",
                "fit NodeList=x",
                "ada",
                "geo",
                "gpu",
                "RUNNING",
                START,
                null,
                "n[01-02]",
                null,
                "slurm"),
            new Job(
                "default",
                "80+1",
                "81",
                "io",
                "bo",
                null,
                "cpu",
                "NODE_FAIL",
                START,
                START.plusSeconds(600),
                "n03",
                "n03",
                "slurm"));
  }

  @Test
  void oneLineAJobReadsTheSame() {
    assertThat(read(JOBS.replace("\n   ", " ").replace("\n\n", "\n"))).isEqualTo(read(JOBS));
  }

  @Test
  void forecastsAndHalfReleasedJobsAreLeftOut() {
    assertThat(read(JOBS.replace("RUNNING", "PENDING").replace("NODE_FAIL", "COMPLETING")))
        .isEmpty();
    assertThat(read("No jobs in the system\n")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"28-59%100", "1,3,5-9", "0-90:10", "7%2", "1,3,5,7...", "4294967294"})
  void aRecordOfSeveralTasksGoesByItsRawIdIfItHeldNodes(String tasks) {
    var jobs = JOBS.replace("ArrayTaskId=0", "ArrayTaskId=" + tasks);

    assertThat(read(jobs)).extracting(Job::id).containsExactly("71", "80+1");
    assertThat(read(jobs.replace("RUNNING", "CANCELLED").replace("n[01-02]", "")))
        .extracting(Job::id)
        .containsExactly("80+1");
  }

  @Test
  void aTaskThatIsNoNumberIsRefused() {
    assertThatThrownBy(() -> read(JOBS.replace("ArrayTaskId=0", "ArrayTaskId=x")))
        .hasMessageContaining("jobs:1: '70_x' is not a job id");
  }

  @Test
  void namesDamagedJobs() {
    assertThatThrownBy(() -> read(JOBS.replace("NumNodes=2", "").replace("EndTime=", "")))
        .hasMessageContainingAll(
            "jobs:1: this is not a whole job from scontrol", "jobs:12: the record has no EndTime=");
  }
}
