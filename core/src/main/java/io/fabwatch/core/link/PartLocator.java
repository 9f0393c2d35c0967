package io.fabwatch.core.link;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.PortEvent.State;
import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Guids;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.NodeDescription;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.node.Hosts;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the part that each record is about. The cabling is asked first. What it does not know is
 * named as the log names it, with whatever the other records add.
 */
final class PartLocator {

  /** The two ends of a link are reported within one sweep of the subnet. */
  private static final Duration BOTH_ENDS = Duration.ofSeconds(5);

  private static final Pattern NUMBER = Pattern.compile("\\d{1,5}|0x\\p{XDigit}{1,4}");
  private static final Pattern MANAGED_SWITCH = Pattern.compile("MF\\d+;.*");

  private final Inventory inventory;
  private final Cabling cabling;

  /** An adapter forgets its host's name while that boots, and traps carry no name at all. */
  private final Map<Long, String> descriptions = new HashMap<>();

  private final Set<Long> switchGuids = new HashSet<>();
  private final Map<Part, Part> cablesByEnd = new HashMap<>();

  private PartLocator(Inventory inventory) {
    this.inventory = inventory;
    cabling = inventory.cabling();
  }

  /** Both lists are earliest first. A record that names nothing gives no change. */
  static List<Change> locate(List<PortEvent> records, Inventory inventory) {
    PartLocator locator = new PartLocator(inventory);
    records.forEach(locator::learnNames);
    List<Change> changes = records.stream().flatMap(locator::changes).toList();
    locator.pairLonePorts(changes);
    return changes.stream()
        .map(change -> change.of(locator.cablesByEnd.getOrDefault(change.part(), change.part())))
        .toList();
  }

  private void learnNames(PortEvent record) {
    PortEvent.End end = record.near();
    long guid = guidOf(end);
    if (guid == 0) {
      return;
    }
    if (end.switchName() != null || record.state() == State.CHANGED) {
      switchGuids.add(guid);
    }
    String description = end.switchName() != null ? end.switchName() : end.node();
    if (description != null
        && (switchGuids.contains(guid)
            || NodeDescription.adapterPort(description, 1).isPresent())) {
      descriptions.putIfAbsent(guid, description);
    }
  }

  private Stream<Change> changes(PortEvent record) {
    Instant time = record.time();
    Part near = part(record.near(), time).orElse(null);
    if (near instanceof Part.Node node) {
      return cabling.links(node.name(), time).stream()
          .map(link -> new Change(new Part.Cable(link, false), record));
    }
    Part far = part(record.far(), time).orElse(null);
    Part part = near == null ? far : far == null ? cabled(near, time) : joined(near, far, time);
    // A trap that names a port tells of an error threshold there, and not of a change of state.
    State state =
        record.state() == State.CHANGED && !(part instanceof Part.Switches)
            ? State.ERRING
            : record.state();
    return Stream.ofNullable(part).map(each -> new Change(each, state, List.of(record)));
  }

  /** A record that gives both ends knows better than cabling, which may be out of date. */
  private Part joined(Part near, Part far, Instant time) {
    if (near instanceof Part.LonePort one && far instanceof Part.LonePort other) {
      Part known = cabled(one.onNode() ? other : one, time);
      // Records and cabling can call one adapter by different names.
      boolean agrees =
          known instanceof Part.Cable
              && Stream.of(one, other)
                  .map(end -> end.port().owner())
                  .allMatch(
                      name -> known.switches().contains(name) || known.hosts().contains(name));
      if (!agrees && !(one.onNode() && other.onNode())) {
        return tie(one, other, false);
      }
      return known;
    }
    return cabled(near instanceof Part.Unknown ? far : near, time);
  }

  private Part cabled(Part part, Instant time) {
    return part instanceof Part.LonePort end
        ? cabling
            .lastLink(end.port(), time)
            .<Part>map(link -> new Part.Cable(link, false))
            .orElse(part)
        : part;
  }

  private Part tie(Part.LonePort one, Part.LonePort other, boolean guessed) {
    Link link =
        one.onNode()
            ? new Link(other.port(), one.port(), true)
            : new Link(one.port(), other.port(), other.onNode());
    Part cable = new Part.Cable(link, guessed);
    cablesByEnd.put(one, cable);
    cablesByEnd.put(other, cable);
    return cable;
  }

