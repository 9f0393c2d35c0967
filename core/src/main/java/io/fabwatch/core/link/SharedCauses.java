package io.fabwatch.core.link;

import static java.util.Comparator.naturalOrder;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.inventory.Link;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Replaces the troubles of links that went down together with one of their switch or node. */
final class SharedCauses {

  /** Links need this long to follow their switch or each other back up. */
  private static final Duration COMING_BACK = Duration.ofMinutes(5);

  private final Topology topology;
  private final RepairRecords repairs;

  SharedCauses(Topology topology, RepairRecords repairs) {
    this.topology = topology;
    this.repairs = repairs;
  }

  /** Both lists are earliest first. */
  List<Trouble> apply(List<Trouble> troubles) {
    List<Trouble> reported = troubles.stream().filter(SharedCauses::isSwitchDown).toList();
    List<Trouble> others = troubles.stream().filter(each -> !isSwitchDown(each)).toList();
    List<Trouble> switches = new ArrayList<>(reported);
    wholes(others, Part::switches, this::cutsOffSwitch, name -> new Part.Switches(List.of(name)))
        .stream()
        .filter(
            inferred ->
                reported.stream()
                    .noneMatch(
                        each -> each.part().equals(inferred.part()) && inferred.overlaps(each)))
        .forEach(switches::add);
    switches.sort(Trouble.EARLIEST_FIRST);

    List<Trouble> result = new ArrayList<>();
    List<Trouble> rest = others;
    for (List<Trouble> together : groups(switches)) {
      Set<String> lost = names(together);
      Trouble whole = ofSwitches(together, lost);
      Map<Boolean, List<Trouble>> parts =
          rest.stream().collect(Collectors.partitioningBy(each -> wentWith(each, whole, lost)));
      rest = new ArrayList<>(parts.getOrDefault(false, List.of()));
      result.add(absorb(whole, parts.getOrDefault(true, List.of()), rest));
    }

    rest = behindLonePorts(rest);
    Map<String, List<Trouble>> byHost = byOwner(rest, Part::hosts);
    Set<Trouble> absorbed = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Trouble whole : wholes(rest, Part::hosts, this::cutsOffNode, Part.Node::new)) {
      List<Trouble> own = byHost.getOrDefault(whole.part().hosts().get(0), List.of());
      List<Trouble> booting = lossesWhileBooting(whole, own);
      List<Trouble> members =
          own.stream()
              .filter(each -> each.overlaps(whole) || booting.contains(each))
              .filter(absorbed::add)
              .toList();
      result.add(absorb(whole, members, result));
    }
    rest.stream().filter(each -> !absorbed.contains(each)).forEach(result::add);
    result.sort(Trouble.EARLIEST_FIRST);
    return result;
  }

  /**
   * The firmware and then the driver each bring a booting node's links up, one at a time. A link
   * that falls more often than that is flapping.
   */
  private static List<Trouble> lossesWhileBooting(Trouble node, List<Trouble> own) {
    Instant back = node.end();
    if (back == null || back.isBefore(node.start().plus(FaultIncidents.SHORTEST_BOOT))) {
      return List.of();
    }
    Instant booted = back.plus(COMING_BACK);
    return own.stream()
        .filter(each -> each.kind() == Trouble.Kind.DOWN)
        .filter(each -> each.start().isAfter(back) && each.start().isBefore(booted))
        .collect(Collectors.groupingBy(Trouble::part))
        .values()
        .stream()
        .filter(losses -> losses.size() < FaultIncidents.LOSSES_PER_BOOT)
        .filter(losses -> losses.stream().noneMatch(each -> each.isDownAt(booted)))
        .flatMap(List::stream)
        .toList();
  }

  /** Where one unknown port falls and several unknown things leave with it, they lay behind it. */
  private List<Trouble> behindLonePorts(List<Trouble> troubles) {
    Map<Boolean, List<Trouble>> unplaced =
        troubles.stream()
            .sorted(Trouble.EARLIEST_FIRST)
            .collect(
                Collectors.partitioningBy(
                    each -> each.kind() == Trouble.Kind.DOWN && each.part().links().isEmpty()));
    List<Trouble> result = new ArrayList<>(unplaced.getOrDefault(false, List.of()));
    for (List<Trouble> together : groups(unplaced.getOrDefault(true, List.of()))) {
      List<Trouble> ports =
          together.stream().filter(each -> !each.part().switches().isEmpty()).toList();
      List<Trouble> behind =
          together.stream().filter(each -> each.part().switches().isEmpty()).toList();
      if (ports.size() == 1 && behind.stream().map(Trouble::hosts).distinct().count() > 1) {
        result.add(absorb(ports.get(0), behind, result));
      } else {
        result.addAll(together);
      }
    }
    return result;
  }

  private static boolean isSwitchDown(Trouble trouble) {
    return trouble.part() instanceof Part.Switches && trouble.kind().isLossOfLink();
  }

  /** The troubles of each switch or node that lost enough of its links at once. */
  private List<Trouble> wholes(
      List<Trouble> troubles,
      Function<Part, List<String>> owners,
      BiPredicate<String, List<Trouble>> cutsOff,
      Function<String, Part> part) {
    List<Trouble> wholes = new ArrayList<>();
    byOwner(troubles, owners)
        .forEach(
            (name, own) -> {
              List<Trouble> losses =
                  own.stream()
                      .filter(each -> each.kind().isLossOfLink())
                      .filter(each -> each.kind() != Trouble.Kind.LEFT_DOWN)
                      .toList();
              List<Trouble> lasting = new ArrayList<>();
              for (List<Trouble> together : groups(losses)) {
                Instant start = together.get(0).start();
                lasting.removeIf(each -> !each.isDownAt(start));
                lasting.addAll(together);
                if (together.size() > 1 && cutsOff.test(name, lasting)) {
                  wholes.add(whole(part.apply(name), together));
                }
              }
            });
    return wholes;
  }

  /** A dead switch sends nothing, so all that shows is its neighbours' ports going down. */
  private boolean cutsOffSwitch(String name, List<Trouble> down) {
    List<Link> trunks = topology.trunks(name, down.get(down.size() - 1).start());
    return topology.neighbours(name, down.get(down.size() - 1).start()).size() > 1
        && linksOf(down).containsAll(trunks);
  }

  private boolean cutsOffNode(String name, List<Trouble> down) {
    return linksOf(down).containsAll(topology.links(name, down.get(down.size() - 1).start()));
  }

  private static Set<Link> linksOf(List<Trouble> troubles) {
    return troubles.stream()
        .filter(each -> each.part() instanceof Part.Cable)
        .flatMap(each -> each.part().links().stream())
        .collect(Collectors.toSet());
  }

  /** It is back when the first of its links is. */
  private Trouble whole(Part part, List<Trouble> links) {
    Trouble first = links.get(0);
    Instant end =
        links.stream().map(Trouble::end).filter(Objects::nonNull).min(naturalOrder()).orElse(null);
    Trouble whole =
        new Trouble(part, first.kind(), first.earliest(), first.start(), end, first.records());
    return repairs.ending(whole).orElse(whole);
  }

  /** Those that are only cut off by the others are no suspects. It lasts until all are back. */
  private Trouble ofSwitches(List<Trouble> together, Set<String> lost) {
    Trouble first = together.get(0);
    Set<String> outermost =
        lost.stream()
            .filter(name -> !lost.containsAll(topology.neighbours(name, first.start())))
            .collect(Collectors.toSet());
    List<String> suspects =
        lost.stream()
            .filter(
                name ->
                    outermost.isEmpty()
                        || outermost.contains(name)
                        || topology.neighbours(name, first.start()).isEmpty())
            .toList();
    List<Trouble> own =
        together.stream().filter(each -> suspects.containsAll(each.part().switches())).toList();
    Instant end =
        own.stream().anyMatch(each -> each.end() == null)
            ? null
            : Collections.max(own.stream().map(Trouble::last).toList());
    return new Trouble(
        new Part.Switches(suspects),
        own.get(0).kind(),
        first.earliest(),
        first.start(),
        end,
        recordsOf(Stream.concat(own.stream(), together.stream()).toList()));
  }

  /** What has no known place may be on any switch. */
  private boolean wentWith(Trouble trouble, Trouble whole, Set<String> lost) {
    if (!trouble.overlaps(whole)) {
      return false;
    }
    Set<String> cabledTo = new TreeSet<>(trouble.part().switches());
    if (cabledTo.isEmpty()) {
      for (String host : trouble.part().hosts()) {
        cabledTo.addAll(topology.inventory().switches(host, trouble.start()));
      }
    }
    return !Collections.disjoint(cabledTo, lost)
        || (trouble.beganWith(whole)
            && trouble.part().links().isEmpty()
            && lost.stream().anyMatch(name -> topology.links(name, whole.start()).isEmpty())
            && (cabledTo.isEmpty() || trouble.part().hosts().isEmpty()));
  }

  /**
   * A link that stays down after the whole is back has a fault of its own, added to {@code left}.
   */
  private Trouble absorb(Trouble whole, List<Trouble> members, List<Trouble> left) {
    Instant back = whole.end();
    Optional<PortEvent> repair =
        back == null ? Optional.empty() : repairs.of(whole.part(), back, back);
    for (Trouble member : members) {
      if (back != null
          && whole.kind() == Trouble.Kind.DOWN
          && repair.isEmpty()
          && member.isDownAt(back.plus(COMING_BACK))) {
        left.add(
            new Trouble(
                member.part(), Trouble.Kind.LEFT_DOWN, back, back, member.end(), member.records()));
      }
    }
    return whole
        .with(recordsOf(members))
        .cuttingOff(
            Stream.concat(
                    members.stream().flatMap(member -> member.hosts().stream()),
                    whole.part().switches().stream()
                        .filter(name -> whole.part() instanceof Part.Switches)
                        .flatMap(name -> topology.links(name, whole.start()).stream())
                        .filter(Link::toNode)
                        .map(link -> link.second().owner()))
                .toList());
  }

  /** Splits troubles, which are earliest first, into those that began together. */
  private static List<List<Trouble>> groups(List<Trouble> troubles) {
    List<List<Trouble>> groups = new ArrayList<>();
    List<Trouble> group = new ArrayList<>();
    Set<Part> seen = new HashSet<>();
    for (Trouble trouble : troubles) {
      if (group.isEmpty()
          || !trouble.beganWith(group.get(0))
          || seen.contains(trouble.part())
          || !overlapInTime(group.get(0), trouble)) {
        group = new ArrayList<>();
        groups.add(group);
        seen.clear();
      }
      group.add(trouble);
      seen.add(trouble.part());
    }
    return groups;
  }

  /** Two links that flap in turn are never down together. */
  private static boolean overlapInTime(Trouble first, Trouble next) {
    boolean followed = first.kind() == Trouble.Kind.DOWN || first.kind() == Trouble.Kind.TOGGLED;
    return !followed || first.end() == null || !first.end().isBefore(next.earliest());
  }

  private static Map<String, List<Trouble>> byOwner(
      List<Trouble> troubles, Function<Part, List<String>> owners) {
    Map<String, List<Trouble>> byOwner = new TreeMap<>();
    troubles.stream()
        .sorted(Trouble.EARLIEST_FIRST)
        .forEach(
            trouble ->
                owners
                    .apply(trouble.part())
                    .forEach(
                        name ->
                            byOwner.computeIfAbsent(name, k -> new ArrayList<>()).add(trouble)));
    return byOwner;
  }

  private static Set<String> names(List<Trouble> switches) {
    return switches.stream()
        .flatMap(each -> each.part().switches().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static List<PortEvent> recordsOf(Collection<Trouble> troubles) {
    return troubles.stream().flatMap(each -> each.records().stream()).toList();
  }
}
