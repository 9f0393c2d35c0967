package io.fabwatch.ingest.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a message's surroundings do to its event. */
class FramingTest {
  private static final ParseSettings SETTINGS = ParseSettings.defaults(Catalogue.builtIn());
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final Instant WRITTEN = Instant.parse("2025-06-01T00:00:00Z");
  private static final List<String> A =
      CrayMpichOutput.stack("7", 1, "n1", "PTLTE_NOT_FOUND", TIME);
  private static final List<String> B = CrayMpichOutput.stack("7", 2, "n2", "UNDELIVERABLE", TIME);
  private static final String OOM = "srun: error: n9: task 9: Out Of Memory";

  @Test
  void aStackIsOneEventThatSpansItsLines() {
    assertThat(parse("log", "step 1", A.get(0), A.get(1), OOM, A.get(2), A.get(3)))
        .extracting(Event::line, Event::lastLine, Event::host, Event::rank, Event::code)
        .containsExactly(tuple(2L, 6L, "n1", 1, "PTLTE_NOT_FOUND"), tuple(4L, 4L, "n9", 9, null));
  }

  @Test
  void unlabelledStacksInterleavedLineByLinePairInOrder() {
    assertThat(parse("log", A.get(0), B.get(0), A.get(1), B.get(1), A.get(3), B.get(3)))
        .extracting(Event::host, Event::code)
        .containsExactly(tuple("n1", "PTLTE_NOT_FOUND"), tuple("n2", "UNDELIVERABLE"));
  }

  @Test
  void aStackThatWasCutShortDoesNotTakeTheNextOnesCause() {
    assertThat(parse("log", A.get(0), A.get(1), B.get(0), B.get(1), B.get(3)))
        .extracting(Event::host, Event::eventClass)
        .containsExactly(tuple("n1", EventClass.PROCESS), tuple("n2", EventClass.TRANSPORT));
  }

  @Test
  void aCauseWithoutItsHeaderStillCounts() {
    assertThat(parse("slurm-7.out", A.get(3)))
        .extracting(Event::code, Event::host, Event::job)
        .containsExactly(tuple("PTLTE_NOT_FOUND", null, "7"));
  }

  @Test
  void craysRepeatCountsOnceButAloneItCounts() {
    var repeat =
        "aborting job:\nFatal error in PMPI_Waitall: Other MPI error, error stack:\n"
            + A.get(1)
            + "\n"
            + A.get(3);

    assertThat(parse("log", String.join("\n", A), repeat, String.join("\n", B)))
        .extracting(Event::host)
        .containsExactly("n1", "n2");
    assertThat(parse("log", repeat)).extracting(Event::code).containsExactly("PTLTE_NOT_FOUND");
  }

  @Test
  void palsMayLabelOnlyTheFirstLine() {
    assertThat(parse("log", "n1.hsn.site.org 1: " + A.get(0), A.get(1), A.get(3)))
        .extracting(Event::host, Event::code)
        .containsExactly(tuple("n1", "PTLTE_NOT_FOUND"));
  }

  @Test
  void aLabelIsARankUntilALineContradictsIt() {
    assertThat(parse("log", "55: " + A.get(3))).extracting(Event::rank).containsExactly(55);
    assertThat(parse("log", "55: " + A.get(0), "55: " + A.get(3), "55: " + B.get(3)))
        .extracting(Event::rank)
        .containsExactly(1, null);
  }

  @Test
  void twoMessagesOnOneLineAreTwo() {
    assertThat(parse("log", A.get(0), A.get(3) + B.get(0), B.get(3)))
        .extracting(Event::host, Event::code)
        .containsExactly(tuple("n1", "PTLTE_NOT_FOUND"), tuple("n2", "UNDELIVERABLE"));
  }

  @Test
  void timelessLinesTakeANeighboursTimeAndJoinItsJob() {
    var later = CrayMpichOutput.stack("7", 2, "n2", "CANCELED", TIME.plusSeconds(90));

    assertThat(parse("log", OOM, String.join("\n", A), String.join("\n", later), OOM))
        .extracting(Event::time, Event::timeSource, event -> event.subject().name(), Event::job)
        .containsExactly(
            tuple(TIME, TimeSource.NEIGHBOUR, "7", null),
            tuple(TIME, TimeSource.LINE, "7", "7"),
            tuple(TIME.plusSeconds(90), TimeSource.LINE, "7", "7"),
            tuple(TIME.plusSeconds(90), TimeSource.NEIGHBOUR, "7", null));
    assertThat(parse("log", OOM))
        .extracting(Event::time, Event::timeSource)
        .containsExactly(tuple(WRITTEN, TimeSource.ARRIVAL));
  }

  @ParameterizedTest
  @CsvSource({
    "/a/slurm-12.out, 12,",
    "slurm-12_3.out.gz, 12_3,",
    "slurm-12.4.err, 12, 4",
    "solver.o345, 345,",
    "slurm-12/notes.txt,,"
  })
  void theFileNameGivesTheJob(String file, String job, String step) {
    assertThat(parse(file, A.get(3)))
        .extracting(Event::job, Event::step)
        .containsExactly(tuple(job, step));
  }

  @Test
  void aPerRankFileGivesHostAndRank() {
    assertThat(parse("slurm-12.0-cn-07-3.out", A.get(3)))
        .extracting(Event::host, Event::rank)
        .containsExactly(tuple("cn-07", 3));
  }

  @Test
  void anArrayTasksLinesStayTogetherWhateverIdTheyPrint() {
    assertThat(parse("slurm-5_2.out", String.join("\n", A), OOM))
        .extracting(Event::job, event -> event.details().get(Event.NAMED_JOB))
        .containsExactly(tuple("5_2", "7"), tuple("5_2", null));
  }

  @Test
  void aSyslogHostIsTheReporterOnlyInASystemLog() {
    assertThat(
            parse(
                "log",
                "Mar  4 05:06:07 n5 kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN"))
        .extracting(Event::host, Event::time)
        .containsExactly(tuple("n5", TIME));
    assertThat(parse("log", "2025-03-04T05:06:07+00:00 n5 slurm " + A.get(3)))
        .extracting(Event::host)
        .containsOnlyNulls()
        .hasSize(1);
  }

  @Test
  void textPastedFromAWebPageOrAParallelShellIsRead() {
    assertThat(
            parse(
                "log",
                "[1,4]&lt;stderr&gt;:" + A.get(3),
                "10.0.0.1: [1,5]:" + A.get(3),
                "worker-1  | 6: " + A.get(3)))
        .extracting(Event::rank)
        .containsExactly(4, 5, 6);
  }

  @Test
  void aLongLineIsCutAndMarked() {
    var message = parse("log", A.get(3) + "x".repeat(100_000)).get(0).message();

    assertThat(message).endsWith(" [cut]").hasSize(Texts.LINE_LIMIT + " [cut]".length());
  }

  private static List<Event> parse(String file, String... lines) {
    return LocalParser.eventsOf(SETTINGS, file, String.join("\n", lines), WRITTEN);
  }
}
