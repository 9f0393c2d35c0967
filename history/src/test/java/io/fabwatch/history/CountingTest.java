package io.fabwatch.history;

import static io.fabwatch.core.incident.Verdict.Kind.ISOLATED;
import static io.fabwatch.core.incident.Verdict.Kind.JOB_WIDE;
import static io.fabwatch.core.incident.Verdict.Kind.NODE;
import static io.fabwatch.history.SimulatedRecords.START;
import static io.fabwatch.history.SimulatedRecords.UPGRADE;
import static io.fabwatch.history.SimulatedRecords.day;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What counts as a job, and as its failure. */
class CountingTest {
  private final SimulatedRecords records = new SimulatedRecords(8, 1);

  @Test
  void aJobCountsOnceUnderWhatItsNodesHadAtItsStart() throws IOException {
    Job twice = records.job("1", "a", day(99.5), 24, "n[0-3]");
    records.fail(twice, JOB_WIDE);
    records.fail(twice, ISOLATED);
    records.job("2", "a", UPGRADE, 2, "N0.site,n[1-2],n2");
    assertThat(records.compare().overall().before()).isEqualTo(rate(1, 96, 1));
    assertThat(records.compare().overall().after()).isEqualTo(rate(1, 6, 0));
  }

  @Test
  void mixedOtherAndUnknownVersionsAreKeptApart() throws IOException {
    records.nic("n1", "cxi0", day(50), "new");
    records.nic("n2", "cxi1", day(50), "new");
    records.nic("n3", "cxi0", day(50), "beta");
    records.fail(records.job("nodes differ", "a", day(60), 1, "n[0-1]"), JOB_WIDE);
    records.job("its NICs differ", "a", day(60), 1, "n2");
    records.job("third value", "a", day(60), 1, "n3");
    records.job("not in inventory", "a", day(60), 1, "n0,login1");
    var result = records.compare();
    assertThat(result.mixed()).isEqualTo(rate(2, 3, 1));
    assertThat(result.other()).isEqualTo(rate(1, 1, 0));
    assertThat(result.unknown()).isEqualTo(rate(1, 2, 0));
    assertThat(result.overall().before()).isEqualTo(Rate.NONE);
  }

  @Test
  void aCableCountsForTheJobsThatItHurtAndIsNoStrikeOnTheirNodes() throws IOException {
    var time = day(1);
    records.job("hurt", "a", time, 1, "n[0-1]");
    records.job("unharmed", "a", time, 1, "n[2-3]");
    var node = Verdict.Kind.NODE;
    var ends = List.of("leaf1:1", "n1:mlx5_0");
    records.incidents.add(records.incident("hurt", time, node, "X", true, "n1").under("p"));
    records.incidents.add(records.incident("unharmed", time, node, "X", false, "n2").under("p"));
    records.incidents.add(
        new Incident(
            "p",
            "c",
            Incident.Scope.FABRIC,
            List.of("hurt"),
            null,
            Incident.State.CLOSED,
            time,
            time,
            1,
            1,
            "n1",
            List.of(),
            true,
            new Verdict(Verdict.Kind.CABLE, ends, Verdict.Confidence.HIGH, "", List.of(), ""),
            null,
            null,
            List.of()));

    assertThat(records.compare().overall().before()).isEqualTo(rate(2, 4, 1));
    assertThat(records.nodes().nodes()).allMatch(row -> row.suspected() == 0);
  }

  @Test
  void aBadGpuOrALostNodeIsAStrikeButNoFailureOfTheFabric() throws IOException {
    for (String code : new String[] {"GPU_OFF_BUS", "NODE_FAIL", "LINK_DOWN"}) {
      Job job = records.job(code, "a", START, 1, "n[0-1]");
      records.incidents.add(records.incident(code, job.end(), Verdict.Kind.NODE, code, true, "n1"));
    }
    assertThat(records.compare().overall().before()).isEqualTo(rate(3, 6, 1));
    assertThat(records.nodes().nodes().get(0))
        .extracting(Ranking.Row::node, Ranking.Row::suspected)
        .containsExactly("n1", 3);
  }

  @Test
  void eachRunOfARequeuedJobKeepsItsOwnFailure() throws IOException {
    records.fail(records.job("1", "a", day(99), 1, "n0"), JOB_WIDE);
    records.job("1", "a", day(101), 1, "n0");
    assertThat(records.compare().overall().before()).isEqualTo(rate(1, 1, 1));
    assertThat(records.compare().overall().after()).isEqualTo(rate(1, 1, 0));
  }

  @Test
  void partsAliasesAndTimelessLogsFindTheirJob() throws IOException {
    records.job("7+0", "a", START, 1, "n[0-1]");
    records.job("7+1", "a", START, 2, "n2");
    records.add(new Job("c", "8_1", "9", null, "a", null, null, null, START, day(1), "n3", null));
    records.incidents.add(records.incident("7", day(0.01), JOB_WIDE, "X", true));
    records.incidents.add(records.incident("9", day(250), JOB_WIDE, "X", true));
    records.incidents.add(records.incident("404", day(1), JOB_WIDE, "X", true));
    var result = records.compare();
    assertThat(result.overall().before()).isEqualTo(rate(2, 28, 2));
    assertThat(result.warnings()).singleElement().asString().contains("for 1 incident,");
  }

  @Test
  void runningJobsWaitAndInstantOnesCount() throws IOException {
    records.add(new Job("c", "1", null, null, "a", null, null, null, START, null, "n0", null));
    records.fail(records.job("2", "a", START, 0, "n0"), ISOLATED);
    var result = records.compare();
    assertThat(result.overall().before()).isEqualTo(rate(1, 0, 1));
    assertThat(result.coverage().running()).isEqualTo(1);
  }

