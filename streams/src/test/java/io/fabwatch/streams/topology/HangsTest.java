package io.fabwatch.streams.topology;

import static io.fabwatch.streams.topology.HungJob.caught;
import static io.fabwatch.streams.topology.HungJob.dump;
import static io.fabwatch.streams.topology.HungJob.exit;
import static io.fabwatch.streams.topology.HungJob.init;
import static io.fabwatch.streams.topology.HungJob.timeout;
import static io.fabwatch.streams.topology.HungJob.waitsIn;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulated hangs, from their text to the verdict. */
class HangsTest {
  private static final String LINK_DOWN = "mlx5_core 0000:3b:00.0 ib0: Link down";
  private static final String OLD = "[E ProcessGroupNCCL.cpp:821] [Rank %d] ";
  private static final String GLOO =
      "[rank%d]: RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 60000ms"
          + " for recv operation to complete";
  private static final String CLOSED =
      "[rank%d]: RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.1]:9";
  private static final String STUCK =
      "[rank%d]:[F ProcessGroupNCCL.cpp:1316] [PG 0 Rank %<d] ProcessGroupNCCL's watchdog got stuck for"
          + " 480 seconds without making progress in monitoring enqueued collectives.";

  private static HungJob job() {
    return new HungJob(4, 4).placed();
  }

