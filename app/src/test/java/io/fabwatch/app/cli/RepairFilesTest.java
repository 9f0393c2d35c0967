package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --repairs}, with a simulated job that node n1 fails at 10:30. */
class RepairFilesTest {
  @TempDir Path folder;

  @Test
  void aLaterRepairEndsTheStrike() throws IOException {
    var nodes = run("nodes", "'component': 'n1', 'author': 'ana', 'time': '2025-03-05T00:00:00Z'");

    assertThat(nodes.succeeded().out()).doesNotContain("n1");
  }

  @Test
  void anEarlierRepairDidNotHold() throws IOException {
    var repair = "'component': 'n1', 'author': 'ana', 'time': '2025-03-01T00:00:00Z'";

    assertThat(run("nodes", repair).succeeded().out())
        .containsPattern("did not hold\n.*\n +n1 +default +2025-03-01 +ana");
    assertThat(run("analyze", repair).succeeded().out())
        .contains("The repair of n1 at 2025-03-01T00:00:00Z did not hold.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'component': 'n77', 'author': 'ana' | 'n77' is no node",
        "'component': 'n1' | 'author' is missing",
        "'component': 'n1', 'author': 'ana', 'time': 'soon' | 'soon' is not a time",
        "'component': 'n1', 'author': 'ana', 'time': '2205-03-01T00:00:00Z' | 'time' is in the future",
        "'component': 'n1', 'author': 'ana', 'when': '2025-03-01' | unknown key 'when'"
      })
  void aMistakeIsRefusedWithItsLine(String repair, String says) throws IOException {
    var refused = run("nodes", repair);

    assertThat(refused.exit()).isEqualTo(Fabwatch.BAD_INPUT);
    assertThat(refused.err()).contains("repairs.json:2: " + says);
  }

  private Cli run(String command, String repair) throws IOException {
    return Cli.run(
        command,
        "--timezone=UTC",
        "--repairs",
        write("repairs.json", ("{'repairs': [\n{" + repair + "}]}").replace('\'', '"')),
        "--jobs",
        write(
            "jobs.txt",
            "JobID|User|State|Start|End|NodeList\n7|ada|NODE_FAIL|2025-03-04T10:00:00|2025-03-04T10:30:00|n[0-3]\n"),
        write("slurm-7.out", "[2025-03-04T10:30:00] srun: error: Node failure on n1\n"));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
