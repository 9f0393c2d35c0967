package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that need no servers. */
class CommandsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");

  @TempDir Path folder;

  @Test
  void parsePrintsTheContractsFields() throws IOException {
    var log =
        Files.write(
            folder.resolve("run.log"),
            CrayMpichOutput.stack("7", 3, "N1", "PTLTE_NOT_FOUND", TIME));

    var event = Cli.run("parse", "--timezone", "Europe/Zurich", log).succeeded().json();

    assertThat(
            Stream.of(
                    "file",
                    "line",
                    "last_line",
                    "time",
                    "class",
                    "code",
                    "host",
                    "rank",
                    "job",
                    "step",
                    "peer")
                .map(field -> event.get(field).toString()))
        .containsExactly(
            "\"" + log + "\"",
            "1",
            "4",
            "\"2025-03-04T04:06:07Z\"",
            "\"transport\"",
            "\"PTLTE_NOT_FOUND\"",
            "\"n1\"",
            "3",
            "\"7\"",
            "\"0\"",
            "null");
  }

  @Test
  void analyzeReadsFoldersOnceAndUsesJobRecords() throws IOException {
    var logs = Files.createDirectory(folder.resolve("logs"));
    var log = Files.write(logs.resolve("slurm-7.out"), CrayMpichOutput.burst("7", 4, TIME));
    var jobs =
        Files.writeString(
            folder.resolve("jobs"),
            "JobID|Start|End|NodeList\n7|2025-03-04T05:00:00|Unknown|n[1-8]\n");

    var result =
        Cli.run("analyze", "--format", "json", "--timezone", "UTC", "--jobs", jobs, logs, log)
            .succeeded()
            .json();

    assertThat(result.at("/incidents/0/verdict/kind").asText()).isEqualTo("job-wide");
    assertThat(result.path("lines"))
        .hasToString(
            "{\"in\":16,\"matched\":12,\"unmatched\":4,\"duplicate\":0,\"dead_lettered\":0}");
  }

  @Test
  void aBrokenRecordIsNamedAndTheRestIsRead() throws IOException {
    var cause =
        PublicJson.object().put("message", CrayMpichOutput.burst("7", 1, TIME).get(3)).toString();
    var log =
        Files.write(
            folder.resolve("logs.jsonl"),
            List.of("{\"message\":\"fine\"}", "{\"message\":", cause));

    var result = Cli.run("analyze", "--format", "json", log).succeeded();

    assertThat(result.err()).contains(log + ":2: broken JSON");
    assertThat(result.json().at("/lines/dead_lettered").asInt()).isEqualTo(1);
    assertThat(result.json().at("/incidents/0/verdict/evidence/0/line").asInt()).isEqualTo(3);
  }

  @Test
  void aJsonArrayIsNotTakenForJsonLinesInSilence() throws IOException {
    var log = Files.writeString(folder.resolve("logs.json"), "[\n  {\"message\": \"a\"}\n]\n");

    assertThat(Cli.run("parse", log).err()).contains(log + ":1: this starts a JSON array");
  }

  @Test
  void logTextCannotDriveTheTerminal() throws IOException {
    var log =
        Files.writeString(
            folder.resolve("log"),
            CrayMpichOutput.burst("7", 1, TIME).get(3)
                + " \033]0;title\007 \u009b2J\uDB40\uDC01\n");

    assertThat(Cli.run("analyze", log).out()).contains("\\u001b]0;title\\u0007 \\u009b2J");
    assertThat(Cli.run("parse", log).json().path("message").asText())
        .endsWith("\u009b2J\uDB40\uDC01");
  }

  @Test
  void analyzeAnswersATicketWithTheVerdictFirstThenItsLines() throws IOException {
    var lines = new ArrayList<>(CrayMpichOutput.burst("7", 20, TIME));
    lines.addAll(
        List.of("srun: error: n21: task 21: Out Of Memory", "srun: Terminating StepId=7.0"));
    var log = Files.write(folder.resolve("slurm-7.out"), lines);

    assertThat(Cli.run("analyze", log).succeeded().out())
        .startsWith("rank-died: Rank 21 of job 7 ran out of memory on n21.")
        .containsSubsequence(
            "n[1-20]",
            "cause     " + log + ":81",
            "cascade   " + log + ":1 ",
            "teardown  " + log + ":82",
            "Next step");
  }

  @Test
  void aLogWithNoMatchIsNotCalledHealthy() throws IOException {
    assertThat(
            Cli.run("analyze", Files.writeString(folder.resolve("log"), "step 1\n"))
                .succeeded()
                .out())
        .contains("does not show that the fabric was healthy");
  }

  @Test
  void badUsageAndUnreadableInputExitWithTwo() {
    assertThat(Cli.run("parse", folder.resolve("missing")))
        .extracting(Cli::exit, Cli::out)
        .containsExactly(2, "");
    assertThat(Cli.run("parse", "missing").err()).isEqualTo("fabwatch: missing: no such file\n");
    assertThat(
            Stream.of(
                Cli.run(), Cli.run("analyze"), Cli.run("run"), Cli.run("rules", "show", "nothing")))
        .extracting(Cli::exit)
        .containsOnly(2);
  }

  @Test
  void unrecognisedLinesAreGroupedByTemplate() throws IOException {
    var log =
        Files.write(
            folder.resolve("log"),
            IntStream.range(0, 3)
                .mapToObj(
                    i ->
                        "[174106476"
                            + i
                            + ".000001] [gpu-"
                            + (char) ('a' + i)
                            + ":7"
                            + i
                            + ":0] frob.c:9 UCX  ERROR frobnicator 0x"
                            + i
                            + "f wedged")
                .toList());

    assertThat(Cli.run("rules", "list", "--unrecognised", log).succeeded().out())
        .containsPattern("3  ucx\\S+, first at " + log + ":1")
        .contains("[HOST:#:#] frob.c:# UCX ERROR frobnicator # wedged");
  }

  @Test
  void theManualsCataloguePageIsCurrent() throws IOException {
    assertThat(
            Files.readString(Path.of("../docs/catalogue.md"))
                .equals(Cli.run("rules", "list", "--markdown").out()))
        .as("run: ./fabwatch rules list --markdown > docs/catalogue.md")
        .isTrue();
  }
}