  private static void assertHang(HungJob job, String says, String... suspects) {
    Verdict verdict = job.verdict();
    assertThat(verdict.summary()).contains(says);
    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.HANG);
    assertThat(verdict.suspects()).as(verdict.summary()).containsExactly(suspects);
    assertThat(job.incidents().get(0).page()).isFalse();
  }

  @Test
  void aHealthyJobsPlacementsAreNoIncident() {
    assertThat(job().incidents()).isEmpty();
  }

  @Test
  void theRankWhoseCountersLagIsNamedAndNotTheOneThatSignalled() {
    var job = job().each(r -> r < 3 ? waitsIn("0", r, r, 50) : dump(r, 50, 49), 9, 14);
    assertHang(job.print(dump(9, 49, 49)), "Rank 9 on g3 never entered it", "g3");
  }

  @Test
  void aSilentRankOrNodeIsNamed() {
    assertHang(job().each(r -> timeout(r, 50), 15), "Rank 15 on g4 reported no timeout", "g4");
    assertHang(job().each(r -> timeout(r, 50), 4, 5, 6, 7), "Ranks 4, 5, 6, 7 on g2", "g2");
  }

  @Test
  void manySilentRanksAreALostLog() {
    assertHang(job().each(r -> timeout(r, 50), 1, 6, 11, 12), "wait of 12 ranks of 16");
    assertHang(job().print(timeout(6, 50)), "too partial");
    assertHang(job().print(dump(6, 49, 49)), "too partial");
  }

  @Test
  void ranksThatTheWatchdogAbortedWaitedEvenIfTheirLinesAreLost() {
    var job = job().each(r -> timeout(r, 50), 1, 6, 11, 12);
    job.each(r -> exit(job.host(r), r, r % 4, -6), 11);
    assertHang(job, "Rank 11 on g3", "g3");
  }

  @Test
  void whenAllWaitedNoneIsNamedEvenIfOneGotFurther() {
    assertHang(job().each(r -> waitsIn("0", r, r, 50)), "All 16 ranks waited");
    assertHang(job().each(r -> waitsIn("0", r, r, r == 3 ? 51 : 50)), "All 16 ranks waited");
  }

  @Test
  void theMinorityOfAMismatchIsNamedEvenIfItIsRankZero() {
    assertHang(
        job().each(r -> timeout(r, r, 50, r == 0 ? "BROADCAST" : "ALLREDUCE", 8)),
        "Rank 0 on g1 entered BROADCAST",
        "g1");
    assertHang(
        job().each(r -> timeout(r, r, 50, "ALLREDUCE", r == 7 ? 9 : 8)), "of 9 elements", "g2");
    assertHang(
        job().each(r -> timeout(r, r, 50, r < 8 ? "BROADCAST" : "ALLREDUCE", 8)), "no majority");
  }

  @Test
  void callsThatMayDifferAreNoMismatch() {
    assertHang(job().each(r -> timeout(r, r, 50, "ALLTOALL_BASE", r == 7 ? 9 : 8)), "All 16");
    assertHang(job().each(r -> timeout(r, r, 50, r == 7 ? "SEND" : "RECV", 8)), "All 16");
  }

  /** Ranks 8 to 11 are one group, and the others wait for them in groups across the nodes. */
  @Test
  void theChainIsFollowedAcrossGroups() {
    var job =
        job()
            .each(
                r -> r / 4 == 2 ? waitsIn("7", r, r % 4, 900) : waitsIn("1" + r % 4, r, r / 4, 30),
                10);
    assertHang(job.print(dump(10, 5, 5)), "Rank 10 on g3 never entered it", "g3");
  }

  @Test
  void aDumpsCountersSayNothingOfAnotherGroup() {
    var job = job().each(r -> r % 4 == 1 ? waitsIn("5", r, r / 4, 900) : dump(r, 5, 5), 13);
    assertHang(job.print(dump(13, 5, 5)), "process group 5", "g4");
  }

  @Test
  void ranksThatLagInTheDefaultGroupMayBeWaitingInAnother() {
    var job = job().each(r -> r / 4 == 1 ? waitsIn("3", r, r % 4, 900) : waitsIn("0", r, r, 6));
    assertHang(job.each(r -> r / 4 == 1 ? dump(r, 5, 5) : ""), "All 4 ranks");
  }

  @Test
  void aRankThatWaitsInTheWrongGroupIsNamed() {
    assertHang(
        job().each(r -> r == 6 ? waitsIn("3", r, 2, 900) : waitsIn("0", r, r, 6)),
        "Rank 6 on g2 entered a collective of another group",
        "g2");
  }

  @Test
  void numbersWithinGroupsAreNotTakenForTheJobsRanks() {
    assertHang(
        job().each(r -> OLD.formatted(r % 8) + caught(50, "ALLREDUCE", 8), 13), "too partial");
    assertHang(job().each(r -> timeout(r, r % 4, 50 + r / 4, "ALLREDUCE", 8), 13), "Rank 13", "g4");
  }

  @Test
  void theRepeatOfAnOldWatchdogIsNoSecondGroup() {
    String repeat = "NCCL watchdog thread terminated with exception: [Rank %d] ";
    var job =
        job()
            .each(r -> OLD.formatted(r) + caught(50, "ALLREDUCE", 8), 5)
            .each(r -> OLD.formatted(r) + repeat.formatted(r) + caught(50, "ALLREDUCE", 8), 5)
            .each(
                r ->
                    "  what():  [Rank "
                        + r
                        + "] "
                        + repeat.formatted(r)
                        + caught(50, "ALLREDUCE", 8),
                5);
    assertHang(job, "Rank 5", "g2");
  }

  @Test
  void aWatchdogThatRepeatsItselfWithoutSayingSoIsNoSecondGroup() {
    var job =
        job()
            .each(r -> OLD.formatted(r) + caught(50, "ALLREDUCE", 8), 5)
            .each(r -> "  what():  [Rank " + r + "] " + caught(50, "ALLREDUCE", 8), 5);
    assertHang(job, "Rank 5", "g2");
  }

  @Test
  void aLaunchersLabelMayStandForANode() {
    var job = job().each(r -> r / 4 + ": " + OLD.formatted(r) + caught(50, "ALLREDUCE", 8), 2);
    assertHang(job.print("srun: error: g3: task 2: Exited with exit code 1"), "Rank 2 on g1", "g1");
  }

  @Test
  void aStuckWatchdogNamesItsProcessUnlessAllAreStuck() {
    var job = job().print(STUCK.formatted(12)).after(ofMinutes(7));
    assertHang(job.each(r -> timeout(r, 50), 12), "Rank 12 on g4 had a stuck watchdog", "g4");
    assertHang(job().each(STUCK::formatted), "too partial");
  }

  @Test
  void aWatchdogThatSticksWhileAbortingIsAVictims() {
    var job = job().each(r -> timeout(r, 50), 12).after(ofMinutes(8)).print(STUCK.formatted(2));
    assertHang(job, "Rank 12", "g4");
  }

  @Test
  void aDesyncReportIsEnoughAndCountsWithinItsGroup() {
    String report = "  [2] finished collective #49, but didn't join collective #50 (count from 1)";
    assertHang(job().print(timeout(7, 50)).print(report), "Rank 2 on g1 never entered", "g1");
    assertHang(
        job().print(waitsIn("4", 3, 0, 50)).print(waitsIn("4", 15, 3, 50)).print(report),
        "Rank 11",
        "g3");
  }

  @Test
  void glooWaitersThatLoseTheirConnectionAreVictimsToo() {
    var job = job().each(r -> (r < 3 ? GLOO : CLOSED).formatted(r), 9);
    assertHang(job, "Rank 9 on g3", "g3");
  }

  @Test
  void eachAttemptIsJudgedByItself() {
    var job =
        job().each(r -> timeout(r, 50), 5).each(r -> exit("g" + (r / 4 + 1), r, r % 4, -6), 5);
    job.print("failed (exitcode: -6) local_rank: 0 (pid: 500) of binary: python");
    job.after(ofMinutes(16)).each(r -> timeout(r, 3), 14);
    assertThat(job.incidents())
        .map(incident -> incident.verdict().kind() + " " + incident.verdict().suspects())
        .containsExactly("HANG [g4]", "HANG [g2]");
  }

  @Test
  void attemptsAreToldApartWithoutTimes() {
    var job = job().each(r -> timeout(r, 50), 5).print(exit("g1", 0, 0, -6));
    assertHang(job.each(r -> timeout(r, 3), 14), "Rank 5", "g2");
  }

  @Test
  void aDeathOneTimeoutEarlierIsTheCause() {
    var job = job().print("[rank6]: ValueError: empty shard").after(ofMinutes(15));
    Verdict verdict = job.each(r -> timeout(r, 50), 6).print(exit("g1", 0, 0, -6)).verdict();
    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.RANK_DIED);
    assertThat(verdict.suspects()).containsExactly("g2");
  }

  @Test
  void anErrorThatItsRankOutlivedIsNoDeath() {
    var job = job().print("[rank6]: ValueError: empty shard").print("KeyError: 'x'");
    assertHang(job.each(r -> timeout(r, 50)), "All 16");
  }

  @Test
  void aLinkFaultOneTimeoutEarlierHurtsTheJobEvenIfItsIncidentHadClosed(@TempDir Path state) {
    var job = job().kernel("g3", LINK_DOWN);
    int before = job.lines().size();
    var lines = job.after(ofMinutes(15)).each(r -> timeout(r, 50)).lines();
    var incidents =
        Engine.both(
            state,
            engine -> {
              engine.job(job.record());
              engine.lines(lines.subList(0, before));
              if (engine instanceof DrivenTopology) {
                assertThat(engine.incidents()).singleElement().matches(quiet -> !quiet.page());
              }
              engine.lines(lines.subList(before, lines.size()));
            });
    assertThat(incidents).singleElement().matches(incident -> incident.page());
    assertThat(incidents.get(0).verdict().summary()).contains("Link fault on g3", "broke job 70");
  }

  @Test
  void aLinkFaultBeforeTheWaitBeganIsNotItsCause() {
    var job = job().kernel("g3", LINK_DOWN).after(ofMinutes(25)).each(r -> timeout(r, 50));
    assertThat(job.incidents())
        .map(incident -> incident.verdict().kind() + " " + incident.page())
        .containsExactly("HANG false", "NODE false");
  }

  @Test
  void onlyACommunicatorOfTheWholeJobPlacesRanks() {
    var job = new HungJob(4, 4).each(r -> init("g" + (r / 4 + 1), r % 4, 4));
    job.placed(r -> "g" + (r % 4 + 1)).withoutRecord();
    assertHang(job.each(r -> timeout(r, 50), 2), "Rank 2 on g3", "g3");
  }

  @Test
  void theNodeListPlacesRanksUnlessALineContradictsIt() {
    var job = new HungJob(4, 4).after(ofHours(1)).each(r -> timeout(r, 50), 9);
    assertHang(job, "Rank 9, probably on g3,", "g3");
    assertHang(job.print(exit("g4", 3, 3, -6)).print(exit("g1", 7, 3, -6)), "Rank 9 reported");
    assertHang(job.print(exit("g3", 15, 3, -6)), "Rank 9 on g2", "g2");
  }

  @Test
  void pdshAndRayPrefixesPlaceRanks() {
    var pdsh =
        new HungJob(4, 4).withoutRecord().each(r -> "g" + (r / 4 + 1) + ": " + timeout(r, 50), 9);
    assertHang(pdsh, "Rank 9 on g3", "g3");

    var engine = new LocalEngine();
    engine.inventory(
        List.of(new Nic("default", "g3", "csv", null, 0, null, Map.of("ip", "10.0.0.2"))));
    new HungJob(4, 4)
        .withoutRecord()
        .each(r -> "(RayTrainWorker pid=7, ip=10.0.0." + r / 4 + ") " + timeout(r, 50), 9)
        .tell(engine);
    assertThat(engine.incidents().get(0).verdict().suspects()).containsExactly("g3");
  }

  @Test
  void aLineThatRayFoldedMayHideTheSilentRank() {
    var job = job().each(r -> timeout(r, 50) + (r == 3 ? " [repeated 2x across cluster]" : ""), 9);
    assertHang(job, "too partial");
  }

  private static String ras(int most, int other) {
    return """
        #0-0 (5be0c1d2a3f40617) MISMATCH
          Communicator ranks have different AllReduce operation counts
          14 ranks have launched up to operation %d
          2 ranks have launched up to operation %d
          Rank 8 -- GPU 0 managed by process 81 on node g3
          Rank 9 -- GPU 1 managed by process 82 on node g3
        """
        .formatted(most, other);
  }

  @Test
  void rasCountsShowAHangOnlyIfTheyDoNotMove() {
    assertThat(job().print(ras(90, 89)).after(ofMinutes(1)).print(ras(140, 139)).incidents())
        .isEmpty();
    assertHang(
        job().print(ras(90, 89)).after(ofMinutes(1)).print(ras(90, 89)), "operation 90", "g3");
    assertHang(
        job().print(ras(90, 89)).after(ofMinutes(9)).print(ras(90, 89)), "operation 90", "g3");
    assertHang(job().print(ras(90, 91)).print(ras(90, 91)), "are ahead");
  }

  @Test
  void rasNamesADeadProcess() {
    var job = job().print("[2025-11-03 09:00:00] PEER_DEAD: Process 81 on node g2 managing GPU 0");
    assertHang(job, "no longer answers", "g2");
  }
}
