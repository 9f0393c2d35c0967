package io.fabwatch.ingest.jobs;

import static io.fabwatch.ingest.jobs.JobFilesTest.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.job.Job;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PbsAccountingTest {
  private static final Instant START = Instant.ofEpochSecond(1741078800);
  private static final String WHO = "user=ada account=\"geo end=1\" jobname=fit queue=big ";

  @Test
  void aRerunSubjobIsTwoRuns() {
    var first = WHO + "start=1741078800 exec_host=N1.hpc/0*64+n1/1*64+n2:15002/0-3,7";
    var log =
        String.join(
            "\n",
            "03/04/2025 09:59:00;Q;123[].pbs.hpc;queue=big",
            "03/04/2025 10:00:00;L;license;floating license hour:0",
            "03/04/2025 10:00:00;S;123[].pbs.hpc;" + WHO + "start=1741078800 array_indices=1-4",
            "03/04/2025 10:00:00;S;123[4].pbs.hpc;" + first,
            "03/04/2025 10:01:00;R;123[4].pbs.hpc;" + first + " end=1741078860 Exit_status=-14",
            "03/04/2025 10:02:00;S;123[4].pbs.hpc;" + WHO + "start=1741078920 exec_host=n3/0",
            "03/04/2025 10:03:00;E;124.pbs.hpc;" + WHO + "start=0 end=1741078980 Exit_status=-1");

    assertThat(read(log))
        .containsExactly(
            new Job(
                "default",
                "123_4",
                null,
                "fit",
                "ada",
                "geo end=1",
                "big",
                "NODE_FAIL",
                START,
                START.plusSeconds(60),
                "n[1-2]",
                null,
                "pbs"),
            new Job(
                "default",
                "123_4",
                null,
                "fit",
                "ada",
                "geo end=1",
                "big",
                "RUNNING",
                START.plusSeconds(120),
                null,
                "n3",
                null,
                "pbs"));
  }

  @ParameterizedTest
  @CsvSource({
    "E, 0, COMPLETED",
    "E, 1, FAILED",
    "E, 271, FAILED",
    "E, -29, TIMEOUT",
    "E, -20, NODE_FAIL",
    "R, -11, REQUEUED"
  })
  void theExitStatusGivesTheState(String type, int exit, String state) {
    var line =
        "03/04/2025 10:01:00;%s;9.pbs;start=1741078800 exec_host=n1/0 end=1741078860 Exit_status=%d";

    assertThat(read(line.formatted(type, exit))).extracting(Job::state).containsExactly(state);
  }

  @Test
  void namesDamagedLines() {
    assertThatThrownBy(
            () -> read("03/04/2025 10:01:00;E;9.pbs;start=1741078800 exec_host=n1/0\n03/04/20\n"))
        .hasMessageContainingAll(
            "jobs:1: the record has no end=", "jobs:2: this is not a PBS accounting record");
  }
}
