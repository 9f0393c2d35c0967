package io.fabwatch.benchmarks;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.inventory.InventoryFiles;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.Times;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A simulated InfiniBand fabric of three levels, as its tools would print it. Each pod has 256
 * nodes of four adapters, 32 leaves and 32 spines, which with its share of the cores is 6,144
 * ports.
 */
final class SimulatedFatTree {
  private static final int RADIX = 32;
  private static final int RAILS = 4;

  /** A switch or an adapter. Its ports are numbered from 1. */
  private static final class Device {
    final String name;
    final String description;
    final boolean isSwitch;
    final int lid;
    final List<End> farEnds = new ArrayList<>();

    Device(String name, String description, boolean isSwitch, int lid) {
      this.name = name;
      this.description = description;
      this.isSwitch = isSwitch;
      this.lid = lid;
    }

    String guid() {
      return "b8599f03" + Long.toHexString(0x10000000L + lid);
    }

    String id() {
      return (isSwitch ? "\"S-" : "\"H-") + guid() + "\"";
    }
  }

  private record End(Device device, int port) {}

  private final List<Device> devices = new ArrayList<>();
  private final List<Device> adapters = new ArrayList<>();
  private final List<Device> spines = new ArrayList<>();

  SimulatedFatTree(int pods) {
    List<Device> cores = switches("core", 0, RADIX * RADIX / 2);
    for (int pod = 0; pod < pods; pod++) {
      List<Device> leaves = switches("leaf", pod * RADIX, RADIX);
      List<Device> podSpines = switches("spine", pod * RADIX, RADIX);
      spines.addAll(podSpines);
      for (int i = 0; i < RADIX * RADIX; i++) {
        // The nodes have the names of a Workload's, and each of a node's rails has its own leaf.
        String node = host((pod * RADIX * RADIX + i) / RAILS);
        Device leaf = leaves.get(i / (RADIX * RAILS) * RAILS + i % RAILS);
        Device adapter = add(node, node + " mlx5_" + i % RAILS, false);
        adapters.add(adapter);
        connect(leaf, adapter);
      }
      leaves.forEach(leaf -> podSpines.forEach(spine -> connect(leaf, spine)));
      for (int i = 0; i < RADIX * RADIX; i++) {
        connect(podSpines.get(i / RADIX), cores.get(i / 2));
      }
    }
  }

  static String host(int node) {
    return "nid" + (100_000 + node);
  }

  int nodes() {
    return adapters.size() / RAILS;
  }

  /** Of a node's first adapter. */
  int lid(int node) {
    return adapters.get(node * RAILS).lid;
  }

  /** The rows of its cabling, and those of a site's table of each adapter's versions. */
  List<Nic> inventory(Consumer<String> notes) {
    String cluster = ParseSettings.DEFAULT_CLUSTER;
    List<Nic> rows =
        new ArrayList<>(
            InventoryFiles.read(
                "ibnetdiscover.txt", ibnetdiscover(), cluster, new Times(ZoneOffset.UTC), notes));
    for (int i = 0; i < adapters.size(); i++) {
      Map<String, String> versions =
          Map.of(
              "nic_firmware",
              "28.39." + (1002 + i / 8192),
              "libfabric",
              "1.20.1",
              "cabinet",
              "c" + i / 256);
      rows.add(new Nic(cluster, host(i / RAILS), "csv", "mlx5_" + i % RAILS, 0, null, versions));
    }
    return rows;
  }

  int ports() {
    return devices.stream().mapToInt(device -> device.farEnds.size()).sum();
  }

  /** The port that starts to err in a snapshot after the first. */
  String badPort(int snapshot) {
    return badSwitch(snapshot).name + ":" + 2 * RADIX;
  }

  private String ibnetdiscover() {
    StringBuilder text = new StringBuilder("#\n# Topology file: simulated\n#\n");
    for (Device device : devices) {
      text.append(
          format(
              device.isSwitch
                  ? "%nswitchguid=0x%s%nSwitch\t%d %s\t\t# \"%s\" base port 0 lid %d lmc 0%n"
                  : "%ncaguid=0x%s%nCa\t%d %s\t\t# \"%s\"%n",
              device.guid(),
              device.isSwitch ? Math.max(2 * RADIX, device.farEnds.size()) : 1,
              device.id(),
              device.description,
              device.lid));
      for (int port = 1; port <= device.farEnds.size(); port++) {
        End far = device.farEnds.get(port - 1);
        text.append(
            format(
                "[%d]%s\t%s[%d]%s\t\t# %s\"%s\" lid %d 4xNDR%n",
                port,
                device.isSwitch ? "" : "(" + device.guid() + ") ",
                far.device.id(),
                far.port,
                far.device.isSwitch ? "" : "(" + far.device.guid() + ") ",
                device.isSwitch ? "" : "lid " + device.lid + " lmc 0 ",
                far.device.description,
                far.device.lid));
      }
    }
    return text.toString();
  }

  /**
   * What {@code ibqueryerrors --report-port} prints at its worst: every port has old errors and is
   * congested, and one in a hundred counts another error in each snapshot.
   */
  void snapshot(int number, Consumer<String> out) {
    int seen = 0;
    for (Device device : devices) {
      String guid = "0x" + device.guid();
      out.accept(
          "Errors for " + (device.isSwitch ? guid + " " : "") + "\"" + device.description + "\"");
      for (int port = 1; port <= device.farEnds.size(); port++) {
        seen++;
        long errors = 1L + seen % 97 + (seen % 100 == 0 ? number : 0);
        for (int since = 1; since <= number; since++) {
          errors += port == 2 * RADIX && device.equals(badSwitch(since)) ? 5000 : 0;
        }
        End far = device.farEnds.get(port - 1);
        out.accept(
            "   GUID "
                + guid
                + " port "
                + port
                + ": [SymbolErrorCounter == "
                + errors
                + "] [LinkDownedCounter == "
                + (1 + seen % 7)
                + "] [PortXmitWait == "
                + (1000L + seen) * (number + 1)
                + "]");
        out.accept(
            "       Link info:  "
                + device.lid
                + "  "
                + port
                + "[  ] ==( 4X        106.25 Gbps Active/  LinkUp)==>  0x"
                + far.device.guid()
                + "  "
                + far.device.lid
                + "  "
                + far.port
                + "[  ] \""
                + far.device.description
                + "\" ( )");
      }
    }
    out.accept(format("## Summary: %1$d nodes checked, %1$d bad nodes found", devices.size()));
    out.accept(
        format("##          %1$d ports checked, %1$d ports have errors beyond threshold", seen));
    out.accept("## Suppressed:");
  }

  /** Among the last to be printed, so that it waits for nearly the whole snapshot. */
  private Device badSwitch(int snapshot) {
    return spines.get(spines.size() - snapshot);
  }

  private List<Device> switches(String level, int first, int count) {
    List<Device> added = new ArrayList<>();
    for (int i = first; i < first + count; i++) {
      added.add(add(level + i, "MF0;" + level + i + ":MQM9700/U1", true));
    }
    return added;
  }

  private Device add(String name, String description, boolean isSwitch) {
    Device device = new Device(name, description, isSwitch, devices.size() + 1);
    devices.add(device);
    return device;
  }

  private static void connect(Device a, Device b) {
    a.farEnds.add(new End(b, b.farEnds.size() + 1));
    b.farEnds.add(new End(a, a.farEnds.size()));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }
}
