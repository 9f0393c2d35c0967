package io.fabwatch.ingest.inventory;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;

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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The cables of one file on their way to a row for each switch. Every format is checked alike: a
 * port has one far end at a time.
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

    boolean isSwitch() {
      return owner == Owner.SWITCH;
    }
  }

  /** The cluster and the time that a cable is said of. */
  record Scope(String cluster, @Nullable Instant validFrom) {}

  /**
   * @param row the columns that give the scope, and any attributes of the far NIC
   * @param near a switch's end
   * @param far null for a port that is empty from now on
   */
  private record Entry(
      InventorySource source, CsvTable.Row row, End near, @Nullable End far, String serial) {}

  private record Series(String cluster, boolean discovered) {}

  private record Use(long line, @Nullable Port far) {}

  private final InventoryRows rows;
  private final List<Entry> entries = new ArrayList<>();

  CableRows(InventoryRows rows) {
    this.rows = rows;
  }

  /**
   * The cable counts among those of {@code one}, or of {@code other} if only that is a switch. A
   * cable between two adapters is no part of a switched fabric, and is left out.
   */
  void add(
      InventorySource source,
      long line,
      End one,
      End other,
      String serial,
      Map<String, String> cells) {
    HeapGuard.check();
    CsvTable.Row row = new CsvTable.Row(rows.file(), line, cells);
    if (one.isSwitch()) {
      entries.add(new Entry(source, row, one, other, serial));
    } else if (other.isSwitch()) {
      entries.add(new Entry(source, row, other, one, serial));
    }
  }

  void unplug(InventorySource source, long line, End port, Map<String, String> cells) {
    entries.add(new Entry(source, new CsvTable.Row(rows.file(), line, cells), port, null, ""));
  }

  List<CsvTable.Row> scopes() {
    return entries.stream().map(Entry::row).toList();
  }

  /** The switches' rows. It adds to the file's other rows the {@code switch} of each NIC. */
  List<Nic> switches(Function<CsvTable.Row, Scope> scopeOf) {
    Map<Series, Map<Instant, List<Entry>>> series = new LinkedHashMap<>();
    for (Entry entry : entries) {
      rows.refusals()
          .attempt(
              entry.row().line(),
              () -> {
                Scope scope = scopeOf.apply(entry.row());
                series
                    .computeIfAbsent(
                        new Series(scope.cluster(), entry.source().discovers()),
                        key -> new TreeMap<>(nullsFirst(naturalOrder())))
                    .computeIfAbsent(scope.validFrom(), key -> new ArrayList<>())
                    .add(entry);
              });
    }
    List<Nic> switches = new ArrayList<>();
    series.forEach(
        (key, byTime) -> {
          Plugs plugs = new Plugs();
          byTime.forEach(
              (time, dated) -> {
                check(dated);
                addNics(dated);
                for (String name : plugs.apply(dated)) {
                  HeapGuard.check();
                  switches.add(plugs.of(name, key.discovered()).row(key.cluster(), time));
                }
              });
        });
    return switches;
  }

  /** A file's cables so far. A dated row changes its own ports, and leaves the switch's others. */
  private static final class Plugs {
    private final Map<String, Map<String, Cable>> cables = new HashMap<>();
    private final Map<String, End> switches = new HashMap<>();
    private final Map<Port, Port> farEnds = new HashMap<>();

    /** Returns the switches that changed. */
    Set<String> apply(List<Entry> dated) {
      Set<String> changed = new LinkedHashSet<>();
      for (Entry entry : dated) {
        changed.add(entry.near().port().owner());
        unplug(entry.near().port(), changed);
        if (entry.far() != null) {
          unplug(entry.far().port(), changed);
        }
      }
      for (Entry entry : dated) {
        Port near = entry.near().port();
        switches.merge(near.owner(), entry.near(), (old, next) -> next.guid() == 0 ? old : next);
        End far = entry.far();
        if (far != null) {
          farEnds.put(near, far.port());
          farEnds.put(far.port(), near);
          cables
              .computeIfAbsent(near.owner(), name -> new HashMap<>())
              .putIfAbsent(near.name(), cable(far, entry.serial()));
        }
      }
      return changed;
    }

    SwitchCables of(String name, boolean discovered) {
      End own = Objects.requireNonNull(switches.get(name));
      return new SwitchCables(
          name, discovered, own.guid(), own.lid(), cables.getOrDefault(name, Map.of()));
    }

    private void unplug(Port port, Set<String> changed) {
      Port far = farEnds.remove(port);
      Map<String, Cable> own = cables.get(port.owner());
      if (own != null && own.remove(port.name()) != null) {
        changed.add(port.owner());
      }
      if (far != null) {
        unplug(far, changed);
      }
    }

    private static Cable cable(End far, String serial) {
      return far.isSwitch()
          ? new Cable(far.port(), false, 0, 0, 0, serial)
          : new Cable(far.port(), true, far.guid(), far.portGuid(), far.lid(), serial);
    }
  }

  private void check(List<Entry> dated) {
    Map<Port, Use> uses = new HashMap<>();
    for (Entry entry : dated.stream().sorted(comparing(each -> each.row().line())).toList()) {
      Port near = entry.near().port();
      Port far = entry.far() == null ? null : entry.far().port();
      rows.refusals()
          .attempt(
              entry.row().line(),
              () -> {
                use(uses, near, far, entry.row());
                if (far != null) {
                  use(uses, far, near, entry.row());
                }
              });
    }
  }

  private static void use(Map<Port, Use> uses, Port port, @Nullable Port far, CsvTable.Row row) {
    if (port.equals(far)) {
      throw row.error(far + " is cabled to itself");
    }
    Use earlier = uses.putIfAbsent(port, new Use(row.line(), far));
    if (earlier != null && !Objects.equals(earlier.far(), far)) {
      throw row.error(
          "%s is cabled to %s here, but to %s on line %d"
              .formatted(
                  port,
                  Objects.toString(far, "nothing"),
                  Objects.toString(earlier.far(), "nothing"),
                  earlier.line()));
    }
  }

  /** A NIC whose two ports go to two switches has no one {@code switch}. */
  private void addNics(List<Entry> dated) {
    record Plugged(CsvTable.Row row, Set<String> switches, Set<String> lids) {}
    Map<Port, Plugged> nics = new LinkedHashMap<>();
    for (Entry entry : dated) {
      End far = entry.far();
      if (far != null && far.owner() == Owner.NODE && entry.source().impliesNics()) {
        Plugged nic =
            nics.computeIfAbsent(
                new Port(far.port().owner(), far.port().device()),
                device -> new Plugged(entry.row(), new LinkedHashSet<>(), new LinkedHashSet<>()));
        nic.switches().add(entry.near().port().owner());
        nic.lids().add(Integer.toString(far.lid()));
      }
    }
    nics.forEach(
        (device, nic) -> {
          Map<String, String> cells = new HashMap<>(nic.row().cells());
          cells.put("node", device.owner());
          cells.put("device", device.name());
          cells.put("switch", nic.switches().size() == 1 ? nic.switches().iterator().next() : "");
          cells.put("lid", String.join(",", nic.lids()));
          rows.add(InventorySource.CABLING, nic.row().line(), cells);
        });
  }
}
