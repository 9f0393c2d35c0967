package io.fabwatch.core.link;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.verdict.LastAfflicted;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Follows the state of a switch whose fault only its nodes' kernels show. It is down from when
 * their links fell until a node has a link to it again, or it is repaired.
 */
public final class KernelLinks {
  /**
   * An incident with the state of its switches.
   *
   * @param endings the records that show a switch to be back, without which it would seem down
   */
  public record Followed(Incident incident, List<Event> endings) {}

  /** By the name of a switch, the records that show it working, earliest first. */
  private final Map<String, List<PortEvent>> returns = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public KernelLinks(Collection<Event> portEvents, Inventory inventory) {
    portEvents.stream()
        .sorted(Event.EARLIEST_FIRST)
        .flatMap(event -> PortEvent.of(event).stream())
        .forEach(
            record ->
                switchesShownBy(record, inventory)
                    .forEach(
                        name -> returns.computeIfAbsent(name, k -> new ArrayList<>()).add(record)));
  }

  /** A switch counts as down only if at least {@code switchNodes} of its links fell. */
  public Followed follow(Incident outage, List<IncidentReport> children, int switchNodes) {
    List<String> down = new ArrayList<>();
    List<PortEvent> endings = new ArrayList<>();
    for (String name : outage.verdict().suspected(Verdict.Suspects.SWITCHES)) {
      lastFall(name, children, switchNodes)
          .ifPresent(
              fall -> firstReturn(name, fall).ifPresentOrElse(endings::add, () -> down.add(name)));
    }
    List<Event> events = endings.stream().map(PortEvent::event).toList();
    if (!down.isEmpty()) {
      String them = outage.verdict().suspects().size() == 1 ? "it" : String.join(" or ", down);
      return new Followed(
          outage.withPartsDown(down, "No node has logged a link to " + them + " since."), events);
    }
    if (endings.size() < outage.verdict().suspects().size() || endings.isEmpty()) {
      return new Followed(outage, events);
    }
    boolean repaired = endings.stream().allMatch(each -> each.state() == PortEvent.State.REPAIRED);
    String state =
        (endings.size() == 1 ? "It is " : "They are ") + (repaired ? "repaired." : "up again.");
    return new Followed(outage.withPartsDown(List.of(), state), events);
  }

  private static Optional<Instant> lastFall(
      String name, List<IncidentReport> children, int switchNodes) {
    LastAfflicted falls = new LastAfflicted();
    children.stream()
        .flatMap(child -> child.switches().stream())
        .filter(evidence -> evidence.name().equals(name))
        .forEach(evidence -> evidence.falls().forEach(falls::add));
    return falls.nodes() < switchNodes
        ? Optional.empty()
        : Optional.of(falls.ofAsManyAs(switchNodes));
  }

  private Optional<PortEvent> firstReturn(String name, Instant fall) {
    return returns.getOrDefault(name, List.of()).stream()
        .filter(record -> !record.time().isBefore(fall))
        .findFirst();
  }

  private static Set<String> switchesShownBy(PortEvent record, Inventory inventory) {
    String host = record.near().node();
    if (record.state() == PortEvent.State.REPAIRED) {
      return Set.of(record.event().details().getOrDefault(PortEvent.COMPONENT, ""));
    }
    if (record.state() != PortEvent.State.CARRIER || host == null) {
      return Set.of();
    }
    String node = inventory.node(host);
    String device =
        inventory.deviceOf(record.event().reportedBy(node, record.near().device(), Map.of()));
    String name = inventory.attributes(node, device, record.time()).get("switch");
    return name == null ? Set.of() : Set.of(name);
  }
}
