package io.fabwatch.ingest.inventory;

import static io.fabwatch.ingest.inventory.ImportedInventory.prefixed;
import static io.fabwatch.ingest.inventory.ImportedInventory.read;
import static io.fabwatch.ingest.inventory.ImportedInventory.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelShellTest {
  private static final String CXI_STAT =
      """
      Device: cxi1
          Description: SS11 200Gb 2P N
          Part Number: P100-01
          Serial Number:
          FW Version: 1.5.53
          Network device: hsn1
          MAC: 02:00:00:00:12:34
          NID: 4660 (0x01234)
          PCIE slot: 0000:c1:00.0
              Link speed: BS_200G
              Link state: up
      """;
  private static final String IBV_DEVINFO =
      """
      hca_id:\tmlx5_0
      \ttransport:\t\t\tInfiniBand (0)
      \tfw_ver:\t\t\t\t20.39.1002
      \tboard_id:\t\t\tMT_0000000223
      \t\tport:\t1
      \t\t\tstate:\t\t\tPORT_ACTIVE (4)
      \t\t\tsm_lid:\t\t\t1
      \t\t\tport_lid:\t\t27
      \t\t\tlink_layer:\t\tInfiniBand
      \t\t\tGID[  0]:\t\tfe80:0000:0000:0000:0c42:a103:0000:0007

      \t\tport:\t2
      \t\t\tport_lid:\t\t0
      \t\t\tlink_layer:\t\tEthernet
      \t\t\tGID[  0]:\t\t0000:0000:0000:0000:0000:ffff:0a01:00c8, RoCE v1
      \t\t\tGID[  1]:\t\t::ffff:10.1.0.200, RoCE v2
      """;
  private static final String IBSTAT =
      """
      CA 'mlx4_0'
      \tCA type: MT4099
      \tFirmware version: 2.42.5000
      \tPort 1:
      \t\tState: Active
      \t\tBase lid: 12
      \t\tSM lid: 1
      \t\tLink layer: InfiniBand
      \tPort 2:
      \t\tBase lid: 13
      \t\tLink layer: InfiniBand
      """;
  private static final String OFED_INFO = "MLNX_OFED_LINUX-23.10-2.1.3.1:\n";
  private static final String ALL = CXI_STAT + IBV_DEVINFO + IBSTAT + OFED_INFO;

  @Test
  void readsSeveralToolsFromOneFile() {
    assertThat(rows(prefixed("N1.site.org", ALL)))
        .containsExactly(
            "cxi_stat n1 cxi1 {mac=02:00:00:00:12:34, netdev=hsn1, nic_address=0x1234,"
                + " nic_firmware=1.5.53, nic_model=SS11 200Gb 2P N, nic_part_number=P100-01,"
                + " pci=0000:c1:00.0}",
            "ibv_devinfo n1 mlx5_0 {board_id=MT_0000000223,"
                + " gid=fe80:0000:0000:0000:0c42:a103:0000:0007,"
                + "0000:0000:0000:0000:0000:ffff:0a01:00c8, ip=10.1.0.200, lid=27,"
                + " link_layer=InfiniBand,Ethernet, nic_firmware=20.39.1002}",
            "ibstat n1 mlx4_0 {lid=12,13, link_layer=InfiniBand, nic_firmware=2.42.5000,"
                + " nic_model=MT4099}",
            "ofed_info n1 - {driver=MLNX_OFED_LINUX-23.10-2.1.3.1}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"CA", "Switch", "Router", "iWARP RNIC", "???"})
  void everyNodeTypeOfIbstatIsAnAdapterOfItsOwn(String type) {
    var next =
        """
        %1$s 'rdma1'
        \t%1$s type: T6
        \tFirmware version: 1.27
        \tPort 1:
        \t\tBase lid: 1
        \t\tLink layer: Ethernet
        """
            .formatted(type);

    assertThat(rows(prefixed("n1", IBSTAT + next)))
        .containsExactly(
            rows(prefixed("n1", IBSTAT)).get(0),
            "ibstat n1 rdma1 {link_layer=Ethernet, nic_firmware=1.27, nic_model=T6}");
  }

  @Test
  void untanglesHostsAndPassesOverErrors() {
    assertThat(
            rows(
                """
                [root@admin ~]# pdsh -w n[1-4] ibstat
                n1: Warning: Permanently added 'n1' (ED25519) to the list of known hosts.
                n1: CA 'mlx5_0'
                n2: CA 'mlx5_0'
                n3: ssh: connect to host n3 port 22: No route to host
                pdsh@admin: n3: ssh exited with exit code 255
                n2: \t\tBase lid: 2
                n2: CA 'mlx5_1'
                n1: \t\tBase lid: 1
                n4: bash: ibstat: command not found
                clush: n4: exited with exit code 127
                n2: \t\tBase lid: 3
                """))
        .containsExactly(
            "ibstat n1 mlx5_0 {lid=1}", "ibstat n2 mlx5_0 {lid=2}", "ibstat n2 mlx5_1 {lid=3}");
  }

  static Stream<String> gathered() {
    return Stream.of(
        banner("n[1-2],login (3)") + ALL + "clush: n4: exited with exit code 127\n",
        banner("n[1-2]") + ALL + banner("pdsh@admin") + "n4: ssh exited\n" + banner("login") + ALL,
        banner("n[1-2]") + ALL + prefixed("login", ALL),
        (banner("n[1-2],login") + ALL).replace("\t", " ").replace("\n", "\r\n"),
        prefixed("login,n[1-2]", ALL));
  }

  @ParameterizedTest
  @MethodSource("gathered")
  void aGroupStandsForEachOfItsHosts(String text) {
    assertThat(read(text))
        .containsExactlyInAnyOrderElementsOf(
            read(prefixed("n1", ALL) + prefixed("n2", ALL) + prefixed("login", ALL)));
  }

  static Stream<String> outputs() {
    return Stream.of(CXI_STAT, IBV_DEVINFO, IBSTAT, OFED_INFO);
  }

  @ParameterizedTest
  @MethodSource("outputs")
  void outputWithoutAHostSaysHowToCollectIt(String output) {
    assertThatThrownBy(() -> read(output))
        .hasMessageStartingWith("inv:1: this output names no host; collect it with 'pdsh");
    assertThatThrownBy(() -> read(prefixed("0", output)))
        .hasMessageStartingWith("inv:1: '0' is not a host");
  }

  @Test
  void twoCollectionsThatDisagreeAreRefused() {
    assertThatThrownBy(() -> read(prefixed("n1", OFED_INFO + "OFED-internal-24.10-1.1.4:")))
        .hasMessage(
            "inv:2: n1 differs from line 1; import each collection by itself, with --valid-from");
  }

  private static String banner(String hosts) {
    return "---------------\n" + hosts + "\n---------------\n";
  }
}
