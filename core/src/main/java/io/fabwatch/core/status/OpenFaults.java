package io.fabwatch.core.status;

import static java.util.Comparator.comparing;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the open incidents of one cluster say of its links and switches. */
public final class OpenFaults {
  private final List<Incident> incidents;
  private final Map<String, Condition> conditions = new HashMap<>();
  private final Set<String> owners = new HashSet<>();

  public OpenFaults(List<Incident> open, Cabling cabling) {
    List<Incident> faults = open.stream().filter(OpenFaults::isFault).toList();
    // A part is listed once. A recurrence adds nothing while a fault that it counts is open.
    Map<List<String>, Incident> byPart = new HashMap<>();
    faults.stream()
        .sorted(
            comparing((Incident fault) -> fault.down().isEmpty())
                .thenComparing(Incident::isRecurrence)
                .thenComparing(Incident.NEWEST_FIRST))
        .forEach(fault -> byPart.putIfAbsent(partOf(fault), fault));
    incidents =
        byPart.values().stream()
            .sorted(
                comparing((Incident fault) -> fault.down().isEmpty())
                    .thenComparing(fault -> fault.verdict().kind() != Verdict.Kind.SWITCH)
                    .thenComparing(Incident.NEWEST_FIRST))
            .toList();
    for (Incident fault : incidents) {
      Condition condition = of(fault, cabling);
      owners.addAll(fault.verdict().suspects());
      fault
          .verdict()
          .suspected(Verdict.Suspects.LINK_ENDS)
          .forEach(end -> Port.parse(end).ifPresent(port -> owners.add(port.owner())));
      fault
          .verdict()
          .suspects()
          .forEach(part -> conditions.merge(part, condition, Condition::orWorse));
    }
  }

  /** What is down comes first, then switches, and then the newest. */
  public List<Incident> incidents() {
    return incidents;
  }

  public static Condition of(Incident fault, Cabling cabling) {
    if (!fault.down().isEmpty()) {
      return Condition.DOWN;
    }
    return SuspectedLinks.of(fault, cabling).size() > 1 ? Condition.CANDIDATE : Condition.ERRING;
  }

  /** Of a whole switch, or of a node whose links are all down. */
  public Condition ofOwner(String switchOrNode) {
    return conditions.getOrDefault(switchOrNode, Condition.OK);
  }

  /** Whether a fault suspects this switch or node, or one of its ports. */
  public boolean names(String switchOrNode) {
    return owners.contains(switchOrNode);
  }

  /** A port is also down while what it belongs to is. */
  public Condition ofPort(Port port) {
    return ofOwner(port.owner()) == Condition.DOWN
        ? Condition.DOWN
        : conditions.getOrDefault(port.toString(), Condition.OK);
  }

  public Condition ofLink(Link link) {
    return names(link.first().owner()) || names(link.second().owner())
        ? ofPort(link.first()).orWorse(ofPort(link.second()))
        : Condition.OK;
  }

  private static List<String> partOf(Incident fault) {
    List<String> suspects = fault.verdict().suspects();
    return suspects.isEmpty() ? List.of(fault.id()) : suspects;
  }

  /** A job's own incident may repeat its parent's verdict, and is no second fault. */
  private static boolean isFault(Incident incident) {
    Verdict.Suspects sort = incident.verdict().kind().suspects();
    boolean ofFabric = sort == Verdict.Suspects.LINK_ENDS || sort == Verdict.Suspects.SWITCHES;
    return incident.state() == Incident.State.OPEN
        && (!incident.down().isEmpty() || (ofFabric && incident.alone().parent() == null));
  }
}
