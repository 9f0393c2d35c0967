package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.testbed.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Simulated dumps of four ranks on two nodes, in the groups 0 (all), 1 (0 and 1) and 2 (1 to 3).
 */
class FlightRecorderTest {
  @TempDir Path folder;

  private static String entry(String group, int seq, String call, String state) {
    return """
        {"collective_seq_id": %d, "input_sizes": [[4, 8]], "is_p2p": false, "p2p_seq_id": 0,
         "process_group": ["%s", "undefined"], "profiling_name": "nccl:%s", "state": "%s",
         "time_created_ns": 1762160400000000000, "timeout_ms": 600000}"""
        .formatted(seq, group, call, state);
  }

  private static String done(String group, int seq) {
    return entry(group, seq, "all_reduce", "completed");
  }

  private static String waits(String group, int seq) {
    return done(group, seq - 1) + "," + entry(group, seq, "all_reduce", "scheduled");
  }

  /** A rank with no entries wrote no dump. */
  private JsonNode verdict(IntFunction<String> entries) throws Exception {
    var log = new StringBuilder();
    var words = new ArrayList<Object>(List.of("analyze", "--format", "json"));
    for (int rank = 0; rank < 4; rank++) {
      log.append(
          "g%d:8:9 [0] NCCL INFO comm 0x10 rank %d nranks 4 cudaDev 0 busId 7 - Init COMPLETE\n"
              .formatted(1 + rank / 2, rank));
      String dump =
          """
          {"entries": [%s], "pg_config": {"0": {"ranks": "[0, 1, 2, 3]"}, "1": {"ranks": "[0, 1]"},
           "2": {"ranks": "[1, 2, 3]"}}, "version": "2.4"}"""
              .formatted(entries.apply(rank));
      if (!entries.apply(rank).isEmpty()) {
        words.add(Files.writeString(folder.resolve("trace_" + rank + ".json"), dump));
      }
    }
    words.add(Files.writeString(folder.resolve("slurm-70.out"), log));
    JsonNode incidents = Cli.run(words.toArray()).succeeded().json().path("incidents");
    assertThat(incidents).hasSize(1);
    assertThat(incidents.at("/0/jobs/0").asText()).isEqualTo("70");
    return incidents.at("/0/verdict");
  }

  @Test
  void theChainOfWaitsLeadsToTheRankThatHasNone() throws Exception {
    var verdict = verdict(r -> r == 0 ? waits("1", 9) : r == 3 ? done("2", 39) : waits("2", 40));
    assertThat(verdict.path("summary").asText()).contains("40", "Rank 3 on g2 never entered it");
  }

  @Test
  void aFirstRankThatIsWrongDoesNotMakeCulpritsOfTheRest() throws Exception {
    var verdict = verdict(r -> r == 0 ? entry("0", 7, "broadcast", "started") : waits("0", 7));
    assertThat(verdict.path("summary").asText()).contains("Rank 0 on g1 entered BROADCAST");
  }

  @Test
  void aRankWithoutADumpIsSilent() throws Exception {
    assertThat(verdict(r -> r == 2 ? "" : waits("0", 7)).path("summary").asText())
        .contains("Rank 2 on g2 reported no timeout");
  }

  @Test
  void aPickleIsRefusedWithAdvice() throws Exception {
    var pickle = Files.write(folder.resolve("nccl_trace_rank_0"), new byte[] {-128, 2, '}', '.'});
    var refusal = Cli.run("analyze", pickle);
    assertThat(refusal.exit()).isNotZero();
    assertThat(refusal.err()).contains(pickle + ": this is a Python pickle", "JSON");
  }

  @Test
  void aDumpThatIsCutShortIsRefusedWithItsLine() throws Exception {
    var cut = Files.writeString(folder.resolve("trace_0.json"), "{\"entries\": [" + done("0", 1));
    assertThat(Cli.run("analyze", cut).err()).contains(cut + ":3: the flight recorder's JSON");
  }
}
