package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.records.CsvTable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Inventory as a table: one row per NIC and validity period. */
public final class InventoryCsv {
  /** CSV is what remains when no other format fits, so its help names them all. */
  private static final String HELP =
      "inventory is CSV with a column 'node', JSON with a key 'node', HSM's JSON, topology.conf,"
          + " 'scontrol show node', or what pdsh or clush collect from cxi_stat, ibv_devinfo,"
          + " ibstat, 'ofed_info -s' or 'fabwatch inventory collect'";

  private InventoryCsv() {}

  static void read(String text, InventoryRows rows) {
    CsvTable.of(rows.file(), text, Set.of("node"), HELP)
        .forEach(row -> rows.add(InventorySource.CSV, row.line(), row.cells()), rows.refusals());
  }

  /** A table that reads back as the same rows. */
  public static String write(List<Nic> nics) {
    return write(
        nics,
        Stream.concat(
                Stream.of("cluster", "node", "device", "valid_from", InventorySource.COLUMN),
                nics.stream()
                    .flatMap(nic -> nic.attributes().keySet().stream())
                    .distinct()
                    .sorted())
            .toList());
  }

  static String write(List<Nic> nics, List<String> columns) {
    return String.join(",", columns)
        + nics.stream()
            .map(nic -> columns.stream().map(column -> cell(nic, column)).toArray())
            .map(cells -> "\n" + CSVFormat.RFC4180.format(cells))
            .collect(joining());
  }

  private static String cell(Nic nic, String column) {
    return switch (column) {
      case "cluster" -> nic.cluster();
      case "node" -> nic.node();
      case "device" -> Objects.toString(nic.device(), "");
      case "valid_from" -> Objects.toString(nic.validFrom(), "");
      case InventorySource.COLUMN -> nic.source();
      default -> nic.attributes().getOrDefault(column, "");
    };
  }
}
