package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.testbed.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code analyze} says beside its verdict, on simulated logs. */
class FindingsAndAdviceTest {
  private static final String NO_ENDPOINT =
      "g1:3:4 [0] init:9 NCCL WARN NET/OFI Couldn't open AV. RC: -22, ERROR: Invalid argument\n";

  @TempDir Path folder;

  private Path job(String log) throws Exception {
    return Files.writeString(folder.resolve("slurm-70.out"), log);
  }

  private String advice(String log) throws Exception {
    JsonNode answer = Cli.run("analyze", "--format", "json", job(log)).succeeded().json();
    assertThat(answer.path("incidents")).hasSize(1);
    return answer.at("/incidents/0/verdict/advice").asText();
  }

  @Test
  void adviceIsForThePlatformThatTheLogShows() throws Exception {
    assertThat(advice(NO_ENDPOINT)).contains("On EFA", "On Slingshot");
    assertThat(advice(NO_ENDPOINT.replace("Invalid argument", "Invalid argument (efa_0-rdm)")))
        .contains("On EFA")
        .doesNotContain("Slingshot");
  }

  @Test
  void adviceFollowsTheTellingLineAndNamesALonePeer() throws Exception {
    assertThat(
            advice(
                """
                g1:3:4 [0] post:5 NCCL WARN NET/OFI fi_writedata failed; RC: -5, Error: I/O error
                g1:3:4 [0] socket.cc:4 NCCL WARN socketStartConnect: Connect to 10.1.0.8<401> failed : Network is unreachable
                """))
        .contains("NCCL_SOCKET_IFNAME", "10.1.0.8");
  }

  @Test
  void labelsAreAdvisedOnlyWhereLinesHaveNoRank() throws Exception {
    String line = "NET/OFI Request 0x10 completed with error. RC: 5. Error: unknown error\n";
    assertThat(advice(line)).contains("label");
    assertThat(advice("[rank3]: " + line)).doesNotContain("label");
  }
}
