package io.fabwatch.ingest.inventory;

import static io.fabwatch.ingest.text.SysfsFiles.children;
import static io.fabwatch.ingest.text.SysfsFiles.name;
import static io.fabwatch.ingest.text.SysfsFiles.text;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.text.SysfsFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a node's NICs from sysfs. */
public final class Sysfs {
  /** IPoIB's longer address holds a queue number that changes. */
  private static final int MAC_LENGTH = "02:00:00:00:00:00".length();

  private Sysfs() {}

  public static List<Nic> read(Path root, String cluster, String node) {
    SysfsFiles.requireTree(root);
    List<Nic> nics = new ArrayList<>();
    for (Path device : children(root.resolve("class/cxi"))) {
      nics.add(nic(cluster, node, device, cxi(device.resolve("device"))));
    }
    for (Path device : children(root.resolve("class/infiniband"))) {
      nics.add(nic(cluster, node, device, infiniband(device)));
    }
    return nics;
  }

  private static Map<String, String> cxi(Path pci) {
    Path nid = pci.resolve("properties/nid");
    return Map.of(
        "nic_address", text(Files.exists(nid) ? nid : pci.resolve("properties/nic_addr")),
        "nic_firmware", text(pci.resolve("uc/qspi_blob_version")),
        "nic_part_number", text(pci.resolve("fru/part_number")),
        "nic_serial", text(pci.resolve("fru/serial_number")));
  }

  private static Map<String, String> infiniband(Path device) {
    List<Path> ports = children(device.resolve("ports"));
    String gids =
        list(
            ports.stream()
                .flatMap(port -> children(port.resolve("gids")).stream())
                .map(SysfsFiles::text));
    // An iWARP port reports LID 1, though only InfiniBand has LIDs.
    Stream<Path> withLids =
        ports.stream().filter(port -> !text(port.resolve("link_layer")).equals("Ethernet"));
    return Map.of(
        "nic_firmware", text(device.resolve("fw_ver")),
        "nic_model", text(device.resolve("hca_type")),
        "board_id", text(device.resolve("board_id")),
        "lid", list(withLids.map(port -> text(port.resolve("lid")))),
        "link_layer", list(ports.stream().map(port -> text(port.resolve("link_layer")))),
        "gid", gids,
        "ip", NicAddresses.ipsIn(gids));
  }

  /** Adds what the PCI device tells, whichever the fabric. */
  private static Nic nic(String cluster, String node, Path device, Map<String, String> own) {
    Path pci = device.resolve("device");
    List<Path> netdevs = children(pci.resolve("net"));
    Map<String, String> cells = new HashMap<>(own);
    cells.put("pci", setting(pci.resolve("uevent"), "PCI_SLOT_NAME="));
    cells.put("netdev", list(netdevs.stream().map(SysfsFiles::name)));
    cells.put(
        "mac",
        list(
            netdevs.stream()
                .map(netdev -> text(netdev.resolve("address")))
                .filter(address -> address.length() == MAC_LENGTH)));
    cells.put("driver", text(pci.resolve("driver/module/version")));
    // The cxi driver and the kernel's own mlx5 declare no version; this checksum tells builds
    // apart.
    cells.put("driver_build", text(pci.resolve("driver/module/srcversion")));
    Map<String, String> attributes =
        NicAddresses.normalised(new CsvTable.Row(device.toString(), 1, cells));
    return new Nic(cluster, node, InventorySource.SYSFS.word(), name(device), 0, null, attributes);
  }

  private static String setting(Path file, String key) {
    return list(
        text(file)
            .lines()
            .filter(line -> line.startsWith(key))
            .map(line -> line.substring(key.length())));
  }

  private static String list(Stream<String> values) {
    return values.filter(value -> !value.isEmpty()).distinct().collect(joining(","));
  }
}
