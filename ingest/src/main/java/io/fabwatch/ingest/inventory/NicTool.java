package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A program that reports on a node's NICs: an opening line, and then lines of "key: value".
 *
 * @param subject the column for what the opening line names
 * @param columns by key; state, rates and counters are left out because they are no causes
 */
record NicTool(
    InventorySource source, Pattern opening, String subject, Map<String, String> columns) {

  /** The node types that ibstat prints. It heads both an adapter and its model with the type. */
  private static final List<String> NODE_TYPES =
      List.of("CA", "Switch", "Router", "iWARP RNIC", "???");

  private static final List<NicTool> ALL =
      List.of(
          new NicTool(
              InventorySource.CXI_STAT,
              Pattern.compile("Device:\\s+(cxi\\d+)"),
              "device",
              Map.of(
                  "Description", "nic_model",
                  "Part Number", "nic_part_number",
                  "Serial Number", "nic_serial",
                  "FW Version", "nic_firmware",
                  "Network device", "netdev",
                  "MAC", "mac",
                  "NID", "nic_address",
                  "PCIE slot", "pci")),
          new NicTool(
              InventorySource.IBV_DEVINFO,
              Pattern.compile("hca_id:\\s+(\\S+)"),
              "device",
              Map.of(
                  "fw_ver", "nic_firmware",
                  "board_id", "board_id",
                  "vendor_part_id", "vendor_part_id",
                  "port_lid", "lid",
                  "GID", "gid",
                  "link_layer", "link_layer")),
          new NicTool(
              InventorySource.IBSTAT,
              Pattern.compile(
                  NODE_TYPES.stream().map(Pattern::quote).collect(joining("|", "(?:", ")"))
                      + " '([^'\\s]+)'"),
              "device",
              ibstatColumns()),
          new NicTool(
              InventorySource.OFED_INFO,
              Pattern.compile(
                  "((?:MLNX_OFED_LINUX|OFED(?:-internal)?|mlnx-en)-\\d[\\w.-]*)(?: \\(.*\\))?:"),
              "driver",
              Map.of()));

  /** The index of "GID[ 0]" is dropped, and the remarks in "4191 (0x0105f)" and "::1, RoCE v2". */
  private static final Pattern FIELD =
      Pattern.compile("([\\w ?]+)(?:\\[ *\\d+])?:\\s*(.*?)(?: \\(0x\\w+\\)|, RoCE.*|, IB.*)?");

  /** What a tool has said so far about one NIC. */
  static final class Report {
    private final NicTool tool;
    private final Map<String, Set<String>> cells = new HashMap<>();

    private Report(NicTool tool, String subject) {
      this.tool = tool;
      cells.put(tool.subject(), Set.of(subject));
    }

    /** A key that comes again is another port's. */
    void read(String line) {
      Matcher field = FIELD.matcher(line);
      String column = field.matches() ? tool.columns().get(field.group(1)) : null;
      if (column != null && !field.group(2).isEmpty()) {
        cells.computeIfAbsent(column, name -> new LinkedHashSet<>()).add(field.group(2));
      }
    }

    void addTo(InventoryRows rows, long line, String node) {
      Map<String, String> row = new HashMap<>();
      cells.forEach((column, values) -> row.put(column, String.join(",", values)));
      row.put("node", node);
      // An iWARP port reports LID 1, which would be taken for the InfiniBand port that has it.
      if ("Ethernet".equals(row.get("link_layer"))) {
        row.remove("lid");
      }
      row.put("ip", NicAddresses.ipsIn(row.getOrDefault("gid", "")));
      rows.add(tool.source(), line, row);
    }
  }

  private static Map<String, String> ibstatColumns() {
    Map<String, String> columns =
        new HashMap<>(
            Map.of(
                "Firmware version", "nic_firmware", "Base lid", "lid", "Link layer", "link_layer"));
    NODE_TYPES.forEach(type -> columns.put(type + " type", "nic_model"));
    return Map.copyOf(columns);
  }

  /** The report that a line opens. */
  static Optional<Report> open(String line) {
    for (NicTool tool : ALL) {
      Matcher opening = tool.opening().matcher(line);
      if (opening.matches()) {
        return Optional.of(new Report(tool, opening.group(1)));
      }
    }
    return Optional.empty();
  }
}
