package io.fabwatch.ingest.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script stands in for sacct. It notes its arguments, runs "mood", and prints a table. */
class JobPollerTest {
  private static final Instant SINCE = Instant.ofEpochSecond(1741000000);
  private static final String RUNNING = "1|alps|RUNNING|1741000000|Unknown|n1";
  private static final String FAILED = "1|alps|FAILED|1741000000|1741000090|n1";
  private static final String OTHER = "2|alps|COMPLETED|1741000000|1741000030|n2";

  @TempDir Path folder;
  private final List<String> published = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private boolean kafkaIsDown;

  @BeforeEach
  void installSacct() throws IOException {
    write(
        "sacct",
        """
        #!/bin/sh
        cd "$(dirname "$0")"
        echo "$SLURM_TIME_FORMAT $*" >>calls
        . ./mood
        echo 'JobID|Cluster|State|Start|End|NodeList'
        case "$*" in *--jobs=*) cat history ;; *) cat window ;; esac
        """);
    Files.setPosixFilePermissions(
        folder.resolve("sacct"), PosixFilePermissions.fromString("rwx------"));
    write("mood");
    write("window", RUNNING);
  }

  @Test
  void publishesOnlyWhatIsNewOrChanged() throws Exception {
    var poller = poller(null);

    poller.poll(at(60));
    poller.poll(at(80));
    write("window", FAILED, OTHER);
    poller.poll(at(120));
    poller.poll(at(180));

    assertThat(published)
        .containsExactly("default 1 RUNNING", "default 1 FAILED", "default 2 COMPLETED");
    assertThat(warnings).isEmpty();
  }

  @Test
  void asksInEpochSecondsForOverlappingWindowsOfADayAtMost() throws Exception {
    var poller = poller(null);

    assertThat(poller.poll(at(100_000))).isTrue();
    assertThat(poller.poll(at(100_000))).isFalse();
    assertThat(poller.poll(at(50_000))).isFalse();

    var fixed =
        "%s --parsable2 --allocations --allusers --duplicates --local --format=JobID,JobIDRaw,"
            + "Cluster,User,Account,Partition,State,Start,End,NodeList,FailedNode,JobName ";
    assertThat(calls())
        .containsExactly(
            fixed + "--starttime=uts1741000000 --endtime=uts1741086400",
            fixed + "--starttime=uts1741085800 --endtime=uts1741100000");
  }

  @Test
  void makesUpForAFailedPollAndForAKafkaOutage() throws Exception {
    var poller = poller(null);

    write("mood", "echo 'no database' >&2; exit 1");
    assertThatThrownBy(() -> poller.poll(at(3000)))
        .isInstanceOf(IOException.class)
        .hasMessageEndingWith("exited with 1: no database");
    write("mood", "exit 0");
    assertThatThrownBy(() -> poller.poll(at(4000)))
        .isInstanceOf(IOException.class)
        .hasMessageEndingWith("printed no table of jobs");
    write("mood");
    kafkaIsDown = true;
    assertThatThrownBy(() -> poller.poll(at(5000))).isInstanceOf(KafkaException.class);
    kafkaIsDown = false;
    poller.poll(at(6000));

    assertThat(published).containsExactly("default 1 RUNNING");
    assertThat(calls()).hasSize(4).allMatch(call -> call.contains("--starttime=uts1741000000"));
  }

  @Test
  void warnsOnceOfABadRowAndKeepsTheRest() throws Exception {
    var poller = poller(null);
    var bad = "3|alps|FAILED|1741000000|1741000001|n[\nrest of a name";

    write("window", bad, RUNNING);
    poller.poll(at(60));
    write("window", RUNNING, bad);
    poller.poll(at(120));

    assertThat(published).containsExactly("default 1 RUNNING");
    assertThat(warnings)
        .hasSize(2)
        .contains("skipped a row from sacct: job 3: 'n[' is not a hostlist: unbalanced '['");
  }

  @Test
  void looksUpARunningJobThatLeftTheWindow() throws Exception {
    var poller = poller(null);

    poller.poll(at(3000));
    write("window");
    write("history", "1|alps|COMPLETED|1600000000|1600000060|n9", FAILED);
    poller.poll(at(3060));
    poller.poll(at(3120));

    assertThat(published).containsExactly("default 1 RUNNING", "default 1 FAILED");
    assertThat(calls()).filteredOn(call -> call.endsWith("--jobs=1")).hasSize(1);
  }

  @Test
  void forgetsARunThatLeftTheWindow() throws Exception {
    var poller = poller(null);

    for (String row : List.of(OTHER, "", OTHER)) {
      write("window", row);
      poller.poll(at(60));
    }

    assertThat(published).containsExactly("default 2 COMPLETED", "default 2 COMPLETED");
  }

  @Test
  void severalClustersKeepTheirNamesWhenOnlyOneIsBusy() throws Exception {
    poller("alps,eiger").poll(at(60));

    assertThat(published).containsExactly("alps 1 RUNNING");
    assertThat(calls().get(0)).contains("--clusters=alps,eiger").doesNotContain("--local");
  }

  @Test
  void doesWithoutFailedNodeOnOldSlurm() throws Exception {
    var poller = poller(null);
    write(
        "mood",
        "case \"$*\" in *FailedNode*) echo 'Invalid field requested: \"FailedNode\"' >&2; exit 1 ;; esac");

    poller.poll(at(60));
    poller.poll(at(120));

    assertThat(published).containsExactly("default 1 RUNNING");
    assertThat(calls())
        .extracting(call -> call.contains("FailedNode"))
        .containsExactly(true, false, false);
  }

  @Test
  void endsAProgramThatHangs() throws Exception {
    write("mood", "echo $$ >pid; exec sleep 60");

    assertThatThrownBy(() -> poller(null, Duration.ofSeconds(2)).poll(at(60)))
        .hasMessageEndingWith("gave no answer in 2 s");
    long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
    ProcessHandle.of(pid)
        .ifPresent(left -> assertThat(left.onExit()).succeedsWithin(Duration.ofSeconds(10)));
  }

  @Test
  void aMissingProgramIsBadInputOnlyIfItNeverRan() throws Exception {
    var poller = poller(null);
    poller.poll(at(60));
    Files.delete(folder.resolve("sacct"));

    assertThatThrownBy(() -> poller.poll(at(120))).isInstanceOf(IOException.class);
    assertThatThrownBy(() -> poller(null).poll(at(120))).isInstanceOf(BadInput.class);
  }

  private JobPoller poller(@Nullable String clusters) {
    return poller(clusters, Duration.ofMinutes(1));
  }

  private JobPoller poller(@Nullable String clusters, Duration timeout) {
    var times = new Times(ZoneId.of("Europe/Zurich"));
    var sacct =
        new SacctProgram(folder.resolve("sacct").toString(), clusters, timeout, "default", times);
    return new JobPoller(sacct, SINCE, this::publish, warnings::add);
  }

  private void publish(List<Job> jobs) {
    if (kafkaIsDown) {
      throw new KafkaException("down");
    }
    jobs.forEach(job -> published.add(job.cluster() + " " + job.id() + " " + job.state()));
  }

  private void write(String name, String... lines) throws IOException {
    Files.write(folder.resolve(name), List.of(lines));
  }

  private List<String> calls() throws IOException {
    return Files.readAllLines(folder.resolve("calls"));
  }

  private static Instant at(long seconds) {
    return SINCE.plusSeconds(seconds);
  }
}
