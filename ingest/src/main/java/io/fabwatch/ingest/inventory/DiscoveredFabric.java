package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.inventory.Guids;
import io.fabwatch.core.inventory.NodeDescription;
import io.fabwatch.core.inventory.Port;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * What an InfiniBand tool found, by GUID, on its way to names. A description names a switch or an
 * adapter only if no other has it; the rest go by their GUIDs.
 */
final class DiscoveredFabric {
  /** A port of the switch or adapter {@code guid}. What the tool does not print is zero. */
  record End(long guid, int number, long portGuid, int lid) {}

  private record Device(long line, boolean isSwitch, String description) {
    /** What it would be called if it were the only one. */
    Optional<String> name() {
      return isSwitch
          ? Optional.of(NodeDescription.switchName(description))
              .filter(name -> !name.isEmpty() && !name.endsWith(" Technologies"))
          : NodeDescription.adapterPort(description, 1).map(Port::toString);
    }
  }

  private record Connection(long line, End one, End other, String serial) {}

  private final InventorySource source;
  private final InventoryRows rows;
  private final Map<Long, Device> devices = new HashMap<>();
  private final Map<Long, Integer> switchLids = new HashMap<>();
  private final List<Connection> connections = new ArrayList<>();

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

  /** Names every end, and hands the cables on. */
  void finish() {
    Map<String, Long> uses =
        devices.values().stream()
            .flatMap(device -> device.name().stream())
            .collect(groupingBy(name -> name.toLowerCase(Locale.ROOT), counting()));
    Map<Long, String> names = new HashMap<>();
    devices.forEach(
        (guid, device) ->
            device
                .name()
                .filter(name -> uses.getOrDefault(name.toLowerCase(Locale.ROOT), 0L) == 1)
                .ifPresent(name -> names.put(guid, name)));
    for (Connection connection : connections) {
      Optional<CableRows.End> one = named(connection.line(), connection.one(), names);
      Optional<CableRows.End> other = named(connection.line(), connection.other(), names);
      if (one.isPresent() && other.isPresent()) {
        rows.cables()
            .add(source, connection.line(), one.get(), other.get(), connection.serial(), Map.of());
      }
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
  private Optional<CableRows.End> named(long line, End end, Map<Long, String> names) {
    Device device = devices.get(end.guid());
    if (device == null) {
      rows.refuse(line, "the file does not describe " + Guids.text(end.guid()) + "; is it whole?");
      return Optional.empty();
    }
    String name = names.get(end.guid());
    String number = Integer.toString(end.number());
    if (device.isSwitch()) {
      Port port = new Port(name != null ? name : Guids.text(end.guid()), number);
      int lid = switchLids.getOrDefault(end.guid(), 0);
      return Optional.of(new CableRows.End(port, CableRows.Owner.SWITCH, end.guid(), 0, lid));
    }
    if (device.description().contains("Aggregation Node")) {
      return Optional.empty();
    }
    Optional<Port> port =
        NodeDescription.adapterPort(device.description(), end.number()).filter(any -> name != null);
    return Optional.of(
        new CableRows.End(
            port.orElseGet(() -> Port.ofDevice(Guids.text(end.guid()), "hca", end.number())),
            port.isPresent() ? CableRows.Owner.NODE : CableRows.Owner.UNNAMED_ADAPTER,
            end.guid(),
            end.portGuid(),
            end.lid()));
  }
}
