package io.fabwatch.core.status;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the open incidents of one cluster say of its links and switches. */
public final class OpenFaults {
  private final List<Incident> incidents;
  private final Map<String, Condition> conditions = new HashMap<>();

  public OpenFaults(List<Incident> open, Cabling cabling) {
    List<Incident> faults = open.stream().filter(OpenFaults::isFault).toList();
    Set<String> named =
        faults.stream()
            .filter(fault -> !fault.isRecurrence())
            .flatMap(fault -> fault.verdict().suspects().stream())
            .collect(toSet());
    // A recurrence adds nothing while one of the faults that it counts is open.
    incidents =
        faults.stream()
            .filter(
                fault -> !fault.isRecurrence() || !named.containsAll(fault.verdict().suspects()))
            .sorted(
                comparing((Incident fault) -> fault.down().isEmpty())
                    .thenComparing(fault -> fault.verdict().kind() != Verdict.Kind.SWITCH)
                    .thenComparing(Incident.NEWEST_FIRST))
            .toList();
    for (Incident fault : incidents) {
      boolean candidates = SuspectedLinks.areCandidates(fault, cabling);
      Condition condition = candidates ? Condition.CANDIDATE : of(fault);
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

  public static Condition of(Incident fault) {
    return fault.down().isEmpty() ? Condition.ERRING : Condition.DOWN;
  }

  /** Of a whole switch, or of a node whose links are all down. */
  public Condition ofOwner(String switchOrNode) {
    return conditions.getOrDefault(switchOrNode, Condition.OK);
  }

  /** A port is also down while what it belongs to is. */
  public Condition ofPort(Port port) {
    return ofOwner(port.owner()) == Condition.DOWN
        ? Condition.DOWN
        : conditions.getOrDefault(port.toString(), Condition.OK);
  }

  public Condition ofLink(Link link) {
    return conditions.isEmpty()
        ? Condition.OK
        : ofPort(link.first()).orWorse(ofPort(link.second()));
  }

  /** A job's own incident may repeat its parent's verdict, and is no second fault. */
  private static boolean isFault(Incident incident) {
    Verdict.Suspects sort = incident.verdict().kind().suspects();
    boolean ofFabric = sort == Verdict.Suspects.LINK_ENDS || sort == Verdict.Suspects.SWITCHES;
    return incident.state() == Incident.State.OPEN
        && (!incident.down().isEmpty() || (ofFabric && incident.alone().parent() == null));
  }
}
