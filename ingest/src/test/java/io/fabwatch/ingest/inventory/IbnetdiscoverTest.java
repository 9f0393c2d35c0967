package io.fabwatch.ingest.inventory;

import static io.fabwatch.ingest.inventory.ImportedInventory.inventory;
import static io.fabwatch.ingest.inventory.ImportedInventory.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IbnetdiscoverTest {
  static final Instant NOW = Instant.parse("2025-03-04T05:06:07Z");
  static final String FABRIC =
      """
      # Topology file: generated on Tue Mar  4 05:06:07 2025

      switchguid=0xa1(a1)
      Switch\t40 "S-00000000000000a1"\t\t# "MF0;Leaf1:MQM8700/U1" enhanced port 0 lid 3 lmc 0
      [2]\t"H-00000000000000c0"[1](c1) \t\t# "gpu7 mlx5_0" lid 17 4xHDR
      [10]\t"S-00000000000000b1"[1]\t\t# "MF0;core:CS8500/L02/U1" lid 5 4xHDR

      Switch\t40 "S-00000000000000a2"\t\t# "MF0;leaf2:MQM8700/U1" base port 0 lid 4 lmc 0
      [2]\t"H-00000000000000d0"[1](d1) \t\t# "gpu7 mlx5_1" lid 18 4xHDR
      [10]\t"S-00000000000000b1"[2][ext 9]\t\t# "MF0;core:CS8500/L02/U1" lid 5 4xHDR

      Switch\t40 "S-00000000000000b1"\t\t# "MF0;core:CS8500/L02/U1" base port 0 lid 5 lmc 0
      [1]\t"S-00000000000000a1"[10]\t\t# "MF0;Leaf1:MQM8700/U1" lid 3 4xHDR
      [2][ext 9]\t"S-00000000000000a2"[10]\t\t# "MF0;leaf2:MQM8700/U1" lid 4 4xHDR

      Ca\t1 "H-00000000000000c0"\t\t# "gpu7 mlx5_0"
      [1](c1) \t"S-00000000000000a1"[2]\t\t# lid 17 lmc 0 "MF0;Leaf1:MQM8700/U1" lid 3 4xHDR

      Ca\t1 "H-00000000000000d0"\t\t# "gpu7 mlx5_1"
      [1](d1) \t"S-00000000000000a2"[2]\t\t# lid 18 lmc 0 "MF0;leaf2:MQM8700/U1" lid 4 4xHDR
      """;

  @Test
  void everyLinkIsFoundFromBothEnds() {
    Cabling cabling = inventory(FABRIC).cabling();
    assertThat(cabling.switches(NOW)).containsExactly("Leaf1", "core/L02", "leaf2");
    assertThat(cabling.links("gpu7", NOW))
        .map(Link::toString)
        .containsExactly("Leaf1:2 to gpu7:mlx5_0", "leaf2:2 to gpu7:mlx5_1");
    assertThat(cabling.links("MF0;leaf1:MQM8700/U1", NOW))
        .map(Link::toString)
        .containsExactly("Leaf1:2 to gpu7:mlx5_0", "Leaf1:10 to core/L02:1");
    assertThat(cabling.farEnd(new Port("core/L02", "2"), NOW)).contains(new Port("leaf2", "10"));
    assertThat(cabling.link(new Port("leaf2", "3"), NOW)).isEmpty();
  }

  @Test
  void guidsAndLidsNamePorts() {
    Cabling cabling = inventory(FABRIC).cabling();
    Port nic = new Port("gpu7", "mlx5_1");
    assertThat(cabling.switchWithGuid(0xa2, NOW)).contains("leaf2");
    assertThat(cabling.switchWithLid(3, NOW)).contains("Leaf1");
    assertThat(cabling.nodePortWithGuid(0xd1, NOW)).contains(nic);
    assertThat(cabling.nodePortWithLid(18, NOW)).contains(nic);
    assertThat(cabling.port(0xd0, 1, NOW)).contains(nic);
    assertThat(cabling.port(0xa2, 7, NOW)).contains(new Port("leaf2", "7"));
    assertThat(cabling.port(0xee, 1, NOW)).isEmpty();
  }

  @Test
  void eachRailGetsItsSwitchAndNoSwitchIsANode() {
    Inventory inventory = inventory(FABRIC);
    assertThat(inventory.nodes()).containsExactly("gpu7");
    assertThat(inventory.attributes("gpu7", "mlx5_1", NOW))
        .isEqualTo(Map.of("switch", "leaf2", "lid", "18"));
    assertThat(inventory.cabling().isSwitch("gpu7")).isFalse();
  }

  @Test
  void whatHasNoNameOfItsOwnGoesByItsGuid() {
    Inventory inventory =
        inventory(
            FABRIC
                .replaceAll("MF0;.eaf.:MQM8700/U1", "leaf")
                .replace("gpu7 mlx5_0", "MT4123 ConnectX6 Mellanox Technologies"));
    assertThat(inventory.cabling().links("0x00000000000000a1", NOW))
        .map(Link::toString)
        .contains("0x00000000000000a1:2 to 0x00000000000000c0:hca");
    assertThat(inventory.nodes()).containsExactly("gpu7");
  }

  @Test
  void aPortWithTwoFarEndsIsRefusedWithBothLines() {
    String text = FABRIC.replace("(d1) \t\"S-00000000000000a2\"[2]", "(d1) \t\"S-a1\"[2]");
    assertThatThrownBy(() -> read(text))
        .hasMessageContaining("inv:20")
        .hasMessageContaining(
            "Leaf1:2 is cabled to gpu7:mlx5_1 here, but to gpu7:mlx5_0 on line 5");
  }

  @Test
  void aFileThatIsCutShortIsRefused() {
    assertThatThrownBy(() -> read(FABRIC.substring(0, FABRIC.indexOf("Ca\t"))))
        .hasMessageContaining("does not describe 0x00000000000000c0");
  }
}
