package io.fabwatch.core.link;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.PortEvent.State;
import io.fabwatch.core.inventory.Link;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads traps, which say only that some port of a switch changed. A node's link or a lost switch
 * also gets a line of its own, which explains them. What remains is about links between switches,
 * and the two switches that send a trap together are such a link's ends.
 */
final class Traps {

  /** A switch's traps this close are one burst, and a trap's two lines are as close. */
  private static final Duration BURST = Duration.ofSeconds(1);

  private static final Duration BOTH_ENDS = Duration.ofSeconds(3);

  /** A trap starts the sweep that finds out what happened, which is slow on a large fabric. */
  private static final Duration SWEEP = Duration.ofSeconds(30);

  /** A link that came back less than this ago is the likeliest to have fallen again. */
  private static final Duration FLAPPING = Duration.ofMinutes(5);

  /** Stands for any switch, where it is not known to which one a part is cabled. */
  private static final String ANY = "";

  /** Stands for the cabled switches with no GUID, whose traps seem to come from unknown ones. */
  private static final String WITHOUT_GUID = " ";

  /** A switch's traps in quick succession. Some have a second line, so records can be more. */
  private static final class Burst {
    final String name;
    final List<PortEvent> records = new ArrayList<>();
    int traps;

    Burst(String name) {
      this.name = name;
    }

    Instant time() {
      return records.get(0).time();
    }
  }

  private final Topology topology;
  private final Map<String, NavigableMap<Instant, List<Change>>> causes = new HashMap<>();
  private final Map<String, NavigableMap<Instant, Burst>> bursts = new HashMap<>();
  private final Map<Change, List<PortEvent>> explained = new HashMap<>();

  private Traps(Topology topology) {
    this.topology = topology;
  }

  /** Gives each trap to the change that explains it, or makes it a change of a link. */
  static List<Change> resolve(List<Change> changes, Topology topology) {
    Traps traps = new Traps(topology);
    List<Change> others = changes.stream().filter(each -> each.state() != State.CHANGED).toList();
    others.forEach(traps::addCause);
    List<Burst> unexplained =
        traps
            .gather(changes.stream().filter(each -> each.state() == State.CHANGED).toList())
            .stream()
            .filter(burst -> !traps.explain(burst))
            .toList();
    return Stream.concat(
            others.stream().map(traps::withItsTraps),
            traps.narrow(traps.pair(unexplained)).stream())
        .sorted(Change.EARLIEST_FIRST)
        .toList();
  }

  private void addCause(Change change) {
    if (change.state() != State.DOWN && change.state() != State.UP) {
      return;
    }
    Part part = change.part();
    List<String> senders = new ArrayList<>(part.switches());
    if (part instanceof Part.Switches) {
      part.switches().forEach(name -> senders.addAll(topology.neighbours(name, change.time())));
    }
    if (part.switches().stream().noneMatch(topology.inventory().cabling()::isSwitch)) {
      senders.add(ANY);
    } else if (!senders.stream().allMatch(topology.inventory().cabling()::hasGuid)) {
      senders.add(WITHOUT_GUID);
    }
    for (String name : senders) {
      causes
          .computeIfAbsent(name, key -> new TreeMap<>())
          .computeIfAbsent(change.time(), key -> new ArrayList<>())
          .add(change);
    }
  }

  /** OpenSM logs a trap twice: by LID as it comes, and then with the GUID, which is surer. */
  private List<Burst> gather(List<Change> traps) {
    Map<String, NavigableMap<Instant, Change>> withGuid = new HashMap<>();
    for (Change trap : traps) {
      if (trap.record().near().guid() != null) {
        withGuid.computeIfAbsent(sender(trap), key -> new TreeMap<>()).put(trap.time(), trap);
      }
    }
    List<Burst> all = new ArrayList<>();
    for (Change trap : traps) {
      Change surer =
          trap.record().near().guid() != null
              ? trap
              : within(withGuid.get(sender(trap)), trap.time(), BURST).stream()
                  .findFirst()
                  .orElse(trap);
      String name = surer.part().switches().get(0);
      NavigableMap<Instant, Burst> own = bursts.computeIfAbsent(name, key -> new TreeMap<>());
      if (own.isEmpty() || own.lastKey().plus(BURST).isBefore(trap.time())) {
        own.put(trap.time(), new Burst(name));
        all.add(own.lastEntry().getValue());
      }
      Burst burst = own.lastEntry().getValue();
      burst.records.add(trap.record());
      burst.traps += surer.equals(trap) ? 1 : 0;
    }
    return all;
  }

