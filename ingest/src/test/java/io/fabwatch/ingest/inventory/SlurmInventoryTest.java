package io.fabwatch.ingest.inventory;

import static io.fabwatch.ingest.inventory.ImportedInventory.read;
import static io.fabwatch.ingest.inventory.ImportedInventory.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class SlurmInventoryTest {
  private static final String NODES =
      """
      NodeName=gpu07 Arch=aarch64 CoresPerSocket=72
         CPUAlloc=8 CPUTot=288 CPULoad=7.91
         AvailableFeatures=gh200,ndr
         Gres=gpu:4
         NodeAddr=10.2.0.7 NodeHostName=R3N07.site.org Version=24.05.3
         OS=Linux 5.14.0-427.el9 #1 SMP Mon Jun 3 10:00:00 UTC 2024
         RealMemory=480000 FreeMem=1234 State=MIXED BootTime=2025-03-04T05:06:07

      NodeName=gpu08 CoresPerSocket=72
         AvailableFeatures=(null)
         NodeAddr=gpu08 NodeHostName=gpu08
         State=DOWN*
         Reason=wants Version=25.05 [root@2025-03-04T05:06:07]
      """;

  @Test
  void scontrolGivesOnlyWhatIsStable() {
    assertThat(rows(NODES))
        .containsExactly(
            "scontrol gpu07 - {alias=r3n07,10.2.0.7, arch=aarch64, cpu_count=288,"
                + " features=gh200,ndr, gres=gpu:4, kernel=5.14.0-427.el9, slurm_version=24.05.3}",
            "scontrol gpu08 - {}");
    assertThat(read(NODES.replace("\n   ", " "))).isEqualTo(read(NODES));
  }

  @Test
  void slurmConfIsNotTakenForScontrol() {
    assertThatThrownBy(() -> read("NodeName=DEFAULT CPUs=4\nNodeName=n[1-4]\n"))
        .hasMessageContainingAll("inv:1: 'DEFAULT' is not one node", "inv:2: 'n[1-4]'");
  }

  @Test
  void aNodeGetsItsOnlyLeafAndItsOnlyParent() {
    assertThat(
            rows(
                """
                # Two islands
                SwitchName=island1 Switches=leaf[1-3]
                switchname=leaf1 nodes=n[1-2] LinkSpeed=200 # n2 has two rails
                SwitchName=leaf2 Nodes=n2,\\
                n3
                SwitchName=leaf3 Nodes="n4"
                SwitchName=island2 Level=1 Switches=leaf3 Nodes=n4
                """))
        .containsExactly(
            "topology n1 - {group=island1, switch=leaf1}",
            "topology n2 - {group=island1}",
            "topology n3 - {group=island1, switch=leaf2}",
            "topology n4 - {switch=leaf3}");
  }

  @Test
  void aBlockCountsAsALeaf() {
    assertThat(rows("BlockName=b1 Nodes=n1\nBlockName=spare\nBlockSizes=1,2\n"))
        .containsExactly("topology n1 - {switch=b1}");
  }

  @Test
  void levelsAndAggregatesOfBlocksChangeNoLeaf() {
    var leaves = rows("BlockName=r1 Nodes=g1\nBlockName=r2 Nodes=g2\n");

    assertThat(rows("BlockLevels=1,2\nBlockName=r1 Nodes=g1\nBlockName=r2 Nodes=g2\n"))
        .isEqualTo(leaves);
    assertThat(
            rows(
                """
                BlockName=r1 BlockIndex=0 Nodes=g1 BlockSize=1
                BlockName=r2 BlockIndex=1 Nodes=g2 BlockSize=1
                AggregatedBlock=r[1-2] BlockIndex=2 Nodes=g[1-2] BlockSize=2
                """))
        .isEqualTo(leaves);
  }

  @Test
  void aRingOrTorusIsRefusedWithTheReason() {
    assertThatThrownBy(() -> read("RingName=r0 Nodes=g[1-4]\nTorusName=t0 Dims=2x2x1\n"))
        .hasMessageContainingAll("inv:1: a ring or torus", "inv:2: a ring or torus");
  }

  @Test
  void reportsEveryBadLineOfATopology() {
    assertThatThrownBy(
            () ->
                read(
                    "SwitchName=s1 Nodes=n[1-\nSwichName=s2 Nodes=n3\nInclude more.conf\nNodes=n4\n"))
        .hasMessageContainingAll(
            "inv:1: 'nodes' is not a hostlist",
            "inv:2: 'SwichName' is not a setting",
            "inv:3: Include is not followed",
            "inv:4: 'switchname' is empty");
  }
}
