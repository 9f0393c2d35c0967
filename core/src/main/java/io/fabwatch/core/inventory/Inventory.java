package io.fabwatch.core.inventory;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.node.Hosts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the nodes of one cluster were made of at any time, and the names they go by. Immutable. */
public final class Inventory {
  static final Inventory EMPTY = new Inventory(List.of());

  private static final Pattern INTERFACE_SUFFIX =
      Pattern.compile("-(?:ib|hsn|opa)\\d*$|(?<=n\\d)h\\d$");
  private static final Set<String> NAMING = Set.of("xname", "alias", "nid");
  private static final NodeHistory UNKNOWN = new NodeHistory(List.of());

  private final Map<String, String> nodeByAlias = new HashMap<>();
  private final Map<String, NodeHistory> nodes = new HashMap<>();
  private final Map<String, Set<String>> nodesByAddress = new HashMap<>();

  private final List<Nic> cablingRows;
  private volatile @Nullable Cabling cabling;

  Inventory(List<Nic> all) {
    cablingRows = all.stream().filter(Nic::isCabling).toList();
    List<Nic> rows = all.stream().filter(row -> !row.isCabling()).toList();
    Map<String, Set<String>> claims = new HashMap<>();
    rows.forEach(
        row ->
            aliasesOf(row)
                .forEach(
                    alias ->
                        claims.computeIfAbsent(alias, name -> new TreeSet<>()).add(row.node())));
    claims.forEach(
        (alias, claimants) -> {
          String node = claimants.iterator().next();
          // Of two names that each call the other an alias, the first in order is the node.
          boolean yields =
              claims.getOrDefault(node, Set.of()).contains(alias) && alias.compareTo(node) <= 0;
          if (claimants.size() == 1 && !yields) {
            nodeByAlias.put(alias, node);
          }
        });
    rows.stream()
        .collect(groupingBy(row -> nodeByAlias.getOrDefault(row.node(), row.node())))
        .forEach(
            (node, own) -> {
              nodes.put(node, new NodeHistory(own));
              own.stream()
                  .flatMap(row -> Addresses.of(row.attributes()))
                  .forEach(
                      address ->
                          nodesByAddress
                              .computeIfAbsent(address, key -> new TreeSet<>())
                              .add(node));
            });
  }

  /** The fabric's cables. They are indexed when first asked for, since many readers never ask. */
  public Cabling cabling() {
    Cabling indexed = cabling;
    return indexed != null ? indexed : indexCabling();
  }

  private synchronized Cabling indexCabling() {
    if (cabling == null) {
      cabling = new Cabling(cablingRows, new AddressedPorts(nodes), this::nodePort);
    }
    return cabling;
  }

  public Set<String> nodes() {
    return Collections.unmodifiableSet(nodes.keySet());
  }

  /**
   * The node that a canonical host name stands for. A name that nothing knows stands for itself.
   */
  public String node(String host) {
    if (nodes.containsKey(host)) {
      return host;
    }
    String bare = nodeByAlias.containsKey(host) ? host : withoutInterface(host);
    return nodeByAlias.getOrDefault(bare, bare);
  }

  /** The attributes of a NIC. When the NIC is unknown, those on which all of the node's agree. */
  public Map<String, String> attributes(String node, @Nullable String device, Instant time) {
    NodeHistory history = history(node);
    return history.attributes(
        device == null ? null : history.deviceOf(device, time).orElse(null), time);
  }

  /** The attributes of each NIC of a node, by device; by {@code #N} where it has no name. */
  public Map<String, Map<String, String>> nics(String node, Instant time) {
    return history(node).nics(time);
  }

  /** The switches to which any of a node's NICs is cabled. */
  public Set<String> switches(String node, Instant time) {
    Set<String> switches = new HashSet<>();
    boolean unplaced = false;
    for (Map<String, String> nic : history(node).nics(time).values()) {
      String name = nic.get("switch");
      unplaced |= name == null;
      if (name != null) {
        switches.add(name);
      }
    }
    // A NIC whose two ports go to two switches has no one 'switch'.
    if (unplaced && !cablingRows.isEmpty() && nodes.containsKey(node)) {
      cabling().links(node, time).forEach(link -> switches.add(link.first().owner()));
    }
    return switches;
  }

