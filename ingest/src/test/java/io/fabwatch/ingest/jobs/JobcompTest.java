package io.fabwatch.ingest.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.job.Job;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobcompTest {
  private static final Instant START = Instant.parse("2025-03-04T09:00:00Z");
  private static final String STARTED =
      """
      {"jobid": 5, "cluster": "alps", "username": "ada", "job_name": "fit", "partition": "gpu", "state": null,
       "het_job_id": 0, "het_job_offset": 0, "@start": "2025-03-04T09:00:00", "nodes": "n[1-2]"}""";

  @Test
  void aStartAndItsFinishAreOneRun() {
    var finished =
        STARTED.replace(
            "null",
            "\"NODE_FAIL\", \"@end\": \"2025-03-04T09:01:00\", \"failed_node\": \"N2.hpc\"");

    assertThat(Jobcomp.read(STARTED, "eiger"))
        .contains(
            new Job(
                "alps", "5", "5", "fit", "ada", null, "gpu", "RUNNING", START, null, "n[1-2]", null,
                "slurm"));
    assertThat(Jobcomp.read(finished, "eiger"))
        .contains(
            new Job(
                "alps",
                "5",
                "5",
                "fit",
                "ada",
                null,
                "gpu",
                "NODE_FAIL",
                START,
                START.plusSeconds(60),
                "n[1-2]",
                "n2",
                "slurm"));
  }

  @Test
  void theConfiguredClusterStandsIfItIsTheDefaultOrTheRecordHasNone() {
    assertThat(Jobcomp.read(STARTED, "default").map(Job::cluster)).contains("default");
    assertThat(Jobcomp.read(STARTED.replace("\"alps\"", "null"), "eiger").map(Job::cluster))
        .contains("eiger");
  }

  @Test
  void aJobThatNeverHeldANodeIsNoRun() {
    assertThat(Jobcomp.read(STARTED.replace("\"n[1-2]\"", "null"), "default")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                 | this is not a jobcomp/kafka record: it has no 'jobid'
          null                                               | this is not a jobcomp/kafka record: it has no 'jobid'
          {"jobid": 5}                                       | this is not a jobcomp/kafka record: it has no 'nodes'
          {"jobid": 5                                        | the JSON is not valid: Unexpected end-of-input
          {"jobid": -5, "nodes": "n1", "@start": 1741078800} | '-5' is not a job id
          {"jobid": 5, "nodes": "n 1", "@start": 1741078800} | job 5: 'n 1' is not a host name
          {"jobid": 5, "nodes": "n1", "@start": "noon"}      | job 5: the start 'noon' is not an ISO 8601 or epoch time from 2000 to 2099
          """)
  void saysWhyARecordIsUndecodable(String json, String reason) {
    assertThatThrownBy(() -> Jobcomp.read(json, "default"))
        .isInstanceOf(Undecodable.class)
        .hasMessage(reason);
  }
}
