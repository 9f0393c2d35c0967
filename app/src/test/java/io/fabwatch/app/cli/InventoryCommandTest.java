package io.fabwatch.app.cli;

import static java.time.temporal.ChronoUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InventoryCommandTest {
  @TempDir Path folder;

  @Test
  void validFromDatesOnlyTheRowsWithoutADate() throws IOException {
    Path file = write("inv.csv", "node,shs,valid_from\nn1,11.1,\nn2,12.0,2025-01-02T00:00:00Z");

    assertThat(dryRun(file, "--valid-from=2025-03-04", "--timezone=Europe/Paris"))
        .isEqualTo(
            """
            cluster,node,device,valid_from,fabwatch_source,shs
            default,n1,,2025-03-03T23:00:00Z,csv,11.1
            default,n2,,2025-01-02T00:00:00Z,csv,12.0
            """);
    assertThat(dryRun(file)).contains("default,n1,,,csv,11.1");

    Instant before = Instant.now().truncatedTo(SECONDS);
    String row = dryRun(file, "--valid-from=now").lines().toList().get(1);
    assertThat(Instant.parse(row.split(",", -1)[3])).isBetween(before, Instant.now());
  }

  @Test
  void badUsageExitsWithTwo() {
    refused("Missing required parameter", "inventory", "--dry-run");
    refused("--valid-from is 'May'", "inventory", "--dry-run", "--valid-from=May", "inv.csv");
    refused("not a sysfs tree", "inventory", "collect", "--node=n1", "--sysfs", folder);
    refused("not a host name", "inventory", "collect", "--node=n 1", "--sysfs", folder);
  }

  @Test
  void collectReadsSysfs() throws IOException {
    buildSysfs();

    assertThat(collect("N1.site.org").lines())
        .containsExactly(
            "node,fabwatch_source,device,nic_address,lid,gid,ip,mac,netdev,pci,link_layer,"
                + "nic_model,nic_part_number,nic_serial,board_id,nic_firmware,driver,driver_build",
            "n1,sysfs,cxi0,0x1234,,,,02:00:00:00:12:34,hsn0,0000:c1:00.0,,,P100-01,,,1.5.53,,9F2C",
            "n1,sysfs,mlx5_0,,\"27,28\",fe80:0000:0000:0000:0c42:a103:0000:0007,,,ib0,0000:3b:00.0,"
                + "\"InfiniBand,Ethernet\",MT4123,,,MT_0000000223,20.39.1002,23.10-2.1.3,");
  }

  @Test
  void collectionsImportJoinedPrefixedOrUnderBanners() throws IOException {
    buildSysfs();
    String first = collect("n1");
    String second = collect("n2");
    String errors = "pdsh@admin: n3: ssh exited with exit code 255\n".repeat(30);
    String joined = dryRun(write("joined", first + second));

    assertThat(joined.lines()).hasSize(5);
    assertThat(joined).contains("default,n2,cxi0,,sysfs,");
    for (String text :
        List.of(
            errors + first + second,
            errors + first.replaceAll("(?m)^", "n1: ") + second.replaceAll("(?m)^", "n2: "),
            "-------\nn1\n-------\n" + first + "-------\nn2\n-------\n" + second)) {
      assertThat(dryRun(write("collected", text))).isEqualTo(joined);
    }
  }

  @Test
  void aNodeWithoutNicsPrintsTheHeaderAndSaysSo() throws IOException {
    Files.createDirectories(folder.resolve("class"));
    Cli cli = Cli.run("inventory", "collect", "--sysfs", folder).succeeded();

    assertThat(cli.out().lines()).hasSize(1);
    assertThat(cli.err()).contains("no NIC was found");
  }

  /** With the kernel's symbolic links from class to device, driver and module. */
  private void buildSysfs() throws IOException {
    String cxi = pciDevice("0000:c1:00.0", "cxi", "cxi0", "cxi_ss1");
    write(cxi + "properties/nid", "0x1234");
    write(cxi + "properties/nic_addr", "0x99");
    write(cxi + "uc/qspi_blob_version", "1.5.53");
    write(cxi + "fru/part_number", "P100-01");
    write(cxi + "net/hsn0/address", "02:00:00:00:12:34");
    write("sys/module/cxi_ss1/srcversion", "9F2C");

    String pci = pciDevice("0000:3b:00.0", "infiniband", "mlx5_0", "mlx5_core");
    String hca = pci + "infiniband/mlx5_0/";
    write(pci + "net/ib0/address", "00:00:10:29:fe:80:00:00:00:00:00:00:0c:42:a1:03:00:00:00:07");
    write(hca + "fw_ver", "20.39.1002");
    write(hca + "hca_type", "MT4123");
    write(hca + "board_id", "MT_0000000223");
    write(hca + "ports/1/lid", "0x1b");
    write(hca + "ports/1/link_layer", "InfiniBand");
    write(hca + "ports/1/gids/0", "fe80:0000:0000:0000:0c42:a103:0000:0007");
    write(hca + "ports/1/gids/1", "fe80:0000:0000:0000:0000:0000:0000:0000");
    write(hca + "ports/2/lid", "0x1c");
    write(hca + "ports/3/lid", "0x1");
    write(hca + "ports/3/link_layer", "Ethernet");
    write("sys/module/mlx5_core/version", "23.10-2.1.3");
  }

  private String pciDevice(String slot, String kind, String name, String module)
      throws IOException {
    String pci = "sys/devices/" + slot + "/";
    write(pci + "uevent", "DRIVER=" + module + "\nPCI_SLOT_NAME=" + slot);
    link(pci + kind + "/" + name + "/device", pci);
    link("sys/class/" + kind + "/" + name, pci + kind + "/" + name);
    link(pci + "driver", "sys/bus/pci/drivers/" + module);
    link("sys/bus/pci/drivers/" + module + "/module", "sys/module/" + module);
    return pci;
  }

  private void link(String name, String target) throws IOException {
    Files.createSymbolicLink(withParent(name), folder.resolve(target));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(withParent(name), text + "\n");
  }

  private Path withParent(String name) throws IOException {
    Path path = folder.resolve(name);
    Files.createDirectories(path.getParent());
    return path;
  }

  private String collect(String node) {
    return Cli.run("inventory", "collect", "--sysfs", folder.resolve("sys"), "--node", node)
        .succeeded()
        .out();
  }

  private static String dryRun(Path file, String... options) {
    return Cli.run(
            Stream.concat(Stream.of("inventory", "--dry-run", file.toString()), Stream.of(options))
                .toArray())
        .succeeded()
        .out();
  }

  private static void refused(String message, Object... arguments) {
    Cli cli = Cli.run(arguments);
    assertThat(cli.exit()).isEqualTo(2);
    assertThat(cli.err()).contains(message);
  }
}
