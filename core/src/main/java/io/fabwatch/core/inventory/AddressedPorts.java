package io.fabwatch.core.inventory;

import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The cables that Slingshot NICs' addresses imply. */
final class AddressedPorts {
  /** The NICs that arrived at and left a switch's ports at one time. */
  private record Change(Map<Port, String> arrived, Set<Port> left) {}

  private final Map<String, NavigableMap<Instant, Change>> bySwitch = new TreeMap<>();
  private final Map<SlingshotAddress, Port> nics = new HashMap<>();

  AddressedPorts(Map<String, NodeHistory> nodes) {
    new TreeMap<>(nodes).forEach(this::add);
  }

  /** The NIC that has each address in the latest period. */
  Map<SlingshotAddress, Port> nics() {
    return nics;
  }

  /** Each switch's cables, whenever they changed. A port that two NICs claim has none. */
  void forEachVersion(BiConsumer<Instant, SwitchCables> action) {
    bySwitch.forEach(
        (name, changes) -> {
          Map<Port, String> plugged = new HashMap<>();
          changes.forEach(
              (time, change) -> {
                plugged.keySet().removeAll(change.left());
                plugged.putAll(change.arrived());
                Map<String, Cable> cables = new HashMap<>();
                Set<String> contested = new HashSet<>();
                plugged.forEach(
                    (nic, port) -> {
                      if (cables.put(port, Cable.to(nic, true)) != null) {
                        contested.add(port);
                      }
                    });
                cables.keySet().removeAll(contested);
                action.accept(time, new SwitchCables(name, false, 0, 0, cables));
              });
        });
  }

  private void add(String node, NodeHistory history) {
    Map<Port, Port> before = Map.of();
    Map<SlingshotAddress, Port> addressed = new HashMap<>();
    for (Instant time : history.addressChanges()) {
      Map<Port, Port> now = new HashMap<>();
      addressed.clear();
      history
          .nics(time)
          .forEach(
              (device, attributes) ->
                  SlingshotAddress.parse(attributes.getOrDefault("nic_address", ""))
                      .ifPresent(
                          address -> {
                            Port nic = new Port(node, device.replace("#", "nic"));
                            String leaf = attributes.getOrDefault("switch", address.switchName());
                            now.put(nic, new Port(leaf, address.switchPort().name()));
                            addressed.put(address, nic);
                          }));
      if (!now.equals(before)) {
        before.forEach((nic, port) -> change(port, time).left().add(nic));
        now.forEach((nic, port) -> change(port, time).arrived().put(nic, port.name()));
        before = now;
      }
    }
    nics.putAll(addressed);
  }

  private Change change(Port port, Instant time) {
    return bySwitch
        .computeIfAbsent(port.owner(), name -> new TreeMap<>())
        .computeIfAbsent(time, start -> new Change(new HashMap<>(), new HashSet<>()));
  }
}
