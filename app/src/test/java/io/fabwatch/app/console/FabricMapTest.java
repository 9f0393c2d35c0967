package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.console.fabric.ClusterFabric;
import io.fabwatch.console.fabric.FabricMap;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Cable;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.status.FabricLayout;
import io.fabwatch.core.status.OpenFaults;
import io.fabwatch.core.status.RunningJobs;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The map of a simulated fabric that is too large to draw port by port. */
class FabricMapTest {
  private static final Instant NOW = Instant.parse("2025-03-04T05:06:07Z");
  private static final int LEAVES = 60;
  private static final int SPINES = 16;

  private final Inventory inventory =
      new Inventories(IntStream.range(0, LEAVES).mapToObj(FabricMapTest::leaf).toList()).of("c");

  @Test
  void onlyTheSwitchesThatAFaultNamesShowTheirPorts() {
    var fabric =
        fabric(
            fault("a", Verdict.Kind.SWITCH, Verdict.Confidence.HIGH, true, "leaf9"),
            fault("b", Verdict.Kind.CABLE, Verdict.Confidence.HIGH, false, "leaf2:0", "spine0:2"));

    assertThat(FabricMap.detailed(fabric.switches(), fabric.faults()))
        .containsExactly("leaf9", "leaf2", "spine0");
    assertThat(fabric.switches())
        .filteredOn(each -> each.worstLink() == Condition.DOWN)
        .hasSize(1 + SPINES);
    assertThat(fabric.connections("spine0"))
        .filteredOn(port -> port.condition() != Condition.OK)
        .extracting(ClusterFabric.Connection::peer, ClusterFabric.Connection::condition)
        .containsExactly(tuple("leaf2", Condition.ERRING), tuple("leaf9", Condition.DOWN));
  }

  @Test
  void candidatesAreNeitherDownNorErring() {
    var fabric =
        fabric(
            fault(
                "a",
                Verdict.Kind.CABLE,
                Verdict.Confidence.LOW,
                false,
                "leaf2:0",
                "spine0:2",
                "leaf2:1",
                "spine1:2"));

    assertThat(ClusterFabric.openFaults(List.of(fabric)))
        .map(ClusterFabric.Fault::condition)
        .containsExactly(Condition.CANDIDATE);
    assertThat(fabric.connections("leaf2"))
        .filteredOn(port -> port.condition() == Condition.CANDIDATE)
        .hasSize(2);
  }

  private ClusterFabric fabric(Incident... open) {
    return new ClusterFabric(
        "c",
        inventory,
        new FabricLayout(inventory, NOW),
        new OpenFaults(List.of(open), inventory.cabling()),
        new RunningJobs(List.of(), inventory, NOW),
        List.of());
  }

  private static Nic leaf(int number) {
    Map<String, Cable> cables = new HashMap<>();
    for (int port = 0; port < SPINES; port++) {
      cables.put("" + port, Cable.to(new Port("spine" + port, "" + number), false));
      cables.put(
          "" + (SPINES + port), Cable.to(new Port("n" + number + "-" + port, "mlx5_0"), true));
    }
    return new SwitchCables("leaf" + number, false, 0, 0, cables).row("c", null);
  }

  private static Incident fault(
      String id,
      Verdict.Kind kind,
      Verdict.Confidence confidence,
      boolean down,
      String... suspects) {
    var verdict = new Verdict(kind, List.of(suspects), confidence, "", List.of(), "");
    return new Incident(
        id,
        "c",
        Incident.Scope.FABRIC,
        List.of(),
        null,
        Incident.State.OPEN,
        NOW,
        NOW,
        0,
        0,
        "",
        List.of(),
        false,
        verdict,
        null,
        null,
        List.of(),
        List.of(),
        down ? List.of(suspects) : List.of(),
        0,
        null);
  }
}
