package io.fabwatch.streams.topology;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Simulated OpenSM logs, cabling and jobs in; verdicts on cables and switches out. */
class FabricFaultsTest {
  private final SimulatedSubnet subnet = new SimulatedSubnet(2);

  @Test
  void aFlappingCableIsOneIncidentThatNamesBothEndsAndTheJob() {
    subnet.flap("leaf3", 2, 3).fails("7", "n[1-8]");

    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:2, n6:mlx5_0] jobs [7] page");
    assertThat(subnet.fault().verdict().summary())
        .isEqualTo("leaf3 port 2 to n6 mlx5_0 flapped 3 times, and broke job 7. It is up again.");
    assertThat(subnet.fault().verdict().confidence()).isEqualTo(Verdict.Confidence.HIGH);
    assertThat(subnet.fault().down()).isEmpty();
  }

  @Test
  void aCableThatStaysDownIsOpenAndPagesNobodyWhileItHurtsNoJob() {
    subnet.runs("7", "n[1-8]").unplug("leaf3", 2).seconds(20).fails("8", "n[1-5]");

    assertThat(subnet.verdicts())
        .containsExactly("cable [leaf3:2, n6:mlx5_0] open", "isolated [] jobs [8]");
    assertThat(subnet.fault().down()).containsExactly("leaf3:2", "n6:mlx5_0");
  }

  @Test
  void aRailThatHasLongBeenDownExplainsOnlyAJobThatCannotStart() {
    subnet.unplug("leaf3", 2).after(ofHours(3)).fails("7", "n[5-8]");
    subnet.after(ofHours(1)).fails("8", "n[5-8]", ofMinutes(1));

    assertThat(subnet.verdicts())
        .containsExactly("cable [leaf3:2, n6:mlx5_0] jobs [8] page open", "isolated [] jobs [7]");
  }

  @Test
  void aLinkBetweenSwitchesHurtsOnlyTheJobsOnBothSidesOfIt() {
    var oneRail = new SimulatedSubnet(1).unplug("leaf2", 12).seconds(20);
    oneRail.fails("1", "n[4-5]").fails("2", "n[6-8]").fails("3", "n[1,9]");

    assertThat(oneRail.verdicts())
        .containsExactly(
            "cable [leaf2:12, spine2:2] jobs [1] page open",
            "isolated [] jobs [2]",
            "isolated [] jobs [3]");
  }

  @Test
  void twoRailsOnTwoLeavesDoNotPutAJobOnBothSides() {
    subnet.flap("leaf1", 11, 2).fails("1", "n[1-4]");

    assertThat(subnet.verdicts())
        .containsExactly("cable [leaf1:11, spine1:1]", "isolated [] jobs [1]");
  }

  @Test
  void aJobThatFailedBeforeOrLongAfterIsNotBlamedOnTheLink() {
    subnet.fails("1", "n[1-8]").after(ofMinutes(2)).unplug("leaf3", 11);
    subnet.after(ofMinutes(10)).fails("2", "n[1-8]");

    assertThat(subnet.fault().jobs()).isEmpty();
  }

  @Test
  void aHangAfterALinkFaultOnItsPathGetsThatVerdict() {
    subnet.runs("7", "n[4-5]").flap("leaf3", 11, 1).after(ofMinutes(15));
    IntStream.range(0, 2).forEach(rank -> subnet.prints("7", HungJob.timeout(rank, 50)));

    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:11, spine1:3] jobs [7] page");
    assertThat(subnet.incidents())
        .extracting(incident -> incident.verdict().kind())
        .containsExactly(Verdict.Kind.CABLE, Verdict.Kind.CABLE);
  }

  @Test
  void parallelLinksAreListedAsCandidates() {
    subnet.cable("leaf3", 13, "spine1", 9).unplug("leaf3", 13).seconds(9).fails("7", "n[4-5]");

    var verdict = subnet.fault().verdict();
    assertThat(verdict.confidence()).isEqualTo(Verdict.Confidence.LOW);
    assertThat(verdict.summary())
        .contains(
            "may have broken job 7",
            "The candidates are leaf3 port 11 to spine1 port 3; leaf3 port 13 to spine1 port 9.");
    assertThat(subnet.fault().down()).isEmpty();
  }

  @Test
  void aSpinesLoneTrapLeavesCandidatesUntilBothEndsReportTheLinksReturn() {
    subnet.trap("spine1");
    var before = subnet.fault();
    subnet.after(ofHours(30)).plug("leaf3", 11);

    assertThat(before.state()).isEqualTo(Incident.State.OPEN);
    assertThat(before.verdict().suspects()).hasSize(8);
    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:11, spine1:3]");
    assertThat(subnet.fault().id()).isEqualTo(before.id());
  }

  @Test
  void flapsWhoseFallsLoseATrapAreCountedAndEndDown() {
    IntStream.range(0, 2)
        .forEach(i -> subnet.trap("leaf1").seconds(5).plug("leaf1", 12).seconds(5));
    subnet.trap("leaf1");

    assertThat(subnet.verdicts()).containsExactly("cable [leaf1:12, spine2:1] open");
    assertThat(subnet.fault().verdict().summary()).contains("flapped 3 times");
  }

  @Test
  void aFastFlapsLoneTrapIsNotPairedWithTheNextOne() {
    IntStream.range(0, 3)
        .forEach(i -> subnet.trap("spine1").seconds(2).plug("leaf3", 11).seconds(2));

    assertThat(subnet.fault().verdict().summary())
        .startsWith("leaf3 port 11 to spine1 port 3 flapped 3 times")
        .endsWith("It is up again.");
  }

  @Test
  void withoutCablingWhatLeavesWithOnePortLayBehindIt() {
    subnet.withoutCabling().portState("spine1", 3, "ACTIVE to DOWN");
    subnet.removed("n5 mlx5_0").removed("n6 mlx5_0");

    assertThat(subnet.verdicts()).containsExactly("cable [spine1:3] open");
  }

  @Test
  void aNodesCableDoesNotHideAnUplinkOfTheSameLeaf() {
    subnet.unplug("leaf4", 2).unplug("leaf4", 12);

    assertThat(subnet.verdicts())
        .containsExactlyInAnyOrder(
            "cable [leaf4:2, n6:mlx5_1] open", "cable [leaf4:12, spine2:4] open");
  }

  @Test
  void aLeafIsOneIncidentWithItsNodesKernelsAndJobs() {
    subnet.powerOff("leaf3");
    IntStream.rangeClosed(5, 8).forEach(node -> subnet.kernelSeesLinkDown("n" + node));
    subnet.log(
        "log_send_error: ERR 5411: DR SMP Send completed with error (IB_TIMEOUT) -- dropping");
    subnet.seconds(20).fails("7", "n[4-5]").fails("8", "n[1-3]");

    assertThat(subnet.verdicts())
        .containsExactly("switch [leaf3] jobs [7] page open", "isolated [] jobs [8]");
    assertThat(subnet.fault().down()).containsExactly("leaf3");
  }

  @Test
  void aSpineHurtsOnlyJobsThatSpanLeaves() {
    subnet.powerOff("spine2").seconds(20).fails("7", "n[4-5]").fails("8", "n[1-3]");

    assertThat(subnet.verdicts())
        .containsExactly("switch [spine2] jobs [7] page open", "isolated [] jobs [8]");
  }

  @Test
  void allSpinesAtOnceMayBeTheUplinksOfTheManagersOwnSwitch() {
    subnet.removed("spine1").removed("spine2");

    assertThat(subnet.fault().verdict().confidence()).isEqualTo(Verdict.Confidence.LOW);
    assertThat(subnet.fault().verdict().summary()).contains("its own switch");
  }

  @Test
  void switchesThatAreOnlyCutOffAreNoSuspects() {
    subnet.cable("leaf4", 20, "edge", 1).cable("edge", 2, "io1 mlx5_0", 1);
    subnet.removed("edge").removed("io1 mlx5_0").powerOff("leaf4");

    assertThat(subnet.verdicts()).containsExactly("switch [leaf4] page open");
  }

  @Test
  void aSwitchThatLosesAllItsUplinksAtOnceIsDown() {
    subnet.portState("spine1", 3, "ACTIVE to DOWN").portState("spine2", 3, "ACTIVE to DOWN");

    assertThat(subnet.verdicts()).containsExactly("switch [leaf3] page open");
  }

  @Test
  void aLinkThatDoesNotReturnWithItsSwitchIsAFaultOfItsOwn() {
    subnet.powerOff("leaf3").after(ofMinutes(20)).powerOn("leaf3", "n6 mlx5_0");

    assertThat(subnet.verdicts())
        .containsExactly("switch [leaf3] page", "cable [leaf3:2, n6:mlx5_0] open");
  }

  @Test
  void aManagerThatLosesItsOwnLinkAccusesNothingAndEndsNoFault() {
    subnet.unplug("leaf3", 2).after(ofMinutes(1)).managerLosesItsLink();

    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:2, n6:mlx5_0] open");
  }

  @Test
  void aManagersOwnErrorsAreNoJobs() {
    var engine = new LocalEngine();
    engine.lines(
        TestCluster.file(
            "opensm.log",
            SimulatedSubnet.START,
            List.of(
                "0x01 -> log_send_error: ERR 5411: DR SMP Send completed with error (IB_TIMEOUT)",
                "0x80 -> SM port is down")));

    assertThat(engine.incidents()).extracting(Incident::page).containsExactly(false);
  }

  @Test
  void aRebootIsNoIncident() {
    subnet.unplug("leaf3", 2).unplug("leaf4", 2);
    var off = subnet.verdicts();
    subnet.after(ofMinutes(4)).plug("leaf3", 2).seconds(3).plug("leaf4", 2);
    var oneRail = new SimulatedSubnet(1).unplug("leaf1", 2).after(ofMinutes(3));
    oneRail.plug("leaf1", 2).seconds(40).flap("leaf1", 2, 1);

    assertThat(off).containsExactly("node [n6] open");
    assertThat(subnet.verdicts()).isEmpty();
    assertThat(oneRail.verdicts()).isEmpty();
  }

  @Test
  void linksThatFallAgainWhileTheirNodeBootsAreNoFaultUnlessTheyFlapOrStayDown() {
    assertThat(booting().flap("leaf3", 2, 1).flap("leaf4", 2, 2).verdicts()).isEmpty();
    assertThat(booting().flap("leaf3", 2, 3).verdicts())
        .containsExactly("cable [leaf3:2, n6:mlx5_0]");
    assertThat(booting().unplug("leaf3", 2).verdicts())
        .containsExactly("cable [leaf3:2, n6:mlx5_0] open");
    assertThat(booting().after(ofMinutes(5)).flap("leaf3", 2, 1).verdicts())
        .containsExactly("cable [leaf3:2, n6:mlx5_0]");
  }

  private static SimulatedSubnet booting() {
    var node = new SimulatedSubnet(2).unplug("leaf3", 2).unplug("leaf4", 2).after(ofMinutes(2));
    return node.plug("leaf3", 2).plug("leaf4", 2).seconds(90);
  }

  @Test
  void withATableThatHasNoGuidsACablesTrapsAreNoSecondFault() {
    subnet.cabledBy("switch,switch_port,node,device\nleaf3,2,n6,mlx5_0\nleaf4,2,n6,mlx5_1\n");
    subnet.flap("leaf3", 2, 3).fails("7", "n[1-8]");

    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:2, n6:mlx5_0] jobs [7] page");
  }

  @Test
  void aNodeThatVanishesUnderAJobIsTheCauseAndNotItsCables() {
    subnet.unplug("leaf3", 2).unplug("leaf4", 2).seconds(20).fails("7", "n[1-8]");

    assertThat(subnet.verdicts()).containsExactly("node [n6] jobs [7] page open");
  }

  @Test
  void railsThatFlapInTurnAreTwoCables() {
    subnet.flap("leaf3", 2, 1).flap("leaf4", 2, 1);

    assertThat(subnet.verdicts())
        .containsExactly("cable [leaf3:2, n6:mlx5_0]", "cable [leaf4:2, n6:mlx5_1]");
  }

  @Test
  void aFlapThatTheKernelAlsoLogsIsOneIncidentAndHurtsNoJobThatRunsOn() {
    subnet.runs("7", "n[1-8]").kernelSeesLinkDown("n6").flap("leaf3", 2, 1);

    assertThat(subnet.incidents()).hasSize(2);
    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:2, n6:mlx5_0]");
  }

  @Test
  void aRepairOfEitherEndClosesTheFaultAndItsReturnIsANewOne() {
    subnet.unplug("leaf3", 2).after(ofHours(5)).repair("N6:mlx5_0");
    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:2, n6:mlx5_0]");
    assertThat(subnet.fault().verdict().summary()).endsWith("A repair was recorded.");

    subnet.after(ofMinutes(10)).unplug("leaf3", 2);
    assertThat(subnet.verdicts())
        .containsExactly("cable [leaf3:2, n6:mlx5_0]", "cable [leaf3:2, n6:mlx5_0] open");
  }

  @Test
  void aRepairedUplinksReturnIsNoNewFault() {
    subnet.unplug("leaf3", 11).after(ofHours(5)).repair("leaf3:11").seconds(30).plug("leaf3", 11);

    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:11, spine1:3]");
  }

  @Test
  void withoutCablingPortsAreNamedAsTheLogNamesThem() {
    subnet
        .withoutCabling()
        .trap("leaf3")
        .portState("leaf3", 2, "ACTIVE to DOWN")
        .removed("n6 mlx5_0");
    subnet.after(ofMinutes(10)).portState("leaf1", 11, "ACTIVE to DOWN");
    subnet.after(ofMinutes(10)).unplug("leaf1", 3);
    subnet.after(ofMinutes(10)).powerOff("leaf2");

    assertThat(subnet.verdicts())
        .containsExactly(
            "cable [leaf3:2, n6:mlx5_0] open",
            "cable [leaf1:11] open",
            "node [n3] open",
            "switch [leaf2] page open");
  }

  @Test
  void aTrapForAnErrorThresholdNamesItsLink() {
    subnet.trap("leaf3").discovered("n6 mlx5_0").after(ofMinutes(10));
    subnet.log(
        "log_trap_info: Received Generic Notice type:1 num:129 (Local Link integrity threshold reached) Producer:2 (Switch) from LID:1 Port 12 TID:0x01");

    assertThat(subnet.verdicts()).containsExactly("cable [leaf3:12, spine2:3]");
    assertThat(subnet.fault().verdict().summary()).contains("shows errors");
  }

  @Test
  void aJobCannotAccuseASwitchByPrintingOpenSmsWords() {
    subnet.runs("7", "n[1-8]");
    subnet.prints("7", "Removed port with GUID:0x1 LID range [9, 9] of node:MF0;spine1:MQM8700/U1");

    assertThat(subnet.incidents())
        .allMatch(incident -> !incident.page() && incident.verdict().suspects().isEmpty());
  }
}
