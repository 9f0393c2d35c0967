package io.fabwatch.ingest.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.jobs.JobFiles;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A job's output in, and its one answer out. */
class EndingsTest {
  private static final ParseSettings SETTINGS =
      ParseSettings.defaults(Catalogue.builtIn()).withErrorText();
  private static final Instant COPIED = Instant.parse("2025-06-01T00:00:00Z");
  private static final String EXIT = "srun: error: n2: task 3: Exited with exit code 1";
  private static final String CANCELLED =
      "slurmstepd: error: *** JOB 41 ON n1 CANCELLED AT 2025-03-04T05:06:07";
  private static final String PEER_CLOSED =
      "[rank0]: RuntimeError: [gloo/transport/tcp/pair.cc:553] Connection closed by peer [10.0.0.2]:4000";

  private static final String STORE_TIMEOUT =
      "torch.distributed.DistBackendError: store->get('0') got error: Socket Timeout";

  private final Map<String, String> files = new LinkedHashMap<>();
  private String records = "";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "KeyError: 'lr'                                                  | KeyError",
        "solver: grid.c:41: split: Assertion `n > 0' failed.             | a failed assertion",
        "what():  no such mesh                                           | a C++ exception",
        "Fortran runtime error: End of file                              | a Fortran runtime error",
        "ERROR: LoadError: DomainError with -1.0                         | an unhandled error",
        "ERROR: Lost atoms: original 9 current 8 (src/thermo.cpp:481)    | a fatal error",
        "FATAL:   could not open image /sif/a.sif                        | a container error",
        "./a: error while loading shared libraries: libz.so.1: not found | a missing-library error"
      })
  void theLineThatSaysWhyLeadsTheCause(String line, String kind) {
    file("run.out", line, EXIT);

    assertThat(ending().summary()).isEqualTo("Rank 3 of the job failed on n2 with " + kind + ".");
    assertThat(ending().suspects()).containsExactly("n2");
    assertThat(causes(ending().evidence())).containsExactly(line, EXIT);
  }

  @Test
  void aRankThatWaitedAtTheRendezvousIsNoSuspect() {
    file("run.out", "[rank3]: " + STORE_TIMEOUT, EXIT);

    assertThat(ending().summary())
        .isEqualTo(
            "The job timed out waiting for other ranks at a rendezvous."
                + " The log does not show what kept them.");
    assertThat(ending().suspects()).isEmpty();
    assertThat(causes(ending().evidence())).containsExactly(STORE_TIMEOUT);
  }

  @Test
  void aRankThatExitedBeforeTheRendezvousTimedOutIsTheSuspect() {
    file("run.out", EXIT, "[rank0]: " + STORE_TIMEOUT);

    assertThat(ending().suspects()).containsExactly("n2");
  }

  @Test
  void aCancelledJobMentionsTheRendezvousRatherThanTheExitAfterIt() {
    file("run.out", "[rank3]: " + STORE_TIMEOUT, EXIT, CANCELLED + " ***");

    assertThat(ending().summary())
        .isEqualTo(
            "Job 41 was cancelled. Earlier, it timed out waiting for other ranks at a rendezvous.");
  }

  @Test
  void aFullDiskOutranksTheErrorThatItCaused() {
    file("run.out", "Error writing the restart file", "write: Disk quota exceeded", EXIT);

    assertThat(ending().summary())
        .isEqualTo("Rank 3 of the job exited with an error on n2 after a disk-space error.");
  }

  @Test
  void aLaunchThatFailsAfterACrashDoesNotExplainIt() {
    file(
        "run.out",
        "srun: error: n2: task 3: Bus error",
        "slurmstepd: error: execve(): solver: Exec format error");

    assertThat(ending().summary()).isEqualTo("Rank 3 of the job crashed on n2.");
  }

  @Test
  void anAdapterThatOpenMpiDidWithoutDoesNotExplainAnAbort() {
    file(
        "run.out",
        "[n1][[41,1],0][btl_openib_component.c:90:init_one_device] error obtaining device"
            + " attributes for mlx5_1 errno says No such device",
        "Cannot open mesh.h5",
        "MPI_ABORT was invoked on rank 0 in communicator MPI_COMM_WORLD");

    assertThat(ending().summary()).endsWith("after an error.").contains("called MPI_Abort");
    assertThat(causes(ending().evidence())).startsWith("Cannot open mesh.h5");
  }

  @Test
  void aChainShowsEachExceptionAndNeitherTheIgnoredNorTheLaunchers() {
    file(
        "run.out",
        "[rank3]: Exception ignored in: <function Pool.__del__ at 0x7f00>",
        "[rank3]: TypeError: closed",
        "[rank3]: KeyError: 'lr'",
        "[rank3]: During handling of the above exception, another exception occurred:",
        "[rank3]: ValueError: no rate",
        "[rank5]: IndexError: later",
        "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:",
        EXIT);

    assertThat(causes(ending().evidence()))
        .containsExactly("KeyError: 'lr'", "ValueError: no rate");
    assertThat(ending().summary()).isEqualTo("Rank 3 of the job failed on n2 with KeyError.");
  }

  @Test
  void anExceptionExplainsItsSurvivorsErrors() {
    file("run.out", "[rank3]: OSError: [Errno 5] Input/output error", PEER_CLOSED, EXIT);

    assertThat(verdict().kind()).isEqualTo(Verdict.Kind.RANK_DIED);
    assertThat(verdict().suspects()).containsExactly("n2");
    assertThat(causes(verdict().evidence()))
        .containsExactly("OSError: [Errno 5] Input/output error");
  }

  @Test
  void aRankThatLaterReportsAFabricErrorSurvivedItsException() {
    file("run.out", "[rank0]: KeyError: 'lr'", PEER_CLOSED);

    assertThat(verdict().kind()).isNotEqualTo(Verdict.Kind.RANK_DIED);
  }

  @ParameterizedTest
  @CsvSource({"' DUE TO TIME LIMIT', reached its time limit", "'', was cancelled"})
  void aJobThatHadToBeStoppedRanOnPastItsError(String due, String fate) {
    file("run.out", "KeyError: 'lr'", EXIT, CANCELLED + due + " ***");

    assertThat(ending().summary()).startsWith("Job 41 " + fate + ". Earlier, it printed KeyError");
    assertThat(ending().suspects()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "COMPLETED, 'Job 412 printed KeyError, but the scheduler recorded it as completed.'",
    "FAILED, A rank of job 412 failed with KeyError."
  })
  void theRecordNamesTheJobAndSaysWhetherItsErrorEndedIt(String state, String summary) {
    file("train-412.out", "KeyError: 'lr'");
    records =
        "JobID|State|Start|End|NodeList\n412|"
            + state
            + "|2025-03-04T05:00:00|2025-03-04T06:00:00|n[1-2]";

    assertThat(ending().summary()).isEqualTo(summary);
    assertThat(ending().job()).isEqualTo("412");
  }

  @Test
  void anErrorAloneIsAnAnswerThatClaimsNoEnd() {
    file("run-2.out", "job.sh: line 4: solvr: command not found");

    assertThat(ending().summary())
        .isEqualTo("The job printed a shell error. The log does not show how it ended.");
    assertThat(ending().job()).isNull();
  }

  @Test
  void outputAndErrorsAreOneJobThoughOnlyOneNamesIt() {
    file("run.out", "Assertion failed: ranks must match the grid");
    file(
        "run.err.gz",
        "MPI_ABORT was invoked on rank 8 in communicator MPI_COMM_WORLD",
        "slurmstepd: error: *** STEP 41.0 ON n1 CANCELLED AT 2025-03-04T05:06:07 ***");

    assertThat(ending().summary())
        .isEqualTo("Rank 8 of job 41 called MPI_Abort after a failed assertion.");
  }

  @Test
  void aFileWithNoTimesJoinsTheIncidentInItsSibling() {
    file("run.out", "[rank3]: OSError: [Errno 5] Input/output error");
    file("run.err", "2025-03-04T05:06:07Z " + PEER_CLOSED);

    assertThat(verdict().kind()).isEqualTo(Verdict.Kind.RANK_DIED);
  }

  @ParameterizedTest
  @CsvSource({
    "exec severity=0 rank 7 exited and exit-timeout=30s has expired, 139, A rank of the job crashed.",
    "exec severity=0 rank 7 exited and exit-timeout=30s has expired, 143, Rank 7 of the job exited with an error.",
    "cancel severity=0 interrupted by ctrl-C, 137, The job was cancelled.",
    "timeout severity=0 resource allocation expired, 142, The job reached its time limit."
  })
  void onlyFluxsCancelExceptionIsACancellation(String exception, int status, String summary) {
    file(
        "run.out",
        "31.000s: job.exception type=" + exception,
        "flux-job: task(s) exited with exit code " + status);

    assertThat(ending().summary()).isEqualTo(summary);
  }

  @ParameterizedTest
  @CsvSource({"flux-ƒ2111111.out", "flux-f2111111.err"})
  void fluxsRecordJoinsTheOutputThatSpellsItsIdInBase58(String name) {
    file(name, "KeyError: 'lr'");
    records =
        "{\"jobs\": [{\"id\": 38068692544, \"t_submit\": 1741064000.5, \"t_run\": 1741064100.5,"
            + " \"t_cleanup\": 1741064767.25, \"nodelist\": \"n[1-2]\", \"result\": \"CANCELED\"}]}";

    assertThat(ending().summary()).startsWith("Job 38068692544 was cancelled.");
  }

  private void file(String name, String... lines) {
    files.put(name, String.join("\n", lines));
  }

  private Ending ending() {
    var result = analyze();
    assertThat(result.incidents()).isEmpty();
    assertThat(result.endings()).hasSize(1);
    return result.endings().get(0);
  }

  private Verdict verdict() {
    var result = analyze();
    assertThat(result.endings()).isEmpty();
    assertThat(result.incidents()).hasSize(1);
    return result.incidents().get(0).verdict();
  }

  private Analysis.Result analyze() {
    var analysis =
        new Analysis(
            new IncidentAnalyzer(CorrelationPolicy.DEFAULT, SETTINGS.catalogue()),
            new Inventories(List.of()),
            records.isEmpty()
                ? List.of()
                : JobFiles.read("jobs", records, SETTINGS.cluster(), SETTINGS.times()));
    files.forEach(
        (name, text) ->
            LocalParser.eventsOf(SETTINGS, name, text, COPIED).forEach(analysis::observe));
    return analysis.finish();
  }

  private static List<String> causes(List<Verdict.Evidence> evidence) {
    return evidence.stream()
        .filter(line -> line.role().equals(Verdict.Role.CAUSE))
        .map(Verdict.Evidence::message)
        .toList();
  }
}
