package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.ingest.inventory.InventoryImport;
import io.fabwatch.ingest.text.Times;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One rail's switch fails, and only the kernels say so. The lines are simulated. */
class RailsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final String SWITCHES =
      """
      node,device,switch
      g[01-16],mlx5_0,a0
      g[01-16],mlx5_1,a1
      g[17-32],mlx5_0,b0
      g[17-32],mlx5_1,b1
      """;
  private static final String PCI =
      "node,device,pci\ng[01-32],mlx5_0,18:00.0\ng[01-32],mlx5_1,5e:00.0";

  @TempDir Path state;

  @Test
  void aPciAddressInAnotherTableLeadsToTheRailsSwitch() {
    Verdict verdict = verdict(SWITCHES, PCI);
    assertThat(verdict.kind()).isEqualTo(Verdict.Kind.SWITCH);
    assertThat(verdict.suspects()).containsExactly("b1");
  }

  @Test
  void withoutItTheNodesAreNotBlamedWithConfidence() {
    Verdict verdict = verdict(SWITCHES);
    assertThat(verdict.confidence()).isEqualTo(Verdict.Confidence.LOW);
    assertThat(verdict.summary()).contains("suggest a switch");
  }

  private Verdict verdict(String... tables) {
    var inventory = new InventoryImport("default", new Times(ZoneOffset.UTC), note -> {});
    List.of(tables).forEach(table -> inventory.add("inventory.csv", table));
    var local = new LocalEngine();
    try (var live = new DrivenTopology(state)) {
      for (var engine : List.of(local, live)) {
        engine.inventory(inventory.rows());
        engine.job(TestCluster.running("7", "g[17-32]", TIME.minusSeconds(60)));
        engine.settle();
        for (int node = 17; node <= 32; node++) {
          engine.line(
              new LogLine(
                  TIME,
                  null,
                  "g" + node,
                  "/var/log/messages",
                  0L,
                  null,
                  null,
                  "mlx5_core 0000:5e:00.0 ib1: Link down"));
        }
      }
      var incidents = local.incidents();
      assertThat(live.incidents()).isEqualTo(incidents);
      var causes = incidents.stream().filter(incident -> incident.parent() == null).toList();
      assertThat(causes).hasSize(1);
      return causes.get(0).verdict();
    }
  }
}