  /** Two unknown ports that go down together, while nothing else does, are one link's ends. */
  private void pairLonePorts(List<Change> changes) {
    List<Change> together = new ArrayList<>();
    for (Change change : changes) {
      if (change.state() == State.DOWN && !(change.part() instanceof Part.Cable)) {
        if (!together.isEmpty() && !change.isWithin(BOTH_ENDS, together.get(together.size() - 1))) {
          pair(together);
          together.clear();
        }
        together.add(change);
      }
    }
    pair(together);
  }

  private void pair(List<Change> together) {
    List<Part> parts = together.stream().map(Change::part).distinct().toList();
    if (parts.size() == 2
        && parts.stream().noneMatch(cablesByEnd::containsKey)
        && parts.get(0) instanceof Part.LonePort one
        && parts.get(1) instanceof Part.LonePort other
        && !(one.onNode() && other.onNode())
        && !one.port().owner().equals(other.port().owner())) {
      tie(one, other, true);
    }
  }

  private Optional<Part> part(PortEvent.End end, Instant time) {
    return byGuid(end, time)
        .or(() -> byName(end, time))
        .or(() -> byLid(end, time))
        .or(() -> byAddress(end));
  }

  private Optional<Part> byGuid(PortEvent.End end, Instant time) {
    long guid = guidOf(end);
    int port = number(end.port());
    return cabling
        .switchWithGuid(guid, time)
        .map(name -> onSwitch(name, end.port()))
        .or(
            () ->
                (port > 0 ? cabling.port(guid, port, time) : cabling.nodePortWithGuid(guid, time))
                    .map(PartLocator::onNode));
  }

  private Optional<Part> byName(PortEvent.End end, Instant time) {
    long guid = guidOf(end);
    String own = end.switchName() != null ? end.switchName() : end.node();
    String name = descriptions.getOrDefault(guid, own);
    if (name == null) {
      return Optional.empty();
    }
    if (end.switchName() != null
        || switchGuids.contains(guid)
        || MANAGED_SWITCH.matcher(name).matches()
        || cabling.isSwitch(name)) {
      return Optional.of(
          onSwitch(cabling.switchNamed(name).orElse(NodeDescription.switchName(name)), end.port()));
    }
    String host = Hosts.canonical(name);
    int port = number(end.port());
    if (host != null && end.device() != null) {
      return Optional.of(onNode(Port.ofDevice(inventory.node(host), end.device(), port)));
    }
    if (host != null && !cabling.links(host, time).isEmpty()) {
      return Optional.of(new Part.Node(inventory.node(host)));
    }
    return NodeDescription.adapterPort(name, port).map(cabling::spelled).map(PartLocator::onNode);
  }

  /** A LID is given out anew, so it counts only where the record has no GUID. */
  private Optional<Part> byLid(PortEvent.End end, Instant time) {
    int lid = end.guid() == null ? number(end.lid()) : 0;
    return cabling
        .switchWithLid(lid, time)
        .map(name -> onSwitch(name, end.port()))
        .or(() -> cabling.nodePortWithLid(lid, time).map(PartLocator::onNode))
        .or(() -> Optional.of(lid).filter(n -> n > 0).map(n -> onSwitch("LID " + n, end.port())));
  }

  private Optional<Part> byAddress(PortEvent.End end) {
    long guid = guidOf(end);
    if (guid == 0) {
      return Optional.ofNullable(end.node()).map(Part.Unknown::new);
    }
    return Optional.of(
        switchGuids.contains(guid) || end.port() != null
            ? onSwitch(Guids.text(guid), end.port())
            : new Part.Unknown(Guids.text(guid)));
  }

  private Part onSwitch(String name, @Nullable String port) {
    return port == null
        ? new Part.Switches(List.of(name))
        : new Part.LonePort(cabling.spelled(new Port(name, port)), false);
  }

  private static Part onNode(Port port) {
    return new Part.LonePort(port, true);
  }

  private static long guidOf(PortEvent.End end) {
    return end.guid() == null ? 0 : Guids.parse(end.guid());
  }

  /** Zero for none. */
  private static int number(@Nullable String text) {
    if (text == null || !NUMBER.matcher(text).matches()) {
      return 0;
    }
    return text.startsWith("0x") ? Integer.parseInt(text.substring(2), 16) : Integer.parseInt(text);
  }
}
