package io.fabwatch.core.verdict;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code switch}: more nodes of one switch are afflicted at once than chance and placement explain.
 */
final class SwitchVerdict {
  /** A parent's family is revised as a whole, so it must not grow for ever. */
  private static final Duration LONGEST = Duration.ofDays(1);

  /**
   * One switch's failure, for as long as it recurs without a pause of one gap.
   *
   * @param until when it last afflicted enough nodes
   * @param witnesses the incidents that show its nodes afflicted
   * @param confirmed whether system logs show it, and not only job output
   */
  record Fault(
      String name,
      Instant time,
      Instant until,
      Set<String> nodes,
      boolean confirmed,
      List<IncidentReport> witnesses,
      List<Verdict.Evidence> evidence) {

    /** One job's output can say anything, so it alone must not explain another job's failure. */
    boolean isCorroborated() {
      return confirmed
          || witnesses.stream().map(report -> report.incident().jobs()).distinct().limit(2).count()
              > 1;
    }
  }

  private record Sign(
      Instant time, IncidentReport.SwitchEvidence switchEvidence, IncidentReport report) {
    Instant until() {
      return requireNonNullElse(switchEvidence.until(), time);
    }

    /** A node may count twice. */
    int afflicted() {
      return switchEvidence.accused().size() + switchEvidence.linksDown().size();
    }
  }

  /** What shows that a switch failed, if anything does. */
  private enum Proof {
    NONE,
    JOB_OUTPUT,
    SYSTEM_LOGS
  }

  private final CorrelationPolicy policy;
  private final Inventory inventory;
  private final NavigableMap<Instant, List<Sign>> signs = new TreeMap<>();
  private final Map<String, Integer> sizes = new HashMap<>();

  private SwitchVerdict(CorrelationPolicy policy, Inventory inventory) {
    this.policy = policy;
    this.inventory = inventory;
  }

  /** Earliest first. */
  static List<Fault> find(
      List<IncidentReport> reports, CorrelationPolicy policy, Inventory inventory) {
    SwitchVerdict faults = new SwitchVerdict(policy, inventory);
    for (IncidentReport report : reports) {
      for (IncidentReport.SwitchEvidence switchEvidence : report.switches()) {
        if (switchEvidence.time() != null) {
          faults
              .signs
              .computeIfAbsent(switchEvidence.time(), time -> new ArrayList<>())
              .add(new Sign(switchEvidence.time(), switchEvidence, report));
        }
      }
    }
    return faults.find();
  }

  private List<Fault> find() {
    Map<String, List<Sign>> bySwitch =
        signs.values().stream()
            .flatMap(List::stream)
            .collect(groupingBy(sign -> sign.switchEvidence().name()));
    List<Fault> faults = new ArrayList<>();
    bySwitch.forEach((name, own) -> faults.addAll(find(name, own)));
    faults.sort(comparing(Fault::time).thenComparing(Fault::name));
    return faults;
  }

  private List<Fault> find(String name, List<Sign> own) {
    List<Fault> faults = new ArrayList<>();
    for (int from = 0; from < own.size(); ) {
      List<Sign> rest = own.subList(from, own.size());
      if (proof(name, within(rest, policy.gap())) == Proof.NONE) {
        from++;
        continue;
      }
      int strays = strays(name, rest);
      List<Sign> run = recurring(rest.subList(strays, rest.size()));
      faults.add(fault(name, rest.subList(0, strays), run));
      from += strays + run.size();
    }
    return faults;
  }

  /** How many signs, too few to accuse the switch, came well before it failed all at once. */
  private int strays(String name, List<Sign> rest) {
    int window = within(rest, policy.gap()).size();
    for (int i = 1; i < window; i++) {
      if (rest.get(i).time().isAfter(rest.get(i - 1).time().plus(Onset.SPREAD))) {
        if (proof(name, rest.subList(0, i)) != Proof.NONE) {
          return 0;
        }
        if (proof(name, within(rest.subList(i, rest.size()), Onset.SPREAD)) != Proof.NONE) {
          return i;
        }
      }
    }
    return 0;
  }

  /** The signs up to the switch's first pause of one gap. */
  private List<Sign> recurring(List<Sign> rest) {
    Instant first = rest.get(0).time();
    int size = within(rest, policy.gap()).size();
    LastAfflicted last = new LastAfflicted();
    rest.subList(0, size).forEach(sign -> note(sign, last));
    while (size < rest.size()
        && rest.get(size).time().isBefore(until(last).plus(policy.gap()))
        && rest.get(size).time().isBefore(first.plus(LONGEST))) {
      note(rest.get(size++), last);
    }
    return rest.subList(0, size);
  }