  private static String sender(Change trap) {
    return trap.record().event().source() + trap.record().near().lid();
  }

  /** Returns whether another record explains the burst. */
  private boolean explain(Burst burst) {
    List<Change> near = causesOf(burst);
    near.stream()
        .min(comparing(cause -> Duration.between(burst.time(), cause.time()).abs()))
        .ifPresent(
            cause ->
                explained.computeIfAbsent(cause, k -> new ArrayList<>()).addAll(burst.records));
    return !near.isEmpty();
  }

  private Stream<String> possibleSenders(Burst burst) {
    return topology.inventory().cabling().isSwitch(burst.name)
        ? Stream.of(burst.name, ANY)
        : Stream.of(burst.name, ANY, WITHOUT_GUID);
  }

  private List<Change> causesOf(Burst burst) {
    return possibleSenders(burst)
        .flatMap(name -> within(causes.get(name), burst.time(), SWEEP).stream())
        .flatMap(List::stream)
        // A line about a link follows its trap. A switch's ports come up one by one, though.
        .filter(
            cause ->
                cause.part() instanceof Part.Switches
                    || !cause.time().plus(BOTH_ENDS).isBefore(burst.time()))
        .toList();
  }

  /** Whether a switch sent more traps about then than the other records account for. */
  private boolean hasTrapToSpare(Burst burst) {
    List<Change> near = causesOf(burst);
    return near.stream().noneMatch(cause -> cause.part() instanceof Part.Switches)
        && within(bursts.get(burst.name), burst.time(), SWEEP).stream()
                .mapToInt(each -> each.traps)
                .sum()
            > possibleSenders(burst)
                .flatMap(name -> within(causes.get(name), burst.time(), SWEEP).stream())
                .mapToInt(List::size)
                .sum();
  }

  private Change withItsTraps(Change change) {
    List<PortEvent> traps = explained.get(change);
    return traps == null
        ? change
        : new Change(
            change.part(),
            change.state(),
            Stream.concat(change.records().stream(), traps.stream()).toList());
  }

  private List<Change> pair(List<Burst> unexplained) {
    List<Change> changes = new ArrayList<>();
    List<Burst> left = new ArrayList<>(unexplained);
    for (int first = 0; first < left.size(); first++) {
      Map<String, Burst> group = new LinkedHashMap<>();
      group.put(left.get(first).name, left.get(first));
      Instant last = left.get(first).time().plus(BOTH_ENDS);
      for (int i = first + 1; i < left.size() && !left.get(i).time().isAfter(last); i++) {
        if (joins(left.get(i), group)) {
          group.put(left.get(i).name, left.remove(i));
          i = first; // It may tie in one that was passed over.
        }
      }
      if (group.size() == 1) {
        addBusyNeighbours(left.get(first), group);
      }
      changes.addAll(changesOf(group, left.get(first).time()));
    }
    return changes;
  }

  private boolean joins(Burst burst, Map<String, Burst> group) {
    List<String> neighbours = topology.neighbours(burst.name, burst.time());
    return !group.containsKey(burst.name)
        && group.values().stream().allMatch(member -> isNearest(member, burst.time()))
        && (neighbours.isEmpty()
            ? group.keySet().stream().allMatch(name -> topology.links(name, burst.time()).isEmpty())
            : neighbours.stream().anyMatch(group::containsKey));
  }

  /** A link that flaps fast has its next traps within reach too. */
  private boolean isNearest(Burst burst, Instant time) {
    Duration distance = Duration.between(burst.time(), time).abs();
    return within(bursts.get(burst.name), time, distance).stream().allMatch(burst::equals);
  }

