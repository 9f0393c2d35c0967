package io.fabwatch.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.status.FabricLayout;
import io.fabwatch.core.status.OpenFaults;
import io.fabwatch.core.status.RunningJobs;
import io.fabwatch.history.History;
import io.fabwatch.history.HistorySource;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.LinkHistory;
import io.fabwatch.history.LinkRanking;
import io.fabwatch.local.demo.SimulatedFabric;
import io.fabwatch.local.demo.SimulatedJobs;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The demo's bad cable, as the map and the ranking see it. */
class SimulatedFabricTest {
  private static final Instant TODAY = Instant.parse("2025-03-20T00:00:00Z");
  private static final Instant NOW = TODAY.plusSeconds(3600);
  private static final List<String> BAD = List.of("leaf3:6", "gpu022:mlx5_0");

  private final Inventories inventories = new Inventories(SimulatedFabric.inventory());
  private final Inventory inventory = inventories.of(SimulatedFabric.NAME);
  private final List<SimulatedJobs> episodes =
      List.of(SimulatedFabric.past(TODAY), SimulatedFabric.flap(NOW, "vision"));
  private final List<Job> jobs = episodes.stream().flatMap(each -> each.jobs().stream()).toList();

  @Test
  void itIsTheOneLinkThatIsDownAndNoOtherPortOfItsSwitchIs() {
    var faults = new OpenFaults(incidents(), inventory.cabling());

    assertThat(faults.incidents())
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(fault.verdict().suspects()).isEqualTo(BAD);
              assertThat(fault.verdict().summary()).contains("flapped 3 times", "broke job");
            });
    assertThat(inventory.cabling().links("leaf3", NOW))
        .filteredOn(link -> faults.ofLink(link) == Condition.DOWN)
        .map(Link::ends)
        .containsExactly(BAD);
    assertThat(faults.ofOwner("leaf3")).isEqualTo(Condition.OK);
  }

  @Test
  void spinesLieAboveLeavesAndCarryOnlyTheJobsThatSpanLeaves() {
    var layout = new FabricLayout(inventory, NOW);
    var running =
        new RunningJobs(jobs.stream().filter(job -> job.end() == null).toList(), inventory, NOW);

    assertThat(layout.switches())
        .map(each -> each.name() + "@" + each.level())
        .startsWith("spine1@1", "spine2@1", "leaf1@0");
    assertThat(layout.linkCount()).isEqualTo(48 * 2 + 6 * 2);
    assertThat(running.onSwitch("spine1")).containsExactly("5001");
    assertThat(running.onSwitch("leaf5")).containsExactly("5002");
    assertThat(running.onLink(new Link(new Port("leaf1", "21"), new Port("spine1", "1"), false)))
        .containsExactly("5001");
    assertThat(running.onLink(new Link(new Port("leaf5", "21"), new Port("spine1", "5"), false)))
        .isEmpty();
  }

  @Test
  void theRankingFlagsItUntilItIsRepaired() throws IOException {
    assertThat(rank(List.of(), List.of(), JobSelection.ALL))
        .extracting(
            LinkRanking.Row::names,
            LinkRanking.Row::faults,
            LinkRanking.Row::jobs,
            LinkRanking.Row::flagged)
        .containsExactly(BAD, 4, 4, true);

    var repair = new Repair("r", null, "gpu022:mlx5_0", TODAY, "ops", "new cable");
    assertThat(rank(List.of(repair), List.of(), JobSelection.ALL))
        .extracting(
            LinkRanking.Row::faults, LinkRanking.Row::faultsBeforeRepair, LinkRanking.Row::flagged)
        .containsExactly(1, 3, false);
  }

  @Test
  void theRankingLeavesOutMaintenanceAndOtherUsersJobs() throws IOException {
    var window =
        Maintenance.of(
            null, "", List.of(), List.of("leaf3:6"), List.of(), TODAY, NOW, "ops", "work");
    var ofOneUser =
        new JobSelection(null, List.of(), List.of("vision"), List.of(), List.of(), null, null);

    assertThat(rank(List.of(), List.of(window), ofOneUser))
        .extracting(LinkRanking.Row::faults, LinkRanking.Row::jobs)
        .containsExactly(3, 1);
  }

  private LinkRanking.Row rank(
      List<Repair> repairs, List<Maintenance> windows, JobSelection selection) throws IOException {
    var source =
        new HistorySource.InMemory(
            SimulatedFabric.inventory(), windows, incidents(), jobs, List.of(), repairs);
    var ranking = new LinkHistory(new History(source)).rank(selection, NOW);
    assertThat(ranking.switches()).isEmpty();
    assertThat(ranking.links()).hasSize(1);
    return ranking.links().get(0);
  }

  private List<Incident> incidents() {
    return DemoAnalysis.incidents(inventories, episodes, NOW);
  }
}