  /** A stray is a witness too if its nodes fell again with the others. */
  private Fault fault(String name, List<Sign> strays, List<Sign> run) {
    Instant time = run.get(0).time();
    List<Sign> all =
        Stream.concat(
                run.stream(),
                strays.stream().filter(sign -> sign.until().isAfter(time.minus(Onset.SPREAD))))
            .toList();
    LastAfflicted last = new LastAfflicted();
    all.forEach(sign -> note(sign, last));
    Set<String> afflicted = nodes(all, IncidentReport.SwitchEvidence::accused);
    afflicted.addAll(nodes(all, IncidentReport.SwitchEvidence::linksDown));
    return new Fault(
        name,
        time,
        until(last),
        afflicted,
        proof(name, run) == Proof.SYSTEM_LOGS,
        all.stream().map(Sign::report).toList(),
        all.stream()
            .map(sign -> sign.switchEvidence().evidence())
            .filter(Objects::nonNull)
            .toList());
  }

  private static void note(Sign sign, LastAfflicted last) {
    Stream.concat(
            sign.switchEvidence().linksDown().stream(), sign.switchEvidence().accused().stream())
        .forEach(node -> last.add(node, sign.until()));
  }

  private Instant until(LastAfflicted last) {
    return last.ofAsManyAs(policy.thresholds().switchNodes());
  }

  /** The signs less than {@code span} after the first. */
  private static List<Sign> within(List<Sign> sorted, Duration span) {
    Instant end = sorted.get(0).time().plus(span);
    int size = 0;
    while (size < sorted.size() && sorted.get(size).time().isBefore(end)) {
      size++;
    }
    return sorted.subList(0, size);
  }

  private Proof proof(String name, List<Sign> here) {
    if (here.stream().mapToInt(Sign::afflicted).sum() < policy.thresholds().switchNodes()) {
      return Proof.NONE;
    }
    Set<String> down = nodes(here, IncidentReport.SwitchEvidence::linksDown);
    Set<String> afflicted = nodes(here, IncidentReport.SwitchEvidence::accused);
    afflicted.addAll(down);
    if (afflicted.size() < policy.thresholds().switchNodes()) {
      return Proof.NONE;
    }
    Instant time = here.get(0).time();
    List<Sign> everywhere =
        Stream.concat(
                here.stream(),
                signs.subMap(time.minus(policy.gap()), time.plus(policy.gap())).values().stream()
                    .flatMap(List::stream))
            .toList();
    if (down.size() >= policy.thresholds().switchNodes()
        && exceedsTheMachine(name, down.size(), everywhere, time)) {
      return Proof.SYSTEM_LOGS;
    }
    Set<String> witnesses = nodes(here, IncidentReport.SwitchEvidence::accusers);
    witnesses.addAll(down);
    return witnesses.size() >= 2 && exceedsPlacement(name, afflicted.size(), everywhere)
        ? Proof.JOB_OUTPUT
        : Proof.NONE;
  }

  /** Every node has a system log, whatever runs on it, so the whole machine is the population. */
  private boolean exceedsTheMachine(String name, int down, List<Sign> everywhere, Instant time) {
    if (sizes.isEmpty()) {
      inventory
          .nodes()
          .forEach(
              node ->
                  inventory
                      .switches(node, time)
                      .forEach(each -> sizes.merge(each, 1, Integer::sum)));
    }
    int drawn = nodes(everywhere, IncidentReport.SwitchEvidence::linksDown).size();
    return isSignificant(
        chance(inventory.nodes().size(), sizes.getOrDefault(name, 0), drawn, down), sizes.size());
  }

  /** Job output can name only the job's own nodes, so those are the population. */
  private boolean exceedsPlacement(String name, int afflicted, List<Sign> everywhere) {
    Set<IncidentReport> witnesses = Collections.newSetFromMap(new IdentityHashMap<>());
    List<IncidentReport.SwitchEvidence> placements = new ArrayList<>();
    Set<String> drawn = new HashSet<>();
    for (Sign sign : everywhere) {
      if (witnesses.add(sign.report())) {
        placements.addAll(sign.report().switches());
      }
      drawn.addAll(sign.switchEvidence().accused());
      drawn.addAll(sign.switchEvidence().linksDown());
    }
    int population = 0;
    int onSwitch = 0;
    for (IncidentReport.SwitchEvidence placement : placements) {
      population += placement.nodes();
      onSwitch += placement.name().equals(name) ? placement.nodes() : 0;
    }
    double chance = chance(population, onSwitch, drawn.size(), afflicted);
    // The first test spares nearly every switch the count of the others.
    return isSignificant(chance, 1)
        && isSignificant(
            chance,
            placements.stream().map(IncidentReport.SwitchEvidence::name).distinct().count());
  }

  private static double chance(int population, int onSwitch, int drawn, int hits) {
    return Significance.ofConcentration(
        Math.max(population, drawn), Math.max(hits, onSwitch), drawn, hits);
  }

  /** Each switch had that chance. */
  private boolean isSignificant(double chance, long switches) {
    return chance * switches < policy.thresholds().significance();
  }

  private static Set<String> nodes(
      List<Sign> signs, Function<IncidentReport.SwitchEvidence, List<String>> which) {
    return signs.stream()
        .flatMap(sign -> which.apply(sign.switchEvidence()).stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
