package io.fabwatch.app.cli;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.console.report.Figures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code report} and {@code bundle} on the files of a simulation. */
class ReportAndBundleTest {
  private final LossSimulation simulation = new LossSimulation(1);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void theReportAgreesExactlyWithTheTruth(long seed) {
    var simulated = new LossSimulation(seed);
    var report =
        run(
                simulated,
                "report",
                "--format=json",
                "--from",
                LossSimulation.MIDDLE,
                "--to",
                LossSimulation.END)
            .succeeded()
            .json();

    simulated.check(report);
    assertThat(report.at("/previous/causes").findValuesAsText("kind"))
        .containsExactlyInAnyOrder("switch", "node", "rank-died", "job-wide");
  }

  @Test
  void filtersNarrowTheJobsAndEveryFormatSaysTheSame() {
    var jobs =
        simulation.truth.stream()
            .filter(each -> each.job().user().equals("zb") && each.job().cluster().equals("west"))
            .toList();
    var lost = LossSimulation.hours(jobs.stream().filter(each -> each.kind() != null).toList());
    Function<String, Cli> report =
        format ->
            run(simulation, "report", "--user=zb", "--cluster=west", "--format=" + format)
                .succeeded();

    LossSimulation.check(report.apply("json").json(), jobs);
    assertThat(report.apply("csv").out())
        .containsPattern("current,overall,.*," + lost + ",.*only user zb");
    assertThat(report.apply("text").out()).contains(Figures.hours(lost) + " of ");
    assertThat(report.apply("html").out())
        .contains(Figures.hours(lost) + " of ", "<svg")
        .doesNotContain("src=");
  }

  @Test
  void aRepairFromAFileGivesTheTimeToRepair() throws IOException {
    var fault = simulation.truth.get(0).job().end().minusSeconds(20);
    var repairs =
        Files.writeString(
            folder.resolve("repairs.json"),
            "{\"repairs\": [{\"component\": \"sw0\", \"cluster\": \"east\", \"author\": \"kim\", \"time\": \""
                + fault.plusSeconds(5000)
                + "\"}]}");
    var times =
        run(simulation, "report", "--repairs", repairs, "--format=json")
            .succeeded()
            .json()
            .path("time_to_repair");

    assertThat(times.path("done").asInt()).isOne();
    assertThat(times.path("median_seconds").asInt()).isEqualTo(5000);
  }

  @Test
  void comparingSaysThatClustersArePooled() {
    assertThat(run(simulation, "compare", "--at", LossSimulation.MIDDLE).out())
        .contains("with 2 clusters pooled", "Taken alone, the conclusion is ", "By cluster");
    assertThat(run(simulation, "compare", "--at", LossSimulation.MIDDLE, "--cluster=east").out())
        .doesNotContain("pooled");
  }

  @Test
  void aBundleOnACodeHasVersionsAndRatesButNoUsersNameOrPath() throws IOException {
    var bundle = bundle("--code=ptlte_not_found", "--cluster=east");
    var onOld =
        simulation.truth.stream()
            .filter(
                each ->
                    each.job().cluster().equals("east")
                        && each.job().start().isBefore(LossSimulation.MIDDLE))
            .toList();
    var kinds = onOld.stream().map(LossSimulation.Truth::kind).toList();

    LossSimulation.checkAnonymous(bundle);
    assertThat(bundle.get("events.jsonl"))
        .contains(
            "Input/output error - PTLTE_NOT_FOUND) in [path-",
            "[user-",
            "[job-name-1]",
            "ofi_events.c");
    assertThat(bundle.get("parts.csv"))
        .startsWith(
            "cluster,name,device,suspected,reported,first,last,driver,nic_firmware,nic_serial,shs,switch,xname\n")
        .containsPattern("east,n(\\d+),cxi0,0,\\d+,.*,4.4,1.5.41,SN0*\\1,2.1.3,sw\\d,x1c0s\\1b0n0");
    assertThat(bundle.get("versions.csv"))
        .containsPattern(
            "PTLTE_NOT_FOUND,east,shs,2.1.3,30,"
                + LossSimulation.hours(onOld)
                + ","
                + Collections.frequency(kinds, "job-wide")
                + ",.*,"
                + Collections.frequency(kinds, "rank-died")
                + "\n");
  }

  @Test
  void noIncidentsBundleHoldsAUsersNameOrPath() throws IOException {
    var ids =
        run(simulation, "analyze", "--format=json")
            .json()
            .path("incidents")
            .valueStream()
            .collect(
                toMap(
                    each -> each.at("/verdict/kind").asText(),
                    each -> each.path("id").asText(),
                    (first, second) -> first));

    assertThat(ids).containsKeys("switch", "node", "rank-died", "job-wide");
    for (var id : ids.values()) {
      var bundle = bundle("--incident", id);
      LossSimulation.checkAnonymous(bundle);
      assertThat(bundle.get("events.jsonl")).isNotEmpty();
    }
    var ofSwitch = bundle("--incident", ids.get("switch"));
    assertThat(ofSwitch.get("parts.csv")).containsPattern("\n\\w+,sw0,,1,0,").contains("SN0011");
    assertThat(ofSwitch.get("events.jsonl").lines()).hasSize(12 + 30);
    assertThat(bundle("--incident", ids.get("switch"), "--keep-names").toString())
        .contains("/plasma/run.cfg", "quixote_tokamak-sweep", "NOT replaced");
  }

  @Test
  void aBundleOnNothingIsRefusedAndNoFileIsOverwritten() throws IOException {
    var taken = Files.writeString(folder.resolve("taken.zip"), "mine");

    assertThat(run(simulation, "bundle", "--code=NO_SUCH", "-o", taken).err())
        .contains("has the code or signature NO_SUCH");
    assertThat(run(simulation, "bundle", "--incident=x", "-o", taken).err())
        .contains("there is no incident x");
    assertThat(run(simulation, "bundle", "--code=UNDELIVERABLE", "-o", taken).exit()).isEqualTo(2);
    assertThat(taken).hasContent("mine");
  }

  private Map<String, String> bundle(Object... options) throws IOException {
    var file = Files.createTempDirectory(folder, "case").resolve("case.zip");
    run(simulation, Stream.concat(Stream.of("bundle", "-o", file), Stream.of(options)).toArray())
        .succeeded();
    return LossSimulation.unzip(Files.readAllBytes(file));
  }

  private Cli run(LossSimulation simulated, Object... arguments) {
    try {
      return Cli.run(
          Stream.of(List.of(arguments), List.of("--timezone=UTC"), simulated.write(folder))
              .flatMap(List::stream)
              .toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
