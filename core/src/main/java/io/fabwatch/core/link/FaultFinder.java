package io.fabwatch.core.link;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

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
import java.util.function.Function;

/** Finds the faults in the records of one cluster's fabric, whatever their order. */
public final class FaultFinder {

  /** A link that never stops flapping gets a new fault this often, so that the old one can go. */
  private static final Duration LONGEST = Duration.ofDays(1);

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
            .toList();
    RepairRecords repairs =
        new RepairRecords(records.stream().filter(each -> each.state() == State.REPAIRED).toList());
    List<Change> changes =
        Traps.resolve(PartLocator.locate(records, topology.inventory()), topology);

    List<Trouble> troubles = new ArrayList<>();
    List<List<Event>> harmless = new ArrayList<>();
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
