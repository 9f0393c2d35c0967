package io.fabwatch.ingest.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The same two runs, an array task and part of a heterogeneous job, in each of Slurm's formats. */
class JobFilesTest {
  private static final Instant START = Instant.parse("2025-03-04T09:00:00Z");
  private static final Instant END = START.plusSeconds(600);
  private static final String NAME = "fit NodeList=x Account=y";
  private static final List<Job> RUNS =
      List.of(
          new Job(
              "default",
              "70_0",
              "71",
              NAME,
              "ada",
              "geo",
              "gpu",
              "FAILED",
              START,
              END,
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
              "REQUEUED",
              START,
              END,
              "n03",
              null,
              "slurm"));

  private static final String TABLE =
      """
      JobID|JobIDRaw|JobName|User|Account|Partition|Cluster|State|Start|End|NodeList|FailedNode
      70_0|71|fit NodeList=x Account=y|ada|geo|gpu|alps|FAILED|2025-03-04T10:00:00|2025-03-04T10:10:00|n[01-02]|
      80+1|81|io|bo||cpu|alps|REQUEUED|1741078800|1741079400|n03|
      """;

  /** Its "start" is the eligible time, as Slurm 21.08 writes it. */
  private static final String OLD_JSON =
      """
      {"meta": {"plugin": {"type": "openapi/dbv0.0.37"}, "Slurm": {"release": "21.08.8"}}, "errors": [],
       "jobs": [
        {"job_id": 71, "name": "fit NodeList=x Account=y", "user": "ada", "account": "geo", "partition": "gpu",
         "cluster": "alps", "array": {"job_id": 70, "task_id": 0}, "het": {"job_id": 0, "job_offset": null},
         "state": {"current": "FAILED"}, "nodes": "n[01-02]", "steps": [{"nodes": {"range": "n01"}}],
         "time": {"start": 1741070000, "end": 1741079400, "elapsed": 500, "suspended": 100}},
        {"job_id": 81, "name": "io", "user": "bo", "account": null, "partition": "cpu",
         "cluster": "alps", "array": {"job_id": 0, "task_id": null}, "het": {"job_id": 80, "job_offset": 1},
         "state": {"current": "REQUEUED"}, "nodes": "n03",
         "time": {"start": 1741070000, "end": 1741079400, "elapsed": 600, "suspended": 0}},
        {"job_id": 90, "state": {"current": "RUNNING"}, "nodes": "n04",
         "time": {"start": 1741070000, "end": 0, "elapsed": 5, "suspended": 0}}]}
      """;

  private static final String NEW_JSON =
      """
      {"jobs": [
        {"job_id": 71, "name": "fit NodeList=x Account=y", "user": "ada", "account": "geo", "partition": "gpu",
         "cluster": "alps", "array": {"job_id": 70, "task_id": {"set": true, "infinite": false, "number": 0}},
         "het": {"job_id": 0, "job_offset": {"set": false, "infinite": false, "number": 0}},
         "state": {"current": ["FAILED"]}, "nodes": "n[01-02]", "failed_node": "",
         "time": {"start": 1741078800, "end": 1741079400}},
        {"job_id": 81, "name": "io", "user": "bo", "account": "", "partition": "cpu",
         "cluster": "alps", "array": {"job_id": 0, "task_id": {"set": false, "infinite": false, "number": 0}},
         "het": {"job_id": 80, "job_offset": {"set": true, "infinite": false, "number": 1}},
         "state": {"current": ["PENDING", "REQUEUED"]}, "nodes": "n03",
         "time": {"start": {"set": true, "infinite": false, "number": 1741078800}, "end": 1741079400}},
        {"job_id": 91, "state": {"current": ["CANCELLED"]}, "nodes": "None assigned",
         "time": {"start": 4294967294, "end": 1741079400}}],
       "meta": {"plugin": {"data_parser": "data_parser/v0.0.43"}}, "errors": [], "warnings": []}
      """;

  private static final String FILETXT =
      """
      JobId=71 UserId=ada(7) GroupId=geo(9) Name=fit NodeList=x Account=y JobState=FAILED Partition=gpu TimeLimit=60 \
      StartTime=2025-03-04T10:00:00 EndTime=2025-03-04T10:10:00 NodeList=n[01-02] NodeCnt=2 ProcCnt=8 \
      WorkDir=/u/my Account=z ReservationName= Tres=cpu=8 Account=geo QOS=normal WcKey= Cluster=alps \
      ArrayJobId=70 ArrayTaskId=0 DerivedExitCode=0:0 ExitCode=1:0
      JobId=81 UserId=bo(8) GroupId=geo(9) Name=io JobState=PENDING Partition=cpu TimeLimit=60 \
      StartTime=2025-03-04T10:00:00 EndTime=2025-03-04T10:10:00 NodeList=n03 NodeCnt=1 ProcCnt=1 \
      WorkDir=/u ReservationName= Tres=cpu=1 Account= QOS=normal WcKey= Cluster=unknown \
      HetJobId=80 HetJobOffset=1 DerivedExitCode=0:0 ExitCode=0:0
      JobId=91 UserId=bo(8) GroupId=geo(9) Name=never JobState=CANCELLED Partition=cpu TimeLimit=60 \
      StartTime=2025-03-04T10:10:00 EndTime=2025-03-04T10:10:00 NodeList=(null) NodeCnt=0 ProcCnt=0 \
      WorkDir=/u ReservationName= Tres= Account= QOS= WcKey= Cluster=alps DerivedExitCode=0:0 ExitCode=0:0
      """;

