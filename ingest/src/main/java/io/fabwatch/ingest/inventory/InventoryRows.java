package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.records.ClusterNames;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.records.HostBudget;
import io.fabwatch.ingest.records.RefusedRows;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one file on their way to {@link Nic}s. Every format is read into the columns of the
 * CSV, so all of them are checked alike. Any bad row refuses the whole file.
 */
final class InventoryRows {
  private static final Set<String> NOT_ATTRIBUTES =
      Set.of("node", "device", "valid_from", "cluster", InventorySource.COLUMN);
  private static final List<String> ADDRESSES =
      List.of("nic_address", "ip", "lid", "gid", "mac", "pci");

  /** Rows that name no device are told apart by comparing each with all the others. */
  private static final int UNNAMED_NICS = 256;

  private record Entry(InventorySource source, CsvTable.Row row) {}

  private record Placed(long line, Nic nic) {}

  private final String file;
  private final RefusedRows refusals = new RefusedRows();
  private final HostBudget budget = new HostBudget();
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, Placed> placed = new LinkedHashMap<>();

  private final Set<String> notes = new LinkedHashSet<>();
  private final CableRows cables = new CableRows(this);

  InventoryRows(String file) {
    this.file = file;
  }

  String file() {
    return file;
  }

  CableRows cables() {
    return cables;
  }

  RefusedRows refusals() {
    return refusals;
  }

  /** Says that the file gives less than its sender may think. */
  void note(String text) {
    notes.add(text);
  }

  Set<String> notes() {
    return notes;
  }

  void refuse(long line, String cause) {
    refusals.add(line, new BadInput(file, line, cause));
  }

  /** Empty cells say nothing, and are left out. */
  void add(InventorySource source, long line, Map<String, String> cells) {
    Map<String, String> filled = new HashMap<>(cells);
    filled.values().removeIf(String::isEmpty);
    if (filled.size() > CsvTable.COLUMN_LIMIT) {
      refuse(line, "the row has more than " + Words.count(CsvTable.COLUMN_LIMIT, "column"));
      return;
    }
    HeapGuard.check();
    budget.spend(line, filled.get("node"));
    CsvTable.Row row = new CsvTable.Row(file, line, filled);
    if (filled.containsKey(CableColumns.PORT) && filled.containsKey("switch")) {
      Map<String, String> nic = CableColumns.read(source, row, cables);
      if (!nic.isEmpty()) {
        entries.add(new Entry(source, new CsvTable.Row(file, line, nic)));
      }
    } else {
      entries.add(new Entry(source, row));
    }
    if (filled.containsKey("switch")
        && filled.containsKey("port")
        && !filled.containsKey(CableColumns.PORT)) {
      note("'port' was read as an attribute; if it is the switch's, name it " + CableColumns.PORT);
    }
  }

  List<Nic> nics(String cluster, Times times) {
    long named =
        Stream.concat(entries.stream().map(Entry::row), cables.scopes().stream())
            .map(row -> row.find("cluster"))
            .filter(Objects::nonNull)
            .distinct()
            .count();
    ClusterNames clusters = ClusterNames.of(named > 1, cluster);
    List<Nic> switches =
        cables.switches(row -> new CableRows.Scope(clusters.of(row), validFrom(row, times)));
    for (Entry entry : entries) {
      refusals.attempt(entry.row().line(), () -> read(entry, clusters.of(entry.row()), times));
    }
    refusals.raise();
    return Stream.concat(placed.values().stream().map(Placed::nic), switches.stream()).toList();
  }

  private static @Nullable Instant validFrom(CsvTable.Row row, Times times) {
    return row.find("valid_from") == null ? null : row.time("valid_from", times);
  }

  private void read(Entry entry, String cluster, Times times) {
    CsvTable.Row row = entry.row();
    if (row.get("node").matches("(?i)(?:grand |sub)?totals?:?|sum:?")) {
      return; // A spreadsheet's last row.
    }
    String source = source(entry).word();
    Instant validFrom = validFrom(row, times);
    Map<String, String> cells = NicAddresses.normalised(row);
    cells.keySet().removeAll(NOT_ATTRIBUTES);
    Map<String, String> attributes =
        Map.copyOf(cells); // One copy serves all of a hostlist's nodes.
    for (String node : row.hosts("node")) {
      int ordinal = 0;
      while (!place(
          entry,
          new Nic(cluster, node, source, row.find("device"), ordinal, validFrom, attributes))) {
        if (++ordinal == UNNAMED_NICS) {
          throw row.error(node + " has more than " + UNNAMED_NICS + " NICs that name no 'device'");
        }
      }
    }
  }

  /** False if another NIC of the node, which only its addresses tell apart, has the place. */
  private boolean place(Entry entry, Nic nic) {
    HeapGuard.check();
    Placed earlier = placed.putIfAbsent(nic.key(), new Placed(entry.row().line(), nic));
    if (earlier == null || earlier.nic().equals(nic)) {
      return true;
    }
    if (nic.device() == null && !addresses(nic).equals(addresses(earlier.nic()))) {
      return false;
    }
    String remedy =
        switch (entry.source()) {
          case CSV, JSON -> "give each row its own 'device' or 'valid_from'";
          default -> "import each collection by itself, with --valid-from";
        };
    throw entry.row().error(nic.node() + " differs from line " + earlier.line() + "; " + remedy);
  }

  private static List<String> addresses(Nic nic) {
    return ADDRESSES.stream().map(name -> nic.attributes().getOrDefault(name, "")).toList();
  }

  private static InventorySource source(Entry entry) {
    String word = entry.row().find(InventorySource.COLUMN);
    return word == null
        ? entry.source()
        : InventorySource.named(word)
            .orElseThrow(() -> entry.row().error("'" + word + "' is not a source of inventory"));
  }
}