  /** The far end's trap can be hidden among those for its own nodes. */
  private void addBusyNeighbours(Burst lone, Map<String, Burst> group) {
    for (String name : topology.neighbours(lone.name, lone.time())) {
      within(bursts.get(name), lone.time(), BOTH_ENDS).stream()
          .filter(burst -> !causesOf(burst).isEmpty() && hasTrapToSpare(burst))
          .findFirst()
          .ifPresent(burst -> group.put(name, burst));
    }
  }

  private List<Change> changesOf(Map<String, Burst> group, Instant time) {
    List<String> names = group.keySet().stream().sorted().toList();
    List<Link> links =
        names.stream()
            .flatMap(
                name ->
                    topology.trunks(name, time).stream()
                        .filter(
                            link ->
                                names.size() == 1
                                    || group.containsKey(Topology.farSwitch(link, name))))
            .distinct()
            .toList();
    // With no loop among the links, and one switch at the end of them all, each must have changed.
    boolean certain =
        links.size() == names.size() - 1
            && names.stream()
                .anyMatch(
                    hub ->
                        links.stream()
                            .allMatch(
                                link -> new Part.Cable(link, false).switches().contains(hub)));
    if (!certain || links.isEmpty()) {
      return changed(new Part.Candidates(names, links), group.values());
    }
    return links.stream()
        .map(link -> new Part.Cable(link, false))
        .flatMap(
            cable -> changed(cable, cable.switches().stream().map(group::get).toList()).stream())
        .toList();
  }

  /** One change for each trap that all the switches sent. */
  private static List<Change> changed(Part part, Collection<Burst> ends) {
    List<PortEvent> records =
        ends.stream()
            .flatMap(burst -> burst.records.stream())
            .sorted(comparing(PortEvent::time))
            .toList();
    int times = ends.stream().mapToInt(burst -> Math.max(1, burst.traps)).min().orElseThrow();
    return Stream.generate(() -> new Change(part, State.CHANGED, records)).limit(times).toList();
  }

  /**
   * A trap is lost if its way led over the link that fell, and both arrive when the link comes
   * back. So a lone trap is the fall of the part that both ends report next, or reported just then.
   */
  private List<Change> narrow(List<Change> changes) {
    Map<String, NavigableMap<Instant, Change>> paired = new HashMap<>();
    Map<String, NavigableMap<Instant, Change>> lone = new HashMap<>();
    for (Change change : changes) {
      for (String name : change.part().switches()) {
        (isLone(change) ? lone : paired)
            .computeIfAbsent(name, key -> new TreeMap<>())
            .put(change.time(), change);
      }
    }
    return changes.stream()
        .map(change -> isLone(change) ? narrowed(change, paired, lone) : change)
        .toList();
  }

  private Change narrowed(
      Change change,
      Map<String, NavigableMap<Instant, Change>> paired,
      Map<String, NavigableMap<Instant, Change>> lone) {
    String name = change.part().switches().get(0);
    Instant time = change.time();
    NavigableMap<Instant, Change> pairs = paired.getOrDefault(name, new TreeMap<>());
    Map.Entry<Instant, Change> next = pairs.higherEntry(time);
    Map.Entry<Instant, Change> before = pairs.lowerEntry(time);
    Instant nextLone = lone.getOrDefault(name, new TreeMap<>()).higherKey(time);
    // A leaf's lone trap can also be for a node's link that was back before the next sweep.
    List<Link> links = topology.links(name, time);
    boolean surelyFell = !links.isEmpty() && links.stream().noneMatch(Link::toNode);
    Part part = change.part();
    if (next != null
        && (nextLone == null || nextLone.isAfter(next.getKey()))
        && (surelyFell || next.getValue().isWithin(Fault.PAUSE, change))) {
      part = next.getValue().part();
    } else if (before != null && before.getValue().isWithin(FLAPPING, change)) {
      part = before.getValue().part();
    } else if (!surelyFell) {
      return change;
    }
    return new Change(part, State.DOWN, change.records());
  }

  private static boolean isLone(Change change) {
    return change.part().switches().size() == 1;
  }

  private static <T> Collection<T> within(
      @Nullable NavigableMap<Instant, T> byTime, Instant time, Duration distance) {
    return byTime == null
        ? List.of()
        : byTime.subMap(time.minus(distance), true, time.plus(distance), true).values();
  }
}
