package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Cable;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.text.HeapGuard;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The cables of one file on their way to a row for each switch. Every format is checked alike: a
 * port has one far end. A node's end also gives its NIC a {@code switch}.
 */
final class CableRows {
  enum Owner {
    SWITCH,
    NODE,
    /** An adapter that does not say which node it is in. */
    UNNAMED_ADAPTER
  }

  /** {@code guid} is the switch's or the adapter's. What is unknown is zero. */
  record End(Port port, Owner owner, long guid, long portGuid, int lid) {
    static End of(Port port, Owner owner) {
      return new End(port, owner, 0, 0, 0);
    }
  }

  /** The cluster and the time that a cable is said of. */
  record Scope(String cluster, @Nullable Instant validFrom) {}

  /** {@code near} is a switch's end. {@code row} has only the columns that give the scope. */
  private record Entry(
      InventorySource source, CsvTable.Row row, End near, End far, String serial) {}

  private record ScopedPort(Scope scope, Port port) {}

  private record ScopedSwitch(Scope scope, String name, boolean discovered) {}

  private record Use(long line, Port far) {}

  private final InventoryRows rows;
  private final List<Entry> entries = new ArrayList<>();

  CableRows(InventoryRows rows) {
    this.rows = rows;
  }

  /** A cable between two adapters is no part of a switched fabric, and is left out. */
  void add(
      InventorySource source,
      long line,
      End one,
      End other,
      String serial,
      Map<String, String> scope) {
    HeapGuard.check();
    CsvTable.Row row = new CsvTable.Row(rows.file(), line, scope);
    if (one.owner() == Owner.SWITCH) {
      entries.add(new Entry(source, row, one, other, serial));
    }
    // A tool sees all of both switches, but a table may list only the uplinks of one of them.
    if (other.owner() == Owner.SWITCH && (one.owner() != Owner.SWITCH || source.discovers())) {
      entries.add(new Entry(source, row, other, one, serial));
    }
  }

  List<CsvTable.Row> scopes() {
    return entries.stream().map(Entry::row).toList();
  }

  /** The switches' rows. It adds the NICs' rows to the file's others. */
  List<Nic> switches(Function<CsvTable.Row, Scope> scopeOf) {
    Map<ScopedPort, Use> uses = new HashMap<>();
    Map<ScopedSwitch, Map<String, Entry>> switches = new LinkedHashMap<>();
    for (Entry entry : entries) {
      rows.refusals()
          .attempt(
              entry.row().line(),
              () -> {
                Scope scope = scopeOf.apply(entry.row());
                Port near = entry.near().port();
                use(uses, new ScopedPort(scope, near), entry.far().port(), entry.row());
                use(uses, new ScopedPort(scope, entry.far().port()), near, entry.row());
                switches
                    .computeIfAbsent(
                        new ScopedSwitch(scope, near.owner(), entry.source().discovers()),
                        key -> new LinkedHashMap<>())
                    .putIfAbsent(near.name(), entry);
              });
    }
    addNics(switches);
    return switches.entrySet().stream().map(own -> row(own.getKey(), own.getValue())).toList();
  }

  private static void use(Map<ScopedPort, Use> uses, ScopedPort at, Port far, CsvTable.Row row) {
    if (at.port().equals(far)) {
      throw row.error(far + " is cabled to itself");
    }
    Use earlier = uses.putIfAbsent(at, new Use(row.line(), far));
    if (earlier != null && !earlier.far().equals(far)) {
      throw row.error(
          "%s is cabled to %s here, but to %s on line %d"
              .formatted(at.port(), far, earlier.far(), earlier.line()));
    }
  }

  private static Nic row(ScopedSwitch key, Map<String, Entry> ports) {
    Map<String, Cable> cables = new HashMap<>();
    ports.forEach((port, entry) -> cables.put(port, cable(entry.far(), entry.serial())));
    End own = ports.values().iterator().next().near();
    return new SwitchCables(key.name(), key.discovered(), own.guid(), own.lid(), cables)
        .row(key.scope().cluster(), key.scope().validFrom());
  }

  private static Cable cable(End far, String serial) {
    return far.owner() == Owner.SWITCH
        ? new Cable(far.port(), false, 0, 0, 0, serial)
        : new Cable(far.port(), true, far.guid(), far.portGuid(), far.lid(), serial);
  }

  private void addNics(Map<ScopedSwitch, Map<String, Entry>> switches) {
    Map<ScopedPort, List<Entry>> devices = new LinkedHashMap<>();
    switches.forEach(
        (key, ports) -> {
          for (Entry entry : ports.values()) {
            Port far = entry.far().port();
            if (entry.far().owner() == Owner.NODE) {
              devices
                  .computeIfAbsent(
                      new ScopedPort(key.scope(), new Port(far.owner(), far.device())),
                      device -> new ArrayList<>(1))
                  .add(entry);
            }
          }
        });
    devices.forEach((device, ports) -> addNic(device.port(), ports));
  }

  /** A NIC whose two ports go to two switches has no one {@code switch}. */
  private void addNic(Port device, List<Entry> ports) {
    Entry first = ports.get(0);
    String leaf = first.near().port().owner();
    Map<String, String> cells = new HashMap<>(first.row().cells());
    cells.put("node", device.owner());
    cells.put("device", device.name());
    cells.put(
        "switch",
        ports.stream().allMatch(port -> port.near().port().owner().equals(leaf)) ? leaf : "");
    cells.put(
        "lid",
        String.join(",", ports.stream().map(port -> Integer.toString(port.far().lid())).toList()));
    rows.add(InventorySource.CABLING, first.row().line(), cells);
  }
}
