package io.fabwatch.core.inventory;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A node, or a part of the machine that holds nodes. */
public record Component(Level level, String name) {
  private static final Pattern XNAME = Pattern.compile("(x\\d+)c\\d+s\\d+b\\d+n\\d+");

  /** Smallest first. */
  public enum Level {
    NODE,
    SWITCH,
    CABINET,
    GROUP
  }

  /** The peer's node and what holds it, smallest first. An address can tell without inventory. */
  public static List<Component> of(Peer peer, Inventory inventory, Instant time) {
    Map<String, String> attributes =
        peer.resolved()
            ? inventory.attributes(peer.name(), peer.device(), time)
            : SlingshotAddress.parse(peer.name())
                .filter(address -> peer.name().startsWith("NIC "))
                .map(
                    address -> Map.of("switch", address.switchName(), "group", address.groupName()))
                .orElse(Map.of());
    return Stream.concat(
            Stream.of(new Component(Level.NODE, peer.name())),
            holding(peer.name(), attributes).stream())
        .toList();
  }

  /** The switches, cabinet and groups of all of a node's NICs. */
  public static Set<Component> holding(String node, Inventory inventory, Instant time) {
    return inventory.nics(node, time).values().stream()
        .flatMap(nic -> holding(node, nic).stream())
        .collect(Collectors.toSet());
  }

  private static List<Component> holding(String node, Map<String, String> attributes) {
    List<Component> components = new ArrayList<>();
    Optional.ofNullable(attributes.get("switch"))
        .ifPresent(name -> components.add(new Component(Level.SWITCH, name)));
    Optional.ofNullable(attributes.getOrDefault("cabinet", attributes.get("rack")))
        .or(() -> cabinetIn(attributes.getOrDefault("xname", node)))
        .ifPresent(name -> components.add(new Component(Level.CABINET, name)));
    Optional.ofNullable(attributes.get("group"))
        .ifPresent(name -> components.add(new Component(Level.GROUP, name)));
    return components;
  }

  private static Optional<String> cabinetIn(String name) {
    Matcher xname = XNAME.matcher(name);
    return xname.lookingAt() ? Optional.of(xname.group(1)) : Optional.empty();
  }
}
