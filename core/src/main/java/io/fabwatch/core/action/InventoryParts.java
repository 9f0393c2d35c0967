package io.fabwatch.core.action;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.node.Hosts;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The nodes, switches and cables that one cluster's inventory knows, as verdicts spell them. */
public record InventoryParts(Inventory inventory, Instant time) {
  /** The sorts of suspect that can be repaired. */
  public static final List<Verdict.Suspects> SORTS =
      List.of(Verdict.Suspects.HOSTS, Verdict.Suspects.SWITCHES, Verdict.Suspects.LINK_ENDS);

  public Optional<String> spelled(Verdict.Suspects sort, String name) {
    return switch (sort) {
      case HOSTS -> node(name);
      case SWITCHES ->
          inventory
              .cabling()
              .switchNamed(name)
              .or(() -> switchesOfNics().filter(name::equalsIgnoreCase).findAny());
      case LINK_ENDS -> Port.parse(name).flatMap(this::port).map(Port::toString);
      case NONE, ATTRIBUTES -> Optional.empty();
    };
  }

  /** Whether it has any part of a sort, and so can tell that a name is none of them. */
  public boolean lists(Verdict.Suspects sort) {
    return switch (sort) {
      case HOSTS -> !inventory.nodes().isEmpty();
      case SWITCHES -> !inventory.cabling().isEmpty() || switchesOfNics().findAny().isPresent();
      case LINK_ENDS -> !inventory.cabling().isEmpty();
      case NONE, ATTRIBUTES -> false;
    };
  }

  /** Both ends of the cable at a port, or the port alone if the cabling does not have it. */
  public List<String> bothEnds(String end) {
    return Port.parse(end)
        .flatMap(port -> inventory.cabling().lastLink(port, time))
        .map(Link::ends)
        .orElse(List.of(end));
  }

  private Optional<String> node(String name) {
    return Optional.ofNullable(Hosts.canonical(name))
        .map(inventory::node)
        .filter(inventory.nodes()::contains);
  }

  private Optional<Port> port(Port port) {
    if (inventory.cabling().lastLink(port, time).isPresent()) {
      return Optional.of(inventory.cabling().spelled(port));
    }
    return node(port.owner())
        .filter(node -> inventory.nics(node, time).containsKey(port.device()))
        .map(node -> new Port(node, port.name()));
  }

  private Stream<String> switchesOfNics() {
    return inventory.nodes().stream().flatMap(node -> inventory.switches(node, time).stream());
  }
}