  @Test
  void anotherClustersJobOfTheSameIdHasNotFailed() throws IOException {
    records.fail(records.job("1", "a", START, 1, "n0"), JOB_WIDE);
    records.add(new Job("d", "1", null, null, "a", null, null, null, START, day(1), "n0", null));
    assertThat(records.compare().unknown()).isEqualTo(rate(1, 24, 0));
    var onlyC = new JobSelection("c", List.of(), List.of(), List.of(), List.of(), null, null);
    assertThat(records.compare(new ComparisonRequest("shs", "old", "new", null, onlyC)).unknown())
        .isEqualTo(Rate.NONE);
  }

  @Test
  void aFlapThatHurtNoJobIsNoFailure() throws IOException {
    records.job("1", "a", START, 1, "n0");
    records.incidents.add(records.incident("1", START, NODE, "LINK_DOWN", false, "n0"));
    assertThat(records.compare().overall().before()).isEqualTo(rate(1, 1, 0));
  }

  @Test
  void anOutageFailsEachOfItsJobsButIsNoProofOfAChange() throws IOException {
    records.work(START, 100, 4, 0, 0).work(UPGRADE, 100, 4, 0, 0);
    for (Job job : records.jobs.subList(0, 12)) {
      records.incidents.add(records.incident(job.id(), job.end(), NODE, "X", true).under("p"));
    }
    var result = records.compare();
    assertThat(result.overall().before().failed()).isEqualTo(12);
    assertThat(result.warnings()).singleElement().asString().contains("1 before and 0 after");
  }

  @Test
  void oneUsersRetriesEarnAWarning() throws IOException {
    records.work(START, 100, 4, 0, 0).work(UPGRADE, 100, 4, 0, 0);
    for (int i = 0; i < 12; i++) {
      records.fail(records.job("r" + i, "eager", day(5 + i / 100.0), 0.1, "n[0-3]"), JOB_WIDE);
    }
    assertThat(records.compare().warnings())
        .anySatisfy(text -> assertThat(text).contains("eager, had 12 of the 12", "too-little-data"))
        .anySatisfy(text -> assertThat(text).contains("1 before and 0 after"));
  }

  @Test
  void maintenanceTakesOutJobsOnItsNodesAndIncidentsOfItsSignatures() throws IOException {
    records.windows.add(Maintenance.of(null, "n1", List.of(), List.of(), day(1), day(2), "x", "y"));
    records.windows.add(
        Maintenance.of("c", "", List.of(), List.of("PTLTE_NOT_FOUND"), day(5), day(6), "x", "y"));
    records.fail(records.job("failed in it", "a", day(1), 1, "n[0-1]"), JOB_WIDE);
    records.job("healthy in it", "a", day(1.5), 1, "n1");
    records.fail(records.job("beside it", "a", day(1), 1, "n[2-3]"), JOB_WIDE);
    records.job("ended as it began", "a", START, 24, "n1");
    records.fail(records.job("muted", "a", day(5), 1, "n4"), JOB_WIDE);
    var result = records.compare();
    assertThat(result.coverage().maintenance()).isEqualTo(rate(2, 3, 1));
    assertThat(result.coverage().mutedIncidents()).isEqualTo(1);
    assertThat(result.overall().before()).isEqualTo(rate(3, 27, 1));
  }

  @Test
  void aDateSplitsJobsAndThoseAcrossItAreMixed() throws IOException {
    records.job("1", "a", day(9), 24, "x1");
    records.job("2", "a", day(9), 25, "x1");
    records.job("3", "a", day(10), 1, "x1");
    var result =
        records.compare(new ComparisonRequest(null, null, null, day(10), JobSelection.ALL));
    assertThat(List.of(result.overall().before(), result.mixed(), result.overall().after()))
        .containsExactly(rate(1, 24, 0), rate(1, 25, 0), rate(1, 1, 0));
  }

  @Test
  void signaturesAreGoneNewBetterOrWorseOnlyBeyondChance() throws IOException {
    Map.of(
            "GONE",
            List.of(20, 0),
            "NEW",
            List.of(0, 20),
            "BETTER",
            List.of(40, 5),
            "WORSE",
            List.of(5, 40),
            "UNCLEAR",
            List.of(6, 0))
        .forEach(
            (code, counts) -> {
              for (int i = 0; i < 100; i++) {
                Job job = records.job(i < 50 ? START : UPGRADE, 1);
                if (i % 50 < counts.get(i / 50)) {
                  records.incidents.add(
                      records.incident(job.id(), job.end(), ISOLATED, code, false));
                }
              }
            });
    assertThat(records.compare().signatures())
        .hasSize(5)
        .allSatisfy(row -> assertThat(row.change().name()).isEqualTo(row.code()));
    // Alone in its table, six against none is beyond chance.
    var one =
        new JobSelection(null, List.of(), List.of(), List.of(), List.of("unclear"), null, null);
    var narrowed = records.compare(new ComparisonRequest("shs", "old", "new", null, one));
    assertThat(narrowed.overall().before()).isEqualTo(rate(250, 250, 6));
    assertThat(narrowed.signatures())
        .extracting(Comparison.BySignature::change)
        .containsExactly(Comparison.Change.GONE);
  }

  private static Rate rate(int jobs, int nodeHours, int failed) {
    return new Rate(jobs, nodeHours * 3600L, failed);
  }
}
