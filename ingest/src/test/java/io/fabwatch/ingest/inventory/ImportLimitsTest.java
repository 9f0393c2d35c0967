package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.jobs.JobFiles;
import io.fabwatch.ingest.jobs.Jobcomp;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImportLimitsTest {
  private static final Times UTC = new Times(ZoneOffset.UTC);
  private static final String DEEP = "[".repeat(100);

  @Test
  void jsonDepth() {
    String cause =
        "the JSON is past a limit: Document nesting depth (101) exceeds the maximum allowed (100)";

    assertThatThrownBy(() -> ImportedInventory.read("{\n\"a\":" + DEEP))
        .hasMessage("inv:2: " + cause);
    assertThatThrownBy(() -> jobs("{\n\"jobs\":" + DEEP)).hasMessage("jobs:2: " + cause);
    assertThatThrownBy(() -> Jobcomp.read("{\"a\":" + DEEP, "c")).hasMessage(cause);
  }

  @Test
  void aJobcompRecord() {
    assertThatThrownBy(() -> Jobcomp.read(" ".repeat((4 << 20) + 1), "c"))
        .isInstanceOf(Undecodable.class)
        .hasMessage("the record is larger than 4 MiB");
    assertThatThrownBy(
            () ->
                Jobcomp.read("{\"jobid\":5,\"@start\":1741078800,\"nodes\":\"n[0-250000]\"}", "c"))
        .isInstanceOf(Undecodable.class)
        .hasMessageEndingWith("more than 250,000 hosts");
  }

  @Test
  void theHostsOfAllRows() {
    assertThatThrownBy(() -> ImportedInventory.read("node\n" + "n[1-250000]\n".repeat(1000)))
        .isInstanceOf(BadInput.class)
        .hasMessage(
            "inv:6: up to here the file names more than 1,000,000 hosts, counting repeats; split it");
    assertThatThrownBy(
            () -> ImportedInventory.read("SwitchName=a Switches=[1-250000]\n".repeat(1000)))
        .hasMessageStartingWith("inv:5: up to here");
  }

  @Test
  void columns() {
    List<String> names = IntStream.range(0, 1000).mapToObj(i -> "c" + i).toList();

    assertThatThrownBy(() -> ImportedInventory.read("node," + String.join(",", names)))
        .hasMessage("inv:1: the header has more than 1,000 columns");
    assertThatThrownBy(
            () ->
                ImportedInventory.read(
                    "{\"" + String.join("\":1,\"", names) + "\":1,\"node\":\"n\"}"))
        .hasMessage("inv:1: the row has more than 1,000 columns");
  }

  @Test
  void nicsThatNameNoDevice() {
    String rows =
        IntStream.rangeClosed(1, 256).mapToObj(lid -> "n," + lid + "\n").collect(joining());

    assertThat(ImportedInventory.read("node,lid\n" + rows)).hasSize(256);
    assertThatThrownBy(() -> ImportedInventory.read("node,lid\n" + rows + "n,257"))
        .hasMessage("inv:258: n has more than 256 NICs that name no 'device'");
  }

  /** With patterns that backtrack, each of these would take minutes or more. */
  @Test
  void aLongLineOfHalfRecordsIsRefused() {
    assertThatThrownBy(
            () ->
                jobs(
                    "JobId=1 UserId=a Name=a"
                        + " JobState=A Partition=p WorkDir=/ ReservationName=".repeat(5000)))
        .hasMessageContaining("not a whole jobcomp record");
    assertThatThrownBy(() -> jobs("JobId=1 JobName=a" + " UserId=a(1) GroupId=g".repeat(30_000)))
        .hasMessageContaining("not a whole job from scontrol");
    assertThatThrownBy(() -> jobs("a" + "\t".repeat(300_000) + "b"))
        .hasMessageContaining("no job records were found");
  }

  private static List<Job> jobs(String text) {
    return JobFiles.read("jobs", text, "c", UTC);
  }
}
