package io.fabwatch.core.link;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.PortEvent.State;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the faults in the records of one cluster's fabric, whatever their order. */
public final class FaultFinder {

  /** A link that never stops flapping gets a new fault this often, so that the old one can go. */
  private static final Duration LONGEST = Duration.ofDays(1);

  /** How long a subnet manager may take to log every port of a large fabric as removed. */
  private static final Duration REMOVING_ALL = Duration.ofSeconds(10);

  /**
   * What the records show.
   *
   * @param faults earliest first
   * @param harmless records that show no fault only as long as they stay together, such as a trap
   *     and the new port that explains it
   */
  public record Found(List<Fault> faults, List<List<Event>> harmless) {}

  private FaultFinder() {}

  public static Found find(Collection<Event> events, Topology topology) {
    List<PortEvent> records =
        events.stream()
            .sorted(Event.EARLIEST_FIRST)
            .flatMap(e -> PortEvent.of(e).stream())
            .filter(each -> each.state() != State.CARRIER)
            .toList();
    RepairRecords repairs =
        new RepairRecords(records.stream().filter(each -> each.state() == State.REPAIRED).toList());
    List<Change> located = PartLocator.locate(records, topology.inventory());
    List<List<Event>> harmless = new ArrayList<>(outOfSight(records, located));
    Set<Event> ignored = harmless.stream().flatMap(List::stream).collect(toSet());
    List<Change> changes =
        Traps.resolve(
            located.stream().filter(change -> !ignored.contains(change.record().event())).toList(),
            topology);

    List<Trouble> troubles = new ArrayList<>();
    for (List<Change> own : byPart(changes, Change::part)) {
      Timeline timeline = new Timeline(own, repairs);
      troubles.addAll(timeline.troubles());
      harmless.add(timeline.harmless().stream().map(PortEvent::event).toList());
    }
    troubles.sort(Trouble.EARLIEST_FIRST);

    Map<String, Fault> faults = new HashMap<>();
    byPart(new SharedCauses(topology, repairs).apply(troubles), Trouble::part)
        .forEach(own -> split(own, repairs, faults));
    return new Found(
        faults.values().stream().sorted(comparing(Fault::start).thenComparing(Fault::id)).toList(),
        harmless);
  }

  /**
   * A subnet manager that loses its own link logs all the fabric as removed, and nothing as it
   * comes back. Returns each such loss with those records.
   */
  private static List<List<Event>> outOfSight(List<PortEvent> records, List<Change> changes) {
    List<List<Event>> losses = new ArrayList<>();
    for (PortEvent loss : records) {
      if (loss.state() != State.BLIND) {
        continue;
      }
      List<Change> removed =
          changes.stream()
              .filter(change -> change.state() == State.DOWN)
              .filter(change -> change.time().isAfter(loss.time().minus(REMOVING_ALL)))
              .filter(change -> change.record().event().source().equals(loss.event().source()))
              .filter(change -> change.record().event().precedes(loss.event()))
              .toList();
      if (removed.stream().anyMatch(change -> change.part() instanceof Part.Switches)) {
        losses.add(
            Stream.concat(Stream.of(loss), removed.stream().map(Change::record))
                .map(PortEvent::event)
                .toList());
      }
    }
    return losses;
  }

  private static void split(
      List<Trouble> troubles, RepairRecords repairs, Map<String, Fault> faults) {
    int first = 0;
    for (int i = 0; i < troubles.size(); i++) {
      Trouble trouble = troubles.get(i);
      Instant next = i + 1 < troubles.size() ? troubles.get(i + 1).start() : Instant.MAX;
      Instant over = trouble.last().plus(Fault.PAUSE);
      Optional<PortEvent> repair =
          trouble.end() == null
              ? Optional.empty()
              : repairs.of(trouble.part(), trouble.last(), next.isBefore(over) ? next : over);
      if (repair.isPresent()
          || next.isAfter(over)
          || next.isAfter(troubles.get(first).start().plus(LONGEST))) {
        Fault fault =
            new Fault(troubles.subList(first, i + 1), repair.orElse(null), faults.keySet());
        faults.put(fault.id(), fault);
        first = i + 1;
      }
    }
  }

  private static <T> Collection<List<T>> byPart(List<T> items, Function<T, Part> part) {
    return items.stream().collect(groupingBy(part, LinkedHashMap::new, toList())).values();
  }
}
