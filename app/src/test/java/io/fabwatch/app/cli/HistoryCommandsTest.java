package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.local.demo.SimulatedHistory;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code compare} and {@code nodes} on files, which here are the demo's simulated past. */
class HistoryCommandsTest {
  @TempDir static Path folder;
  private static HistoryFiles past;

  @BeforeAll
  static void write() throws IOException {
    past = HistoryFiles.write(folder);
  }

  @Test
  void theUpgradeHelped() {
    var json =
        past.run("compare", "--by=SHS", "--before=2.1.3", "--after=2.2.0", "--format=json")
            .succeeded()
            .json();
    assertThat(json.path("conclusion").asText()).isEqualTo("lower");
    assertThat(json.path("groups").findValuesAsText("value")).containsExactly("2.1.3", "2.2.0");
    assertThat(json.path("groups").findValuesAsText("jobs")).containsExactly("252", "252");
    var before = json.at("/groups/0");
    assertThat(before.path("rate").asDouble())
        .isEqualTo(1000 * before.path("failed_jobs").asInt() / before.path("node_hours").asDouble())
        .isStrictlyBetween(before.path("low").asDouble(), before.path("high").asDouble());
    assertThat(json.path("ratio").asDouble())
        .isStrictlyBetween(json.path("ratio_low").asDouble(), json.path("ratio_high").asDouble());
    assertThat(json.path("warnings")).isEmpty();

    var byDate = past.run("compare", "--at", HistoryFiles.PAST.upgrade(), "--format=json").json();
    assertThat(byDate.path("ratio")).isEqualTo(json.path("ratio"));
  }

  @Test
  void aRegressionFailsOnlyWhenAskedAndTooLittleDataIsNoPass() {
    var gate = "--fail-on-regression";
    var downgrade = past.run("compare", "--before=2.2.0", "--after=2.1.3", "--format=json", gate);

    assertThat(downgrade.exit()).isEqualTo(3);
    assertThat(downgrade.json().path("conclusion").asText()).isEqualTo("higher");
    past.run("compare", "--before=2.2.0", "--after=2.1.3").succeeded();
    past.run("compare", "--before=2.1.3", "--after=2.2.0", gate).succeeded();
    assertThat(Cli.run("compare", "--at=2025-03-01", "--jobs", past.jobs(), gate).exit())
        .isEqualTo(4);
    assertThat(past.run("compare", "--before=2.1.3", gate).err()).contains("needs --after or --at");
  }

  @Test
  void theBaselineGivesVersionsAndNotes() {
    assertThat(past.run("compare", "--before=2.1.3").succeeded().out())
        .contains("shs 2.1.3: the baseline", "By signature", "PTLTE_NOT_FOUND was still reported")
        .doesNotContain("13.1.0")
        .containsPattern("shs +2.2.0 +128 +nid\\[002000-002127]");
  }

  @Test
  void onTheDayOfTheUpgradeItSaysHowLongToWait() {
    var json =
        past.run(
                "compare",
                "--before=2.1.3",
                "--after=2.2.0",
                "--to",
                HistoryFiles.PAST.upgrade(),
                "--format=json")
            .json();
    var before = json.at("/groups/0");
    double hours =
        before.path("node_hours").asDouble()
            * (Math.pow(0.025, -1.0 / before.path("failed_jobs").asInt()) - 1);

    assertThat(json.path("node_hours_needed").asDouble()).isBetween(hours, hours * 1.021);
  }

  @Test
  void theScopeIsThatOfTheJobsThatCountAndTheCsvKeepsIt() throws IOException {
    assertThat(past.run("compare", "--before=2.1.3").out())
        .contains("Jobs from 2025-02-01 to 2025-02-21 (UTC)");

    var csv =
        Cli.run("compare", "--at=2025-03-01", "--user=astro", "--jobs", past.jobs(), "--format=csv")
            .out()
            .lines()
            .toList();
    assertThat(csv.get(0)).endsWith(",scope,warnings");
    assertThat(csv.subList(1, csv.size()))
        .isNotEmpty()
        .allSatisfy(row -> assertThat(row).contains("only user astro", "No incident is on record"));
  }

