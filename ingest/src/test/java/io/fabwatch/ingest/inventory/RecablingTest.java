package io.fabwatch.ingest.inventory;

import static io.fabwatch.ingest.inventory.IbnetdiscoverTest.FABRIC;
import static io.fabwatch.ingest.inventory.IbnetdiscoverTest.NOW;
import static io.fabwatch.ingest.inventory.ImportedInventory.inventory;
import static io.fabwatch.ingest.inventory.ImportedInventory.links;
import static io.fabwatch.ingest.inventory.ImportedInventory.read;
import static io.fabwatch.ingest.inventory.ImportedInventory.rows;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Cables that move or go between imports. */
class RecablingTest {
  private static final Instant BEFORE = NOW.minusSeconds(1);
  private static final Port NIC = new Port("gpu7", "mlx5_0");
  private static final String MOVED =
      FABRIC
          .replace("[2]\t\"H-00000000000000c0\"", "[5]\t\"H-00000000000000c0\"")
          .replace("\"S-00000000000000a1\"[2]", "\"S-00000000000000a1\"[5]");

  @Test
  void aMovedCableIsInItsOldPlaceBeforeAndItsNewOneAfter() {
    Cabling cabling = after(read(FABRIC), dated(MOVED));
    assertThat(cabling.farEnd(NIC, BEFORE)).contains(new Port("Leaf1", "2"));
    assertThat(cabling.farEnd(NIC, NOW)).contains(new Port("Leaf1", "5"));
    assertThat(cabling.link(new Port("Leaf1", "2"), NOW)).isEmpty();
    assertThat(cabling.link(new Port("Leaf1", "5"), BEFORE)).isEmpty();
  }

  @Test
  void aCableThatWasDownAtTheNextDiscoveryIsGoneButCanStillBeNamed() {
    Cabling cabling = after(read(FABRIC), dated(FABRIC.replaceAll(".*mlx5_0.*|.*\\(c1\\).*", "")));
    assertThat(cabling.links("gpu7", BEFORE)).hasSize(2);
    assertThat(cabling.links("gpu7", NOW)).hasSize(1);
    assertThat(cabling.nodePortWithGuid(0xc1, NOW)).contains(NIC);
    assertThat(cabling.lastLink(NIC, NOW)).map(Link::toString).contains("Leaf1:2 to gpu7:mlx5_0");
  }

  @Test
  void aSwitchThatWasReplacedLosesItsLinksThoughNoRowSaysSo() {
    String renamed = FABRIC.replace("leaf2", "edge2");
    Cabling cabling = after(read(FABRIC), dated(renamed));
    assertThat(cabling.switches(BEFORE)).containsExactly("Leaf1", "core/L02", "leaf2");
    assertThat(cabling.switches(NOW)).containsExactly("Leaf1", "core/L02", "edge2");
    assertThat(cabling.switchWithGuid(0xa2, NOW)).contains("edge2");
    assertThat(after(stamped(FABRIC, "1"), stamped(renamed, "2")).switches(BEFORE))
        .containsExactly("Leaf1", "core/L02", "edge2");
  }

  @Test
  void aSpineThatWasTakenOutIsGone() {
    String without = FABRIC.replaceAll(".*core.*|\\[[12]\\].*\\[10\\].*", "");
    assertThat(after(read(FABRIC), dated(without)).switches(NOW)).containsExactly("Leaf1", "leaf2");
  }

  @Test
  void anotherSubnetsImportLeavesThisOne() {
    String other =
        FABRIC
            .replace("eaf", "eaf9")
            .replace("core", "top")
            .replace("gpu7", "gpu8")
            .replace("-000", "-100");
    Cabling cabling = after(read(FABRIC), dated(other));
    assertThat(links(cabling, NOW)).hasSize(8);
    assertThat(cabling.switchWithLid(3, NOW)).isEmpty();
  }

  @Test
  void aTablesDatedRowsChangeOnlyTheirOwnPorts() {
    Cabling cabling =
        inventory(
                """
                switch,switch_port,node,device,valid_from
                a,1,n1,d,
                a,2,n2,d,
                a,3,n3,d,
                b,1,n1,d,2025-01-01
                a,2,,,2025-02-01
                """)
            .cabling();
    assertThat(links(cabling, Instant.EPOCH))
        .containsExactly("a:1 to n1:d", "a:2 to n2:d", "a:3 to n3:d");
    assertThat(links(cabling, NOW)).containsExactly("a:3 to n3:d", "b:1 to n1:d");
  }

  @Test
  void anAddressThatChangesMovesItsCable() {
    Cabling cabling =
        inventory("node,device,nic_address,valid_from\nn1,cxi0,0x41,\nn1,cxi0,0x82,2025-01-01")
            .cabling();
    assertThat(links(cabling, Instant.EPOCH)).containsExactly("g0s1:1 to n1:cxi0");
    assertThat(links(cabling, NOW)).containsExactly("g0s2:2 to n1:cxi0");
  }

  @Test
  void onlyWhatChangedIsPublishedAgain() {
    assertThat(new InventoryChanges(stamped(FABRIC, "1"), dated(FABRIC)).rows()).isEmpty();
    InventoryChanges changes = new InventoryChanges(read(FABRIC), dated(MOVED));
    assertThat(changes.rows()).map(Nic::device).containsExactly("Leaf1");
    assertThat(changes.cables(NOW))
        .containsExactly("- Leaf1:2 to gpu7:mlx5_0", "+ Leaf1:5 to gpu7:mlx5_0");
  }

  private static Cabling after(List<Nic> first, List<Nic> second) {
    return new Inventories(Stream.concat(first.stream(), second.stream()).toList())
        .of("default")
        .cabling();
  }

  private static List<Nic> dated(String text) {
    return read(text).stream().map(row -> row.with(NOW, row.attributes())).toList();
  }

  private static List<Nic> stamped(String text, String imported) {
    List<Nic> rows = new ArrayList<>();
    for (Nic row : read(text)) {
      Map<String, String> attributes = new HashMap<>(row.attributes());
      if (row.isCabling()) {
        attributes.put(SwitchCables.IMPORTED, imported);
      }
      rows.add(row.with(null, attributes));
    }
    return rows;
  }
}
