package io.fabwatch.app.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.fabwatch.app.testbed.Programs;
import io.fabwatch.local.host.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the recipe as slurmd would. Small scripts stand for scontrol, syslog and the shipper. */
class SlurmRecipeTest {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final String NOBODY = "65534";

  @TempDir Path folder;
  private Path recipe;
  private Path output;

  @BeforeEach
  void install() throws IOException {
    assumeTrue(Folders.isRoot(), "only root can act as a job's user");
    Programs.require("setpriv", "install util-linux");
    allow(folder, "rwxrwxrwx");
    output = folder.resolve("my job.log");
    Files.writeString(folder.resolve("jobs"), record("JobId=7", output));
    script(
        "scontrol",
        "if [ $2 = hostnames ]; then echo n1; echo n2; else cat %s; fi"
            .formatted(folder.resolve("jobs")));
    script("logger", "cat >>" + folder.resolve("syslog"));
    script("shipper", "{ echo \"$(id -un) $5\"; cat; } >>" + folder.resolve("shipped"));
    recipe = folder.resolve("fabwatch-job");
    Files.writeString(
        recipe,
        Files.readString(Path.of("../deploy/slurm/fabwatch-job"))
            .replace("\nPATH=", "\nPATH=" + folder + ":")
            .replace("/opt/fabwatch/bin/fabwatch", folder.resolve("shipper").toString())
            .replace("/run/fabwatch-job", folder.resolve("markers").toString())
            .replace("fabwatch-ship", "daemon")
            .replace("grace=5", "grace=0"));
    allow(recipe, "rwxr-xr-x");
  }

  /** Without the epilog, a failed test would leave its follower running. */
  @AfterEach
  void endTheJob() throws Exception {
    if (recipe != null) {
      slurmd("epilog_slurmd", "n1");
      awaitFollowers();
    }
  }

  @Test
  void theFirstNodeShipsThisJobsLinesToTheLastByte() throws Exception {
    Files.writeString(output, "an earlier job's line\n");
    allow(output, "rw-r--r--");
    Files.setLastModifiedTime(output, FileTime.from(Instant.now().minusSeconds(60)));
    slurmd("prolog_slurmd", "n1");
    slurmd("prolog_slurmd", "n2");
    await().atMost(PATIENCE).until(() -> Files.exists(folder.resolve("syslog")));

    Files.writeString(output, "first\n");
    await().atMost(PATIENCE).until(() -> read("shipped").contains("first"));
    Files.writeString(output, "last, unfinished", StandardOpenOption.APPEND);
    slurmd("epilog_slurmd", "n1");
    slurmd("epilog_slurmd", "n2");
    awaitFollowers();

    assertThat(read("shipped")).isEqualTo("daemon " + output + ".o7\nfirst\nlast, unfinished");
  }

  @ParameterizedTest
  @CsvSource({
    "ArrayJobId=7 ArrayTaskId=, my job.log, my job.log.o7.0",
    "ArrayJobId=7 ArrayTaskId=, slurm-7_0.out, slurm-7_0.out",
    "HetJobId=7 HetJobOffset=, slurm-9_1.out, slurm-9_1.out.o7"
  })
  void ofSeveralRecordsOnlyTheOneWithTheJobsOwnIdCounts(
      String family, String name, String shippedAs) throws Exception {
    output = folder.resolve(name);
    Path before = folder.resolve("a.log");
    Path after = folder.resolve("b.log");
    Files.writeString(
        folder.resolve("jobs"),
        record("JobId=70 " + family + 1, before)
            + record("JobId=7 " + family + 0, output)
            + record("JobId=8 " + family + 2, after));

    slurmd("prolog_slurmd", "n1");
    for (Path file : List.of(before, output, after)) {
      allow(Files.writeString(file, "in " + file.getFileName()), "rw-r--r--");
    }
    await().atMost(PATIENCE).until(() -> read("shipped").contains("in "));
    slurmd("epilog_slurmd", "n1");
    awaitFollowers();

    assertThat(read("shipped")).isEqualTo("daemon " + folder.resolve(shippedAs) + "\nin " + name);
  }

  @Test
  void aLinkToAFileThatTheUserCannotReadShipsNothing() throws Exception {
    Path closed = Files.writeString(folder.resolve("closed"), "root's own\n");
    allow(closed, "rw-r-----");
    Files.createSymbolicLink(output, closed);

    slurmd("prolog_slurmd", "n1");
    Files.setLastModifiedTime(closed, FileTime.from(Instant.now()));
    slurmd("epilog_slurmd", "n1");
    awaitFollowers();

    assertThat(read("shipped")).isEmpty();
    assertThat(read("syslog")).contains("the user cannot read it");
  }

  @Test
  void aBrokenInstallationDrainsNoNode() throws Exception {
    Files.writeString(folder.resolve("markers"), "a file where the folder should be");

    slurmd("prolog_slurmd", "n1");
    slurmd("epilog_slurmd", "n1");

    assertThat(read("shipped")).isEmpty();
  }

  private static String record(String ids, Path file) {
    return "%s JobName=fit\n   StdErr=%s\n   StdIn=/dev/null\n   StdOut=%s\n\n"
        .formatted(ids, file, file);
  }

  /** Like slurmd, it needs exit code 0, and waits until nothing holds the output open. */
  private void slurmd(String context, String node) throws Exception {
    String printed =
        Programs.run(
            "",
            "env",
            "-i",
            "SLURM_SCRIPT_CONTEXT=" + context,
            "SLURMD_NODENAME=" + node,
            "SLURM_JOB_ID=7",
            "SLURM_JOB_NODELIST=n[1-2]",
            "SLURM_JOB_UID=" + NOBODY,
            recipe.toString());
    assertThat(printed).isEmpty();
  }

  private void awaitFollowers() {
    await()
        .atMost(PATIENCE)
        .during(Duration.ofMillis(300))
        .until(
            () ->
                ProcessHandle.allProcesses()
                    .noneMatch(
                        process ->
                            process.info().commandLine().orElse("").contains(recipe.toString())));
  }

  private void script(String name, String body) throws IOException {
    allow(Files.writeString(folder.resolve(name), "#!/bin/sh\n" + body + "\n"), "rwxr-xr-x");
  }

  private String read(String name) throws IOException {
    return Files.exists(folder.resolve(name)) ? Files.readString(folder.resolve(name)) : "";
  }

  private static void allow(Path path, String permissions) throws IOException {
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
  }
}
