package io.fabwatch.ingest.inventory;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.inventory.Guids;
import io.fabwatch.core.inventory.NodeDescription;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What an InfiniBand tool found, by GUID, on its way to names. A description names a switch or an
 * adapter only if no other has it; the rest go by their GUIDs.
 */
final class DiscoveredFabric {
  /** A port of the switch or adapter {@code guid}. What the tool does not print is zero. */
  record End(long guid, int number, long portGuid, int lid) {}

  private record Device(long line, boolean isSwitch, String description) {
    /** What it, or an adapter's port, would be called if it were the only one. */
    Optional<String> name(int port) {
      return isSwitch
          ? Optional.of(NodeDescription.switchName(description))
              .filter(name -> !name.isEmpty() && !name.endsWith(" Technologies"))
          : NodeDescription.adapterPort(description, port).map(Port::toString);
    }
  }

  private record Connection(long line, End one, End other, String serial) {}

  private final InventorySource source;
  private final InventoryRows rows;
  private final Map<Long, Device> devices = new HashMap<>();
  private final Map<Long, Integer> switchLids = new HashMap<>();
  private final List<Connection> connections = new ArrayList<>();

  private final Map<String, Set<Long>> guidsByName = new HashMap<>();
  private final Set<Long> unnamed = new HashSet<>();
  private long lastStandIn;

  DiscoveredFabric(InventorySource source, InventoryRows rows) {
    this.source = source;
    this.rows = rows;
  }

  void addSwitch(long line, long guid, String description, int lid) {
    add(guid, new Device(line, true, description.strip()));
    switchLids.merge(guid, lid, Math::max);
  }

  void addAdapter(long line, long guid, String description) {
    add(guid, new Device(line, false, description.strip()));
  }

  void connect(long line, End one, End other, String serial) {
    connections.add(new Connection(line, one, other, serial));
  }

  /** An identity for what the file gives no GUID. It is not stored. */
  long standIn() {
    return --lastStandIn;
  }

  /** Names every end, and hands the cables on. */
  void finish() {
    for (Connection connection : connections) {
      for (End end : List.of(connection.one(), connection.other())) {
        Optional.ofNullable(devices.get(end.guid()))
            .flatMap(device -> device.name(end.number()))
            .map(name -> name.toLowerCase(Locale.ROOT))
            .ifPresent(
                name -> guidsByName.computeIfAbsent(name, key -> new HashSet<>(2)).add(end.guid()));
      }
    }
    for (Connection connection : connections) {
      Optional<CableRows.End> one = named(connection.line(), connection.one());
      Optional<CableRows.End> other = named(connection.line(), connection.other());
      if (one.isPresent() && other.isPresent()) {
        rows.cables()
            .add(source, connection.line(), one.get(), other.get(), connection.serial(), Map.of());
      }
    }
    noteUnnamed(true, "switch", "Give the tool a --node-name-map");
    noteUnnamed(false, "adapter", "Run rdma-ndd on the nodes, or jobs cannot be joined to them");
  }

  private void noteUnnamed(boolean switches, String noun, String remedy) {
    long count =
        unnamed.stream()
            .filter(guid -> requireNonNull(devices.get(guid)).isSwitch() == switches)
            .count();
    if (count > 0) {
      rows.note(
          "the descriptions do not name %s, so a GUID is the name. %s"
              .formatted(Words.count(count, noun), remedy));
    }
  }

  private void add(long guid, Device device) {
    Device earlier = devices.putIfAbsent(guid, device);
    if (earlier != null
        && (earlier.isSwitch() != device.isSwitch()
            || !earlier.description().equals(device.description()))) {
      rows.refuse(
          device.line(),
          "the GUID %s is '%s' here, but '%s' on line %d"
              .formatted(
                  Guids.text(guid), device.description(), earlier.description(), earlier.line()));
    }
  }

  /** Empty for the part of a switch that does SHARP's sums, which poses as an adapter. */
  private Optional<CableRows.End> named(long line, End end) {
    Device device = devices.get(end.guid());
    if (device == null) {
      rows.refuse(line, "the file does not describe " + Guids.text(end.guid()) + "; is it whole?");
      return Optional.empty();
    }
    if (device.description().contains("Aggregation Node")) {
      return Optional.empty();
    }
    Optional<String> name =
        device
            .name(end.number())
            .filter(
                own -> requireNonNull(guidsByName.get(own.toLowerCase(Locale.ROOT))).size() == 1);
    boolean hasGuid = end.guid() < lastStandIn || end.guid() > 0;
    if (name.isEmpty()) {
      unnamed.add(end.guid());
    }
    long guid = hasGuid ? end.guid() : 0;
    String otherwise = hasGuid ? Guids.text(guid) : "lid" + end.lid();
    if (device.isSwitch()) {
      Port port = new Port(name.orElse(otherwise), Integer.toString(end.number()));
      int lid = switchLids.getOrDefault(end.guid(), 0);
      return Optional.of(new CableRows.End(port, CableRows.Owner.SWITCH, guid, 0, lid));
    }
    return Optional.of(
        new CableRows.End(
            name.flatMap(Port::parse)
                .orElseGet(() -> Port.ofDevice(otherwise, "hca", end.number())),
            name.isPresent() ? CableRows.Owner.NODE : CableRows.Owner.UNNAMED_ADAPTER,
            guid,
            hasGuid ? end.portGuid() : 0,
            end.lid()));
  }
}
