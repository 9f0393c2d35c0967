package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.records.CsvTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Inventory as a table: one row per NIC and validity period. */
public final class InventoryCsv {
  /** CSV is what remains when no other format fits, so its help names them all. */
  private static final String HELP =
      "inventory is CSV with a column 'node', JSON with a key 'node', HSM's JSON, topology.conf or .yaml, ibnetdiscover, iblinkinfo, ibdiagnet's db_csv, Slingshot's point-to-point CSV,"
          + " 'scontrol show node', or what pdsh or clush collect from cxi_stat, ibv_devinfo,"
          + " ibstat, 'ofed_info -s' or 'fabwatch inventory collect'";

  private InventoryCsv() {}

  static void read(String text, InventoryRows rows) {
    CsvTable.of(rows.file(), text, Set.of("node", CableColumns.PORT), HELP)
        .forEach(row -> rows.add(InventorySource.CSV, row.line(), row.cells()), rows.refusals());
  }

  /** A table that reads back as the same rows. */
  public static String write(List<Nic> nics) {
    List<Map<String, String>> rows = rows(nics);
    return table(
        rows,
        Stream.concat(
                Stream.of("cluster", "node", "device", "valid_from", InventorySource.COLUMN),
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().sorted())
            .distinct()
            .toList());
  }

  static String write(List<Nic> nics, List<String> columns) {
    return table(rows(nics), columns);
  }

  private static String table(List<Map<String, String>> rows, List<String> columns) {
    return String.join(",", columns)
        + rows.stream()
            .map(row -> columns.stream().map(column -> row.getOrDefault(column, "")).toArray())
            .map(cells -> "\n" + CSVFormat.RFC4180.format(cells))
            .collect(joining());
  }

  private static List<Map<String, String>> rows(List<Nic> nics) {
    return nics.stream()
        .flatMap(nic -> nic.isCabling() ? CableColumns.write(nic).stream() : Stream.of(cells(nic)))
        .toList();
  }

  private static Map<String, String> cells(Nic nic) {
    Map<String, String> cells = new HashMap<>(nic.attributes());
    cells.put("cluster", nic.cluster());
    cells.put("node", nic.node());
    cells.put("device", Objects.toString(nic.device(), ""));
    cells.put("valid_from", Objects.toString(nic.validFrom(), ""));
    cells.put(InventorySource.COLUMN, nic.source());
    return cells;
  }
}