  /** The reporter's NIC, by the inventory's name if that knows its interface or PCI address. */
  public @Nullable String deviceOf(Event event) {
    if (event.host() == null) {
      return event.device();
    }
    NodeHistory history = history(node(event.host()));
    return Stream.of(event.device(), event.details().get("pci"))
        .filter(Objects::nonNull)
        .flatMap(hint -> history.deviceOf(hint, event.time()).stream())
        .findFirst()
        .orElse(event.device());
  }

  /** A node's port as cabling spells it, given any of the node's names and any of the NIC's. */
  Port nodePort(Port port) {
    String node = node(requireNonNullElse(Hosts.canonical(port.owner()), port.owner()));
    if (!nodes.containsKey(node) && !node.equals(port.owner())) {
      return port; // It may be a switch that no cabling knows, whose name keeps its case.
    }
    String device = history(node).deviceOf(port.device(), Instant.MAX).orElse(port.device());
    return node.equals(port.owner()) && device.equals(port.device())
        ? port
        : new Port(node, device + port.name().substring(port.device().length()));
  }

  /** Names the reporter as its node, and labels it. An unknown node leaves the event whole. */
  public Event enrich(Event event) {
    if (event.host() == null) {
      return event;
    }
    String node = node(event.host());
    String device = deviceOf(event);
    return event.reportedBy(node, device, attributes(node, device, event.time()));
  }

  /** The peer that {@code event} calls {@code named}; empty if that is no name and no address. */
  public Optional<Peer> peer(String named, Event event) {
    Optional<String> address =
        Addresses.spell(named, event.details().getOrDefault("peer_type", "nic"));
    if (address.isEmpty()) {
      return Optional.ofNullable(Hosts.canonical(named))
          .map(host -> new Peer(node(host), null, true));
    }
    List<Peer> owners = new ArrayList<>();
    for (String node : nodesByAddress.getOrDefault(address.get(), Set.of())) {
      List<String> devices =
          history(node).nics(event.time()).entrySet().stream()
              .filter(nic -> Addresses.of(nic.getValue()).anyMatch(address.get()::equals))
              .map(Map.Entry::getKey)
              .toList();
      if (!devices.isEmpty()) {
        owners.add(new Peer(node, devices.size() == 1 ? devices.get(0) : null, true));
      }
    }
    if (owners.isEmpty() && nodeByAlias.containsKey(address.get())) {
      owners.add(new Peer(node(address.get()), null, true)); // Slurm's NodeAddr.
    }
    return Optional.of(owners.size() == 1 ? owners.get(0) : new Peer(address.get(), null, false));
  }

  private static String withoutInterface(String host) {
    return host.indexOf('-') < 0 && host.indexOf('h') < 0
        ? host
        : INTERFACE_SUFFIX.matcher(host).replaceFirst("");
  }

  private NodeHistory history(String node) {
    return nodes.getOrDefault(node, UNKNOWN);
  }

  private static Stream<String> aliasesOf(Nic row) {
    Map<String, String> attributes = row.attributes();
    if (Collections.disjoint(NAMING, attributes.keySet())) {
      return Stream.empty();
    }
    String nid = attributes.getOrDefault("nid", "");
    String names =
        String.join(
            ",",
            attributes.getOrDefault("xname", ""),
            attributes.getOrDefault("alias", ""),
            nid.matches("\\d{1,6}") ? "nid" + "0".repeat(6 - nid.length()) + nid : nid);
    return Stream.of(names.split(","))
        .map(Hosts::canonical)
        .filter(Objects::nonNull)
        .map(Inventory::withoutInterface)
        .filter(alias -> !alias.equals(row.node()));
  }
}
