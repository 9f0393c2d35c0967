package io.fabwatch.backfill.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.jobs.JobFiles;
import io.fabwatch.ingest.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SacctSplitterTest {
  private static final String TIMES = "|2025-01-01T00:00:00|2025-01-01T01:00:00|n1";

  @TempDir Path folder;

  @Test
  void piecesHoldTheSameJobsAsTheWhole() throws IOException {
    for (String last : List.of("a", "b")) {
      var rows =
          List.of(
              "a|1" + TIMES,
              "a|1.batch" + TIMES,
              "a|2" + TIMES,
              "a|3" + TIMES,
              last + "|4" + TIMES);
      assertThat(read(rows, 2)).isEqualTo(read(rows, 100)).hasSize(4);
    }
  }

  @Test
  void anErrorNamesItsLineInTheFile() {
    var rows = List.of("a|1" + TIMES, "a|2" + TIMES, "a|3" + TIMES, "a|4|never|never|n1");

    assertThatThrownBy(() -> read(rows, 2)).hasMessageStartingWith("sacct:5:");
  }

  private List<Job> read(List<String> rows, int linesPerPiece) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("sacct"),
            "Cluster|JobID|Start|End|NodeList\n" + String.join("\n", rows));
    var jobs = new ArrayList<Job>();
    SacctSplitter.split(
        file.toString(),
        linesPerPiece,
        piece -> jobs.addAll(JobFiles.read("sacct", piece, "default", new Times(ZoneOffset.UTC))));
    return jobs;
  }
}
