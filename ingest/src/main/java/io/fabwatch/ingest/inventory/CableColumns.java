package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Cable;
import io.fabwatch.core.inventory.Guids;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.NodeDescription;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.inventory.CableRows.End;
import io.fabwatch.ingest.inventory.CableRows.Owner;
import io.fabwatch.ingest.records.CsvTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A cable as a row of the inventory's CSV or JSON. */
final class CableColumns {
  /** A row that has it is a cable. Sites' files have a "port" that is the NIC's. */
  static final String PORT = "switch_port";

  /** They describe the cable, so they are no attributes of its NIC. */
  static final List<String> OWN =
      List.of(
          PORT,
          "peer_switch",
          "peer_port",
          "cable_serial",
          "switch_guid",
          "switch_lid",
          "node_guid",
          "port_guid");

  private CableColumns() {}

  /** Adds the row's cable, and returns what the row also says of a NIC, if anything. */
  static Map<String, String> read(InventorySource format, CsvTable.Row row, CableRows cables) {
    String named = row.cells().getOrDefault(InventorySource.COLUMN, "");
    InventorySource source = InventorySource.named(named).orElse(format);
    End near =
        new End(
            new Port(NodeDescription.switchName(row.get("switch")), row.get(PORT)),
            Owner.SWITCH,
            guid(row, "switch_guid"),
            0,
            lid(row, "switch_lid"));
    Map<String, String> scope = new HashMap<>(row.cells());
    scope.keySet().retainAll(List.of("cluster", "valid_from"));
    if (row.find("node") == null && row.find("peer_switch") == null) {
      cables.unplug(source, row.line(), near, scope);
      return Map.of();
    }
    String serial = row.cells().getOrDefault("cable_serial", "");
    cables.add(source, row.line(), near, far(row), serial, scope);
    if (row.find("node") == null || source.isCablesOnly()) {
      return Map.of();
    }
    Map<String, String> nic = new HashMap<>(row.cells());
    nic.keySet().removeAll(OWN);
    nic.put("switch", near.port().owner());
    nic.computeIfPresent("device", (column, device) -> new Port("", device).device());
    return nic;
  }

  /** A row for each cable of a switch, in the order of its ports. */
  static List<Map<String, String>> write(Nic row) {
    SwitchCables own = SwitchCables.of(row);
    return own.cables().keySet().stream()
        .map(port -> new Port(own.name(), port))
        .sorted()
        .map(port -> cells(row, own, port, Objects.requireNonNull(own.cables().get(port.name()))))
        .toList();
  }

  private static Map<String, String> cells(Nic row, SwitchCables own, Port near, Cable cable) {
    Map<String, String> cells = new HashMap<>();
    cells.put("cluster", row.cluster());
    cells.put("valid_from", Objects.toString(row.validFrom(), ""));
    cells.put(InventorySource.COLUMN, row.source());
    cells.put("switch", near.owner());
    cells.put(PORT, near.name());
    cells.put(cable.toNode() ? "node" : "peer_switch", cable.far().owner());
    cells.put(cable.toNode() ? "device" : "peer_port", cable.far().name());
    cells.put("cable_serial", cable.serial());
    cells.put("switch_guid", own.guid() == 0 ? "" : Guids.text(own.guid()));
    cells.put("node_guid", cable.nodeGuid() == 0 ? "" : Guids.text(cable.nodeGuid()));
    cells.put("port_guid", cable.portGuid() == 0 ? "" : Guids.text(cable.portGuid()));
    cells.put("switch_lid", own.lid() == 0 ? "" : Integer.toString(own.lid()));
    cells.put("lid", cable.lid() == 0 ? "" : Integer.toString(cable.lid()));
    cells.values().removeIf(String::isEmpty);
    return cells;
  }

  private static End far(CsvTable.Row row) {
    if (row.find("node") == null) {
      String name = NodeDescription.switchName(row.get("peer_switch"));
      return End.of(new Port(name, row.get("peer_port")), Owner.SWITCH);
    }
    if (row.find("peer_switch") != null) {
      throw row.error("a cable goes to a 'node' or to a 'peer_switch', not to both");
    }
    List<String> nodes = row.hosts("node");
    if (nodes.size() != 1) {
      throw row.error("one port cannot be cabled to all of " + Texts.cut(row.get("node"), 40));
    }
    Port port = new Port(nodes.get(0), row.cells().getOrDefault("device", "nic0"));
    return new End(
        port, Owner.NODE, guid(row, "node_guid"), guid(row, "port_guid"), lid(row, "lid"));
  }

  private static long guid(CsvTable.Row row, String column) {
    String cell = row.cells().getOrDefault(column, "0x0");
    if (!cell.matches("0[xX]\\p{XDigit}{1,16}")) {
      throw row.error("'%s' is '%s'; write it as 0x1c34da".formatted(column, Texts.cut(cell, 40)));
    }
    return Guids.parse(cell);
  }

  /** Zero for a list, which does not say which LID is this port's. */
  private static int lid(CsvTable.Row row, String column) {
    String lid = NicAddresses.lids(row, column);
    return lid.matches("\\d+") ? Integer.parseInt(lid) : 0;
  }
}
