package io.fabwatch.history;

import static io.fabwatch.history.SimulatedRecords.START;
import static io.fabwatch.history.SimulatedRecords.UPGRADE;
import static io.fabwatch.history.SimulatedRecords.day;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Seeded simulations whose truth is known. */
class SimulationTest {
  @Test
  void aFourfoldDropIsLower() throws IOException {
    for (int seed = 0; seed < 20; seed++) {
      var result =
          new SimulatedRecords(32, seed)
              .work(START, 1000, 16, 4, 1)
              .work(UPGRADE, 1000, 16, 1, 1)
              .compare();
      assertThat(result.overall().conclusion()).isEqualTo(Conclusion.LOWER);
      assertThat(result.warnings()).isEmpty();
    }
  }

  @Test
  void smallerJobsAtAnEqualRateAreNoChangeAndEarnAWarning() throws IOException {
    var result =
        new SimulatedRecords(64, 1)
            .work(START, 1000, 32, 3, 0)
            .work(UPGRADE, 4000, 4, 3, 0)
            .compare();
    assertThat(result.overall().conclusion()).isEqualTo(Conclusion.NO_CLEAR_CHANGE);
    assertThat(result.warnings()).singleElement().asString().contains("100%", "job sizes");
    assertThat(result.sizes()).extracting(Comparison.BySize::nodes).containsExactly("4-7", "32-63");
  }

  @Test
  void fewerOutOfMemoryCascadesAloneAreNoChange() throws IOException {
    var records =
        new SimulatedRecords(32, 1).work(START, 1000, 16, 2, 20).work(UPGRADE, 1000, 16, 2, 1);
    assertThat(records.incidents).hasSizeGreaterThan(300);
    assertThat(records.compare().overall().conclusion()).isEqualTo(Conclusion.NO_CLEAR_CHANGE);
  }

  @Test
  void threeFailuresBeforeAndNoneAfterAreTooLittleData() throws IOException {
    var records =
        new SimulatedRecords(32, 1).work(START, 500, 16, 0, 0).work(UPGRADE, 500, 16, 0, 0);
    records.jobs.subList(0, 3).forEach(job -> records.fail(job, Verdict.Kind.JOB_WIDE));
    assertThat(records.compare().overall().conclusion()).isEqualTo(Conclusion.TOO_LITTLE_DATA);
  }

  @Test
  void atMostEightPercentOfUnchangedClustersClaimAChange() throws IOException {
    int claims = 0;
    for (int seed = 0; seed < 200; seed++) {
      var records =
          new SimulatedRecords(16, seed).work(START, 600, 16, 4, 2).work(UPGRADE, 900, 8, 4, 1);
      claims += records.compare().overall().showsChange() ? 1 : 0;
    }

    assertThat(claims).isLessThanOrEqualTo(16);
  }

  @Test
  void aPlantedLemonRanksFirstAndAloneIsFlagged() throws IOException {
    for (int seed = 0; seed < 5; seed++) {
      var records = clusterWithEvenFaults(seed);
      records.jobs.stream()
          .filter(job -> job.nodes().matches("n\\[69\\d-70\\d\\]") && job.hosts().contains("n700"))
          .limit(7)
          .forEach(job -> records.fail(job, Verdict.Kind.NODE, "n700"));
      var ranking = records.nodes();
      assertThat(ranking.nodes().get(0).node()).isEqualTo("n700");
      assertThat(ranking.exclude()).isEqualTo(Map.of("c", "n700"));
    }
  }

  @Test
  void withNoLemonNoneIsFlagged() throws IOException {
    for (int seed = 0; seed < 10; seed++) {
      assertThat(clusterWithEvenFaults(seed).nodes().exclude()).as("seed " + seed).isEmpty();
    }
  }

  /**
   * About 100 faults on 2,000 like nodes, of which the first eight run 60 times the others' work.
   */
  private static SimulatedRecords clusterWithEvenFaults(int seed) {
    var records = new SimulatedRecords(2000, seed);
    for (int i = 0; i < 5000; i++) {
      Job job =
          i % 5 == 0
              ? records.job("busy" + i, "u" + i % 7, day(i / 100.0), 1, "n[0-7]")
              : records.job(day(i / 100.0), 8);
      if (records.random.nextInt(50) == 0) {
        records.fail(job, Verdict.Kind.NODE, job.hosts().get(records.random.nextInt(8)));
      }
    }
    return records;
  }
}
