package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulateCommandTest {
  @TempDir Path folder;

  @Test
  void eachSimulatedJobIsOneIncidentAndItsChatterIsNone() {
    Cli.run("simulate", "ordinary", folder, "--jobs=4", "--nodes=2").succeeded();

    var answer = Cli.run("analyze", "--format=json", folder).succeeded().json();

    assertThat(answer.at("/lines/in").asInt()).isEqualTo(4 * 16 * 400);
    assertThat(answer.at("/lines/matched").asInt()).isLessThanOrEqualTo(4 * 16 * 4);
    assertThat(answer.path("incidents").findValuesAsText("rank_count"))
        .containsExactly("16", "16", "16", "16");
  }

  @Test
  void noFileIsOverwritten() throws IOException {
    var own = Files.writeString(folder.resolve("slurm-1000.out"), "results");

    assertThat(Cli.run("simulate", "storm", folder).exit()).isEqualTo(2);
    assertThat(own).hasContent("results");
  }
}
