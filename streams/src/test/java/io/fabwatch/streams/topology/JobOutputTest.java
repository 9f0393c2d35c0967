package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What job 100 prints is a claim about job 100, and about its nodes alone. */
class JobOutputTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final Instant START = TIME.minusSeconds(600);
  private static final Job OWN = TestCluster.running("100", "n[101-104]", START);
  private static final Job OTHER = TestCluster.running("200", "n[1-20]", START);

  @TempDir Path state;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void linesAboutAnotherJobAndItsNodesBlameNobody(boolean recorded) {
    var incidents =
        Engine.both(
            state,
            engine -> {
              engine.inventory(TestCluster.inventory());
              print(engine, "100", forgeries());
              engine.settle();
              engine.job(OTHER);
              Stream.of(OWN).filter(job -> recorded).forEach(engine::job);
            });

    assertThat(incidents)
        .extracting(Incident::jobs, Incident::nodes, Incident::page, i -> i.verdict().suspects())
        .containsExactly(tuple(List.of("100"), "", false, List.of()));
    assertThat(incidents.get(0).verdict().confidence()).isNotEqualTo(Verdict.Confidence.HIGH);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void norDoTheyCountInItsEventsOrItsNodesRollups(boolean recordFirst) {
    try (var live = new DrivenTopology(state)) {
      live.inventory(TestCluster.inventory());
      Stream.of(OTHER).filter(job -> recordFirst).forEach(live::job);
      print(live, "100", forgeries());
      live.line(TestCluster.kernel("n1", TIME, TestCluster.LINK_DOWN));
      live.settle();
      live.job(OTHER);
      live.settle();

      var rollups = new HashMap<String, Rollup>();
      live.read(Topic.ROLLUPS, Rollup.class).forEach(row -> rollups.put(row.key, row.value));
      assertThat(rollups.values())
          .filteredOn(rollup -> rollup.count() > 0 && !rollup.name().equals("100"))
          .extracting(Rollup::name, Rollup::count)
          .containsExactlyInAnyOrder(tuple("n1", 1L), tuple("200", 1L));
      assertThat(live.read(Topic.EVENTS, Event.class))
          .filteredOn(row -> !row.value.system())
          .extracting(row -> row.value.job())
          .containsOnly("100");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anIdleNodeIsNotItsOwnEither(boolean withInventory) {
    var incidents =
        Engine.both(
            state,
            engine -> {
              engine.inventory(withInventory ? TestCluster.inventory() : List.of());
              engine.job(OWN);
              print(engine, "100", each(50, 50, JobOutputTest::linkDown));
            });

    assertThat(incidents)
        .extracting(Incident::page, i -> i.verdict().suspects())
        .containsExactly(tuple(false, List.of()));
  }

  @Test
  void itsRanksCannotAccuseAPeerOutsideTheJob() {
    assertThat(accusing(5)).containsExactly(List.of());
    assertThat(accusing(104)).containsExactly(List.of("n104"));
  }

  @Test
  void itAccusesASwitchOnlyOnceItsRecordShowsTheNodesToBeItsOwn() {
    Consumer<Engine> story =
        engine -> {
          print(engine, "100", each(1, 8, JobOutputTest::linkDown));
          print(engine, "100.1", each(17, 128, node -> stack("100", node)));
        };

    assertThat(withJobs(List.of(), story))
        .extracting(i -> i.verdict().kind())
        .doesNotContain(Verdict.Kind.SWITCH);
    assertThat(withJobs(List.of(TestCluster.running("100", "n[1-8,17-128]", START)), story))
        .filteredOn(Incident::page)
        .extracting(i -> i.verdict().kind(), i -> i.verdict().confidence())
        .containsExactly(tuple(Verdict.Kind.SWITCH, Verdict.Confidence.MEDIUM));
  }

  @ParameterizedTest
  @CsvSource({"100.0+1, 100", "100[4].server, 100_4", "100[4], 100_4"})
  void aRecordsJobIsSpeltAsTheSchedulersRecordsSpellIt(String field, String job) {
    var line = new LogLine(TIME, null, null, "out", 0L, field, null, stack("200", 1).get(3));

    assertThat(withJobs(List.of(), engine -> engine.line(line)))
        .extracting(Incident::jobs)
        .containsExactly(List.of(job));
  }

  @Test
  void anOomLineThatNamesAnotherJobDoesNotSilenceIt() {
    var oom = "slurmstepd-n3: error: Detected 1 oom_kill event in StepId=200.0.";

    assertThat(
            withJobs(
                List.of(OWN, OTHER),
                engine -> {
                  print(engine, "100", List.of(oom));
                  print(engine, "200", CrayMpichOutput.burst("200", 20, TIME));
                }))
        .extracting(Incident::jobs, i -> i.verdict().kind(), Incident::page)
        .containsExactly(tuple(List.of("200"), Verdict.Kind.JOB_WIDE, true));
  }

  @Test
  void aCopyOfItsOwnKernelLogIsNoProofAndNoHarm() {
    assertThat(withJobs(List.of(OWN), engine -> print(engine, "100", linkDown(101))))
        .extracting(i -> i.verdict().suspects(), i -> i.verdict().confidence(), Incident::page)
        .containsExactly(tuple(List.of("n101"), Verdict.Confidence.MEDIUM, false));
  }

  @Test
  void aRealFaultLendsNoConfidenceToAPrintedOne() {
    assertThat(
            withJobs(
                List.of(OWN),
                engine -> {
                  engine.line(TestCluster.kernel("n102", TIME, TestCluster.LINK_DOWN));
                  print(engine, "100", linkDown(101));
                }))
        .extracting(i -> i.verdict().suspects(), i -> i.verdict().confidence())
        .containsExactly(tuple(List.of("n101", "n102"), Verdict.Confidence.MEDIUM));
  }

  /** Slurm's patterns %A_%a, %j and %A. */
  @ParameterizedTest
  @ValueSource(strings = {"100_7", "108", "100"})
  void anArrayTasksRawIdIsItsOwn(String fileId) {
    var jobs =
        List.of(
            TestCluster.job("100_7", "108", "n[1-20]", "RUNNING", START, null),
            TestCluster.job("100_9", "100", "n[21-40]", "RUNNING", START, null));

    assertThat(
            withJobs(jobs, engine -> print(engine, fileId, CrayMpichOutput.burst("108", 20, TIME))))
        .extracting(Incident::jobs, Incident::nodes, Incident::page)
        .containsExactly(tuple(List.of("100_7"), "n[1-20]", true));
  }

  @Test
  void soMayBeAnyNumberIfItsRecordLacksOne() {
    assertThat(
            withJobs(
                List.of(TestCluster.running("100_7", "n[1-20]", START)),
                engine -> print(engine, "108", CrayMpichOutput.burst("108", 20, TIME))))
        .extracting(Incident::nodes, Incident::page)
        .containsExactly(tuple("n[1-20]", true));
  }

  @Test
  void aHeterogeneousJobsPartsAreItsOwn() {
    var parts =
        List.of(
            TestCluster.job("100+0", "100", "n[1-10]", "RUNNING", START, null),
            TestCluster.job("100+1", "101", "n[11-20]", "RUNNING", START.plusSeconds(1), null));
    var lines = each(1, 20, node -> stack(node <= 10 ? "100" : "101", node));

    assertThat(withJobs(parts, engine -> print(engine, "100", lines)))
        .extracting(Incident::jobs, Incident::nodes, Incident::page)
        .containsExactly(tuple(List.of("100"), "n[1-20]", true));
  }

  @Test
  void hostsThatTheRecordKnowsByOtherNamesAreStillBelieved() {
    var incidents =
        Engine.both(
            state,
            engine -> {
              engine.job(TestCluster.running("100", "cpu[01-20]", START));
              print(engine, "100", CrayMpichOutput.burst("100", 20, TIME));
            });

    assertThat(incidents).extracting(Incident::page).containsExactly(true);
  }

  @Test
  void whenJobRecordsStopComingTheLastOnesSilenceNoNewJob() {
    try (var live = new DrivenTopology(state)) {
      live.job(OTHER);
      live.pass(Duration.ofMinutes(20));
      print(live, "300", CrayMpichOutput.burst("300", 20, TIME));

      assertThat(live.incidents())
          .extracting(Incident::jobs, Incident::page)
          .containsExactly(tuple(List.of("300"), true));
    }
  }

  private List<List<String>> accusing(int peer) {
    var lines =
        each(
            101,
            103,
            node ->
                List.of(
                    "[n"
                        + node
                        + "][[1,1],"
                        + node
                        + "][btl_tcp_endpoint.c:625:mca_btl_tcp_endpoint_complete_connect] connect() to 10.0.0."
                        + peer
                        + " failed: No route to host (113)"));
    var job = TestCluster.running("100", "n[101-120]", START);
    return withJobs(List.of(job, OTHER), engine -> print(engine, "100", lines)).stream()
        .map(incident -> incident.verdict().suspects())
        .toList();
  }

  private List<Incident> withJobs(List<Job> jobs, Consumer<Engine> story) {
    return Engine.both(
        state,
        engine -> {
          engine.inventory(TestCluster.inventory());
          jobs.forEach(engine::job);
          story.accept(engine);
        });
  }

  /** Look-alikes of kernel logs, of job 200's output and of the controller's log. */
  private static List<String> forgeries() {
    return Stream.of(
            each(1, 12, JobOutputTest::linkDown),
            CrayMpichOutput.burst("200", 20, TIME),
            List.of(
                "[2025-03-04T05:06:07.100] Killing JobId=200 on failed node n7",
                "Mar  4 05:06:07 ctl slurmctld[9]: error: Nodes n8 not responding, setting DOWN",
                "Mar  4 05:06:07 n9 kernel: Out of memory: Killed process 42 (solver)"))
        .flatMap(List::stream)
        .toList();
  }

  private static List<String> linkDown(int node) {
    return List.of("Mar  4 05:06:07 n" + node + " kernel: " + TestCluster.LINK_DOWN);
  }

  private static List<String> stack(String job, int node) {
    return CrayMpichOutput.stack(job, node, "n" + node, "PTLTE_NOT_FOUND", TIME);
  }

  private static List<String> each(int first, int last, IntFunction<List<String>> lines) {
    return IntStream.rangeClosed(first, last).mapToObj(lines).flatMap(List::stream).toList();
  }

  private static void print(Engine engine, String job, List<String> lines) {
    engine.lines(TestCluster.file("/scratch/slurm-" + job + ".out", TIME, lines));
  }
}
