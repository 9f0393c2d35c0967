package io.fabwatch.ingest.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SacctTest {
  private static final String HEADER =
      "JobID|JobIDRaw|JobName|User|Cluster|State|Start|End|NodeList\n";
  private static final String ROWS =
      """
      40_1|41|"a|b|ada|alps|CANCELLED by 7|2025-03-04T10:00:00|2025-03-04T11:00:00|N[01-02],g1
      40_1.batch|41.batch|batch||alps|CANCELLED|2025-03-04T10:00:00|2025-03-04T11:00:00|n01
      42|42|live|bo|alps|RUNNING|2025-03-04T10:00:00|Unknown|n03
      43_[1-9]|43|waiting|bo|alps|PENDING|Unknown|Unknown|None assigned
      """;

  @Test
  void readsTheRunsThatStartedInTheSitesZone() {
    var start = Instant.parse("2025-03-04T09:00:00Z");

    assertThat(read(HEADER + ROWS, "default"))
        .containsExactly(
            new Job(
                "default",
                "40_1",
                "41",
                "\"a|b",
                "ada",
                null,
                null,
                "CANCELLED",
                start,
                start.plusSeconds(3600),
                "g1,n[01-02]",
                null,
                "slurm"),
            new Job(
                "default", "42", "42", "live", "bo", null, null, "RUNNING", start, null, "n03",
                null, "slurm"));
  }

  @Test
  void theTrailingBarOfLowerCasePChangesNothing() {
    assertThat(read((HEADER + ROWS).replace("\n", "|\n"), "default"))
        .isEqualTo(read(HEADER + ROWS, "default"));
  }

  @Test
  void theClusterColumnCountsOnceThereCanBeSeveral() {
    assertThat(read(HEADER + ROWS, "eiger")).extracting(Job::cluster).containsOnly("alps");
    assertThat(read(HEADER + ROWS.replace("bo|alps", "bo|eiger"), "default"))
        .extracting(Job::cluster)
        .containsExactly("alps", "eiger");
  }

  @Test
  void saysWhichColumnsItNeeds() {
    assertThatThrownBy(() -> read("JobID|JobName|State\n1|a|FAILED\n", "default"))
        .hasMessageContaining("jobs:1: the column Start is missing; use: sacct -P");
  }

  @Test
  void namesBadRows() {
    assertThatThrownBy(
            () -> read(HEADER + ROWS.replace("|n03", "|n[03").replace("T11:", "T07:"), "default"))
        .hasMessageContainingAll(
            "jobs:2: job 40_1 ends before it starts", "jobs:4: job 42: 'n[03' is not a hostlist");
  }

  @ParameterizedTest
  @ValueSource(strings = {"39.0", "39.batch", "39_2.extern", "39+1.0", "39.0+1", "42.0"})
  void aDumpMayStartWithAStep(String id) {
    var step = id + "|39.0|app||alps|FAILED|2025-03-04T09:00:00|2025-03-04T09:30:00|n01\n";
    var arraysOnly = ROWS.replaceFirst("42\\|42.*\n", "");

    assertThat(read(HEADER + step + ROWS, "default")).isEqualTo(read(HEADER + ROWS, "default"));
    assertThat(read(HEADER + step + arraysOnly, "default"))
        .extracting(Job::id)
        .containsExactly("40_1");
  }

  @Test
  void aRunThatListsSeveralTasksGoesByItsRawId() {
    assertThat(read(HEADER + ROWS.replace("40_1|", "40_[3-8%2]|"), "default"))
        .extracting(Job::id)
        .containsExactly("41", "42");
  }

  @Test
  void idsThatASpreadsheetTookForNumbersAreRefused() {
    assertThatThrownBy(() -> read(HEADER + ROWS.replace("42|42|", "42.0|42.0|"), "default"))
        .hasMessageContaining("jobs:4: '42.0' is a step, or an id that a spreadsheet took");
    assertThatThrownBy(() -> read("JobID|Start|End|NodeList\n42.0|1741082400||n1\n", "default"))
        .hasMessageContaining("jobs:2: '42.0' is a step");
    assertThatThrownBy(() -> read(HEADER + ROWS.replace("42|42|", "42|4.2E+01|"), "default"))
        .hasMessageContaining("jobs:4: job 42: '4.2E+01' is not a raw job id");
  }

  private static List<Job> read(String text, String cluster) {
    return JobFiles.read("jobs", text, cluster, new Times(ZoneId.of("Europe/Zurich")));
  }
}