  @Test
  void theLemonComesAsAHostlist() {
    assertThat(past.run("nodes", "--format=hostlist").succeeded().out())
        .isEqualTo(SimulatedHistory.LEMON + "\n");
    assertThat(past.run("nodes").out()).contains("--exclude=" + SimulatedHistory.LEMON);
  }

  @Test
  void aWindowFromAFileIsLeftOut() throws IOException {
    var window =
        Maintenance.of(
            null,
            SimulatedHistory.LEMON,
            List.of(),
            List.of(),
            Instant.EPOCH,
            HistoryFiles.PAST.end(),
            "x",
            "y");
    var file =
        Files.writeString(
            folder.resolve("windows.json"), "{\"windows\":[" + PublicJson.of(window) + "]}");
    var json = past.run("nodes", "--maintenance", file, "--format=json").succeeded().json();
    assertThat(json.path("exclude")).isEmpty();
    assertThat(json.at("/left_out/maintenance/jobs").asInt()).isPositive();

    Files.writeString(file, "{\"windows\": [\n{\"start\": \"soon\"}]}");
    assertThat(past.run("nodes", "--maintenance", file).err()).contains("windows.json:2: 'soon'");
  }

  @Test
  void withNoLogsWhatIsUndefinedIsNullAndTheUserIsTold() {
    var json =
        Cli.run("compare", "--at=2025-03-01", "--jobs", past.jobs(), "--format=json")
            .succeeded()
            .json();
    assertThat(json.path("conclusion").asText()).isEqualTo("too-little-data");
    assertThat(List.of(json.path("ratio"), json.path("ratio_high"))).allMatch(JsonNode::isNull);
    assertThat(json.at("/warnings/0").asText()).contains("No incident is on record");
  }

  @Test
  void aMisspeltQuestionIsRefusedWithTheChoices() {
    Map.of(
            "--by=firmware --before=1 --after=2", "no attribute 'firmware'; it has libfabric, shs",
            "--by=shs --before=2.1.3 --after=2.2", "shs '2.2'; it has 2.1.3, 2.2.0",
            "--by=shs --before=2.1.3 --after=2.1.3", "are both",
            "--by=shs --after=2.2.0", "say what to compare",
            "--at=Tuesday", "--at must be a date",
            "--at=2025-03-01 --by=shs", "leave out --by",
            "--at=2025-03-01 --elastic-port=1", "not both")
        .forEach(
            (question, complaint) -> {
              String files = " --inventory " + past.inventory() + " --jobs " + past.jobs();
              var result = Cli.run((Object[]) ("compare " + question + files).split(" ", -1));
              assertThat(result.exit()).as(question).isEqualTo(2);
              assertThat(result.err()).contains(complaint);
            });
    assertThat(Cli.run("nodes", past.logs()).err()).contains("needs --jobs");
  }

  @Test
  void aValueStaysTextInASpreadsheetAndInABrowser() throws IOException {
    var inventory =
        Files.writeString(
            folder.resolve("odd.csv"),
            "node,shs,valid_from\nnid[002000-002127],\"=SUM(1,2)\",\n"
                + "nid[002000-002127],<b>new,2025-02-22\n");
    var odd = new HistoryFiles(inventory, past.jobs(), past.logs());
    assertThat(odd.run("compare", "--before", "=SUM(1,2)", "--after=<b>new", "--format=csv").out())
        .contains("overall,,,,,\"'=SUM(1,2)\",252,");
    assertThat(odd.run("compare", "--before", "=SUM(1,2)", "--after=<b>new", "--format=html").out())
        .contains("&lt;b&gt;new", "<svg")
        .doesNotContain("<b>", "NaN", " style=");
  }
}