  /** The start of the first run comes after its finish, as records without a key may. */
  private static final String KAFKA =
      """
      {"jobid": 71, "job_name": "fit NodeList=x Account=y", "username": "ada", "account": "geo", "partition": "gpu", \
      "cluster": "alps", "array_job_id": 70, "array_task_id": 0, "het_job_id": 0, "het_job_offset": 0, "state": "FAILED", \
      "@start": "2025-03-04T09:00:00", "@end": "2025-03-04T09:10:00", "nodes": "n[01-02]", "failed_node": null}
      {"jobid": 71, "cluster": "alps", "array_job_id": 70, "array_task_id": 0, "state": null, "@start": "2025-03-04T09:00:00", "nodes": "n[01-02]"}
      {"jobid": 81, "job_name": "io", "username": "bo", "partition": "cpu", "het_job_id": 80, "het_job_offset": 1, \
      "state": "PENDING", "@start": "2025-03-04T09:00:00", "@end": "2025-03-04T09:10:00", "nodes": "n03"}
      """;

  static Stream<String> formats() {
    return Stream.of(TABLE, OLD_JSON, NEW_JSON, FILETXT, KAFKA);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void everyFormatGivesTheSameRuns(String text) {
    assertThat(read(text)).isEqualTo(RUNS);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void promptsWindowsLineEndsAndRepeatsChangeNothing(String text) {
    assertThat(read(("$ cat jobs\n\n" + text + "\n" + text).replace("\n", "\r\n"))).isEqualTo(RUNS);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aFileThatWasCutShortIsRefused(String text) {
    assertThatThrownBy(() -> read(text.substring(0, text.length() - 30)))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("jobs:" + text.lines().count() + ": ");
  }

  @ParameterizedTest
  @MethodSource("formats")
  void clustersCountOnceAFileNamesSeveral(String text) {
    assertThat(read(text + text.replace("alps", "eiger")))
        .filteredOn(job -> job.id().equals("70_0"))
        .extracting(Job::cluster)
        .containsExactly("alps", "eiger");
  }

  @Test
  void aDamagedFirstRecordIsNotTakenForATitle() {
    for (String text : List.of(FILETXT, KAFKA)) {
      assertThatThrownBy(() -> read(text.substring(10))).hasMessageStartingWith("jobs:1: ");
    }
  }

  @Test
  void anIdThatRunsAgainIsAnotherRun() {
    assertThat(
            read(
                TABLE
                    + "80+1|81|io|bo||cpu|alps|NODE_FAIL|1741080000|1741080060|n[04-05]|N05.hpc\n"))
        .extracting(Job::id, Job::start, Job::failedNode)
        .containsExactly(
            tuple("70_0", START, null),
            tuple("80+1", START, null),
            tuple("80+1", START.plusSeconds(1200), "n05"));
  }

  @Test
  void theStartInJsonIsTrueFromSlurm22058() {
    var json = OLD_JSON.replace("v0.0.37", "v0.0.38");

    assertThat(read(json.replace("21.08.8", "22.05.7"))).isEqualTo(RUNS);
    assertThat(read(json.replace("21.08.8", "22.05.8")))
        .extracting(Job::id, Job::start, Job::end)
        .contains(tuple("90", Instant.ofEpochSecond(1741070000), null));
  }

  @Test
  void onlyALocalEndMayLieInTheRepeatedHour() {
    var header = "JobID|Start|End|NodeList\n";

    assertThat(read(header + "1|2025-10-26T02:50:00|2025-10-26T02:10:00|n1\n"))
        .extracting(Job::end)
        .containsExactly(Instant.parse("2025-10-26T01:10:00Z"));
    assertThatThrownBy(() -> read(header + "1|1741078800|1741078799|n1\n"))
        .hasMessage("jobs:2: job 1 ends before it starts");
  }

  @Test
  void namesEveryBadRecordByItsLine() {
    assertThatThrownBy(
            () -> read("note\n" + NEW_JSON.replace("n[01-02]", "n[01").replace("\"n03\"", "[]")))
        .hasMessage(
            """
            jobs:3: job 70_0: 'n[01' is not a hostlist: unbalanced '['
            jobs:8: 'nodes' is neither text nor a number""");
  }

  @Test
  void otherJsonIsNotTakenForAnEmptyList() {
    assertThat(read("{\"jobs\": []}")).isEmpty();
    assertThatThrownBy(() -> read("{\"jobs\": [{\"job_id\": 1, \"start_time\": 5}]}"))
        .hasMessage("jobs:1: this is not a job from sacct --json: it has no 'time/start'");
    assertThatThrownBy(() -> read("{\"jobs\": [], \"errors\": [{\"error\": \"no database\"}]}"))
        .hasMessage("jobs:1: sacct reported an error: {\"error\":\"no database\"}");
    assertThatThrownBy(() -> read("{\"nodes\": []}"))
        .hasMessageStartingWith("jobs:1: the JSON has no list of 'jobs'; the formats are");
  }

  @Test
  void anUnknownFormatGetsTheListOfFormats() {
    assertThatThrownBy(() -> read("JobID    JobName\n-------- -------\n"))
        .hasMessageContainingAll(
            "jobs:1: ", "sacct -P", "sacct --json", "scontrol", "jobcomp", "PBS");
  }

  static List<Job> read(String text) {
    return JobFiles.read("jobs", text, "default", new Times(ZoneId.of("Europe/Zurich")));
  }
}
