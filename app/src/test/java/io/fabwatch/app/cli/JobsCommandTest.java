package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Cli;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobsCommandTest {
  private static final String HEADER = "JobID|JobIDRaw|State|Start|End|NodeList|FailedNode\n";

  @TempDir Path folder;

  @Test
  void aDryRunPrintsEachRunOnceWhicheverFileComesFirst() throws IOException {
    var ended =
        Files.writeString(
            folder.resolve("a"), HEADER + "7_1|8|NODE_FAIL|1741078800|1741078860|n[1-2]|n2");
    var running =
        Files.writeString(folder.resolve("b"), HEADER + "7_1|8|RUNNING|1741078800|Unknown|n[1-2]|");

    assertThat(Cli.run("jobs", "--dry-run", ended, running).succeeded().out())
        .hasLineCount(1)
        .startsWith("{\"run_id\":\"20250304T090000Z-")
        .endsWith(
            """
            "cluster":"default","id":"7_1","raw_id":"8","name":null,"user":null,"account":null,\
            "partition":null,"state":"NODE_FAIL","start":"2025-03-04T09:00:00Z",\
            "end":"2025-03-04T09:01:00Z","nodes":"n[1-2]","failed_node":"n2"}
            """);
  }

  @Test
  void followingOutlivesAFailedPoll() throws Exception {
    var sacct =
        Files.writeString(
            folder.resolve("sacct"),
            """
            #!/bin/sh
            [ -e "$0.ran" ] || { touch "$0.ran"; echo 'no database' >&2; exit 1; }
            printf 'JobID|Start|End|NodeList\\n7|1741078800|Unknown|n1\\n'
            """);
    Files.setPosixFilePermissions(sacct, PosixFilePermissions.fromString("rwx------"));
    var out = new StringWriter();
    var err = new StringWriter();
    String[] arguments = {"jobs", "--follow", "--dry-run", "--interval=0.05", "--sacct=" + sacct};
    var command =
        new Thread(() -> Fabwatch.run(new PrintWriter(out), new PrintWriter(err), arguments));

    command.start();
    try {
      await().atMost(Duration.ofMinutes(1)).until(() -> out.toString().contains("\"id\":\"7\""));
      assertThat(err.toString())
          .isEqualTo("fabwatch: " + sacct + " exited with 1: no database; retrying\n");
    } finally {
      command.interrupt();
      command.join();
    }
    assertThat(out.toString()).hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "--cluster=a, give either files or --follow",
    "--follow file, give either files or --follow",
    "--since=2025-03-04 file, need --follow",
    "--follow --interval=0, --interval must be at least 0.01",
    "--follow --since=yesterday, --since is 'yesterday'",
    "--follow --since=2099-01-01, --since is '2099-01-01'",
    "--follow --clusters=, --clusters is ''",
    "--follow --sacct=/no/such/sacct, give sacct's path with --sacct"
  })
  void refusesBadUsage(String arguments, String message) {
    var cli = Cli.run((Object[]) ("jobs --dry-run " + arguments).split(" "));

    assertThat(cli.exit()).isEqualTo(Fabwatch.BAD_INPUT);
    assertThat(cli.err()).contains(message);
  }
}
