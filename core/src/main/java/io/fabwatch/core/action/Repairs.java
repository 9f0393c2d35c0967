package io.fabwatch.core.action;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.node.Hosts;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Every repair, whether a person recorded it or the inventory shows it, by part. Immutable. */
public final class Repairs {
  public static final Repairs NONE = new Repairs(List.of(), new Inventories(List.of()));

  private final List<Repair> all;
  private final Inventories inventories;
  private final Map<String, Map<String, List<Repair>>> byClusterAndPart = new ConcurrentHashMap<>();

  public Repairs(Collection<Repair> recorded, Inventories inventories) {
    this.inventories = inventories;
    all =
        Stream.concat(recorded.stream(), SerialChanges.in(inventories.rows()).stream())
            .distinct()
            .sorted(Repair.OLDEST_FIRST)
            .toList();
  }

  /** Oldest first. */
  public List<Repair> all() {
    return all;
  }

  /** The repairs of a part, which is named as a verdict names it. Oldest first. */
  public List<Repair> of(String cluster, String part) {
    return byClusterAndPart
        .computeIfAbsent(cluster, this::index)
        .getOrDefault(part.toLowerCase(Locale.ROOT), List.of());
  }

  /** The repairs of the equipment that an incident blames, before and after it. Oldest first. */
  public List<Repair> of(Incident incident) {
    return suspects(incident)
        .flatMap(part -> of(incident.cluster(), part).stream())
        .distinct()
        .sorted(Repair.OLDEST_FIRST)
        .toList();
  }

  /**
   * The repair that ended an incident's fault. Any one end names a cable, but of several hosts or
   * switches each needs its own, and the last one counts.
   */
  public Optional<Repair> ending(Incident incident) {
    return ending(incident, incident.start());
  }

  /** The same, of the repairs since a time. */
  public Optional<Repair> ending(Incident incident, Instant since) {
    List<Repair> firsts =
        suspects(incident)
            .flatMap(part -> firstSince(since, incident.cluster(), part).stream())
            .sorted(Repair.OLDEST_FIRST)
            .toList();
    if (firsts.isEmpty()) {
      return Optional.empty();
    }
    List<String> suspects = incident.verdict().suspects();
    if (incident.verdict().kind().suspects() == Verdict.Suspects.LINK_ENDS) {
      return Optional.of(firsts.get(0));
    }
    return Optional.of(firsts.get(firsts.size() - 1))
        .filter(last -> firsts.size() == suspects.size());
  }

  /** The repair that did not hold: the latest of a suspect that the fault came after. */
  public Optional<Repair> notHeld(Incident incident) {
    return of(incident).stream()
        .filter(repair -> incident.alone().parent() == null && failedAfter(incident, repair.time()))
        .max(Repair.OLDEST_FIRST);
  }

  /** A repair ends any other fault, but a recurrence goes on counting. */
  private static boolean failedAfter(Incident incident, Instant repair) {
    return (incident.isRecurrence() ? incident.end() : incident.start()).isAfter(repair);
  }

  /** The sentence that says so. */
  public static String didNotHold(Repair repair) {
    return "The repair of "
        + repair.component()
        + " at "
        + repair.time().truncatedTo(ChronoUnit.SECONDS)
        + " did not hold.";
  }

  private Optional<Repair> firstSince(Instant time, String cluster, String part) {
    return of(cluster, part).stream().filter(repair -> !repair.time().isBefore(time)).findFirst();
  }

  private static Stream<String> suspects(Incident incident) {
    return incident.verdict().kind().blamesEquipment()
        ? incident.verdict().suspects().stream()
        : Stream.empty();
  }

  /** The name as it was given, and what the inventory makes of it. */
  private static Stream<String> names(Repair repair, Inventory inventory) {
    String name = repair.component();
    return Stream.of(
            Optional.of(name),
            Optional.ofNullable(Hosts.canonical(name)).map(inventory::node),
            inventory.cabling().switchNamed(name),
            Port.parse(name).map(inventory.cabling()::spelled).map(Port::toString))
        .flatMap(Optional::stream);
  }

  private Map<String, List<Repair>> index(String cluster) {
    Inventory inventory = inventories.of(cluster);
    Map<String, List<Repair>> byPart = new HashMap<>();
    for (Repair repair : all) {
      if (repair.isFor(cluster)) {
        names(repair, inventory)
            .map(name -> name.toLowerCase(Locale.ROOT))
            .distinct()
            .forEach(part -> byPart.computeIfAbsent(part, name -> new ArrayList<>()).add(repair));
      }
    }
    return byPart;
  }
}
