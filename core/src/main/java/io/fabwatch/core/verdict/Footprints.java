package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Report;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Peer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sums a case up by switch, which is all that the comparison across jobs sees of its nodes. */
final class Footprints {
  /** Keeps the report of a whole-machine job far below Kafka's record size. */
  private static final int SWITCHES_WITH_EVIDENCE = 8;

  private static final class Tally {
    int nodes;
    final SortedSet<String> linksDown = new TreeSet<>();
    final SortedSet<String> accused = new TreeSet<>();
    final SortedSet<String> accusers = new TreeSet<>();
    final LastAfflicted last = new LastAfflicted();
    @Nullable Clue first;
  }

  private final Case c;
  private final Map<String, Tally> bySwitch = new TreeMap<>();

  private Footprints(Case c) {
    this.c = c;
  }

  static List<Report.Footprint> of(Case c) {
    return new Footprints(c).collect();
  }

  private List<Report.Footprint> collect() {
    // Without a job record, the nodes that the lines name are all that is known of its placement.
    Set<String> placed = new HashSet<>(c.jobNodes);
    placed.addAll(c.reporters);
    for (Clue clue : c.errors) {
      if (clue.is(EventClass.LINK)) {
        clue.hosts()
            .forEach(
                host ->
                    afflict(host, c.inventory.deviceOf(clue.event()), clue, clue.event().system()));
      }
      for (Peer peer : clue.accused()) {
        if (peer.resolved() && !c.explainsLossOf(peer)) {
          placed.add(peer.name());
          afflict(peer.name(), peer.device(), clue, false);
        }
      }
    }
    placed.forEach(
        node -> c.inventory.switches(node, c.start).forEach(name -> tally(name).nodes++));
    Set<String> worst =
        bySwitch.keySet().stream()
            .sorted(
                Comparator.comparingInt(
                    name -> -tally(name).linksDown.size() - tally(name).accused.size()))
            .limit(SWITCHES_WITH_EVIDENCE)
            .collect(Collectors.toSet());
    return bySwitch.entrySet().stream()
        .map(entry -> footprint(entry.getKey(), entry.getValue(), worst.contains(entry.getKey())))
        .toList();
  }

  private void afflict(String node, @Nullable String device, Clue clue, boolean confirmed) {
    String name = c.inventory.attributes(node, device, clue.event().time()).get("switch");
    // Until its record comes, a job's output could be about anyone's nodes.
    boolean unchecked = c.job == null && clue.event().jobOutput();
    if (name != null && !unchecked) {
      Tally tally = tally(name);
      (confirmed ? tally.linksDown : tally.accused).add(node);
      if (!confirmed) {
        tally.accusers.addAll(clue.hosts());
      }
      tally.last.add(node, clue.sighting().last());
      tally.first = requireNonNullElse(tally.first, clue);
    }
  }

  private Tally tally(String name) {
    return bySwitch.computeIfAbsent(name, key -> new Tally());
  }

  private Report.Footprint footprint(String name, Tally tally, boolean withEvidence) {
    Clue first = tally.first;
    return new Report.Footprint(
        name,
        tally.nodes,
        List.copyOf(tally.linksDown),
        List.copyOf(tally.accused),
        tally.accusers.stream().limit(2).toList(),
        first == null ? null : first.event().time(),
        first == null || !withEvidence
            ? null
            : Verdict.Evidence.of(first.event(), Verdict.Role.CAUSE),
        first == null ? null : tally.last.ofAsManyAs(c.thresholds.switchNodes()));
  }
}
