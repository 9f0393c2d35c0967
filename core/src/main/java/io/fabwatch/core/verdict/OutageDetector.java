package io.fabwatch.core.verdict;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The comparison across the jobs of one cluster. A pure function, like {@link IncidentAnalyzer}.
 */
public record OutageDetector(CorrelationPolicy policy) {
  /** This many switches do not fail at once by coincidence. */
  static final int MANY_SWITCHES = 3;

  /** A fabric incident, and the ids of those that it explains. */
  public record ParentWithChildren(Incident parent, List<String> children) {}

  /** The faults of one outage, earliest first, and the ids of the incidents that they hit. */
  private record Group(List<SwitchVerdict.Fault> faults, Set<String> victims) {
    Group with(Group other) {
      return new Group(
          Stream.concat(faults.stream(), other.faults.stream())
              .sorted(comparing(SwitchVerdict.Fault::time))
              .toList(),
          Stream.concat(victims.stream(), other.victims.stream()).collect(Collectors.toSet()));
    }
  }

  private static final Comparator<IncidentReport> EARLIEST_FIRST =
      comparing(IncidentReport::incident, Incident.NEWEST_FIRST.reversed());

  /** {@code history} holds older incidents that had no parent; they only show the usual rate. */
  public List<ParentWithChildren> find(
      Collection<IncidentReport> current, List<IncidentReport> history, Inventory inventory) {
    List<IncidentReport> reports = current.stream().sorted(EARLIEST_FIRST).toList();
    Map<String, IncidentReport> orphans = new LinkedHashMap<>();
    reports.forEach(report -> orphans.put(report.incident().id(), report));

    List<Outage> outages = new ArrayList<>();
    for (Group group : related(SwitchVerdict.find(reports, policy, inventory), reports)) {
      outages.add(
          new Outage(
              group.faults(),
              adopt(
                  orphans,
                  report ->
                      group.victims().contains(report.incident().id())
                          || failedAmid(group.faults(), report))));
    }
    for (List<IncidentReport> surge :
        FabricWideVerdict.find(List.copyOf(orphans.values()), history, policy)) {
      Set<String> ids =
          surge.stream().map(report -> report.incident().id()).collect(Collectors.toSet());
      outages.add(
          new Outage(
              List.of(),
              adopt(
                  orphans,
                  linkFaultsOf(surge, reports)
                      .or(report -> ids.contains(report.incident().id())))));
    }
    return outages.stream()
        .filter(outage -> !outage.members().isEmpty())
        .map(
            outage ->
                new ParentWithChildren(
                    outage.parent(inventory, policy.thresholds()),
                    outage.members().stream().map(report -> report.incident().id()).toList()))
        .toList();
  }

  /**
   * Faults at once are one outage if they are many, or if one job spans them, since it can have but
   * one parent.
   */
  private List<Group> related(List<SwitchVerdict.Fault> faults, List<IncidentReport> reports) {
    List<List<SwitchVerdict.Fault>> runs = new ArrayList<>();
    for (int i = 0; i < faults.size(); i++) {
      if (i == 0 || !faults.get(i).time().isBefore(faults.get(i - 1).time().plus(policy.gap()))) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(faults.get(i));
    }
    List<Group> groups = new ArrayList<>();
    for (List<SwitchVerdict.Fault> run : runs) {
      List<List<SwitchVerdict.Fault>> parts =
          run.size() >= MANY_SWITCHES ? List.of(run) : run.stream().map(List::of).toList();
      for (List<SwitchVerdict.Fault> part : parts) {
        Group group = new Group(part, victims(part, reports));
        IntStream.range(0, groups.size())
            .filter(i -> spansBoth(groups.get(i), group))
            .findFirst()
            .ifPresentOrElse(
                i -> groups.set(i, groups.get(i).with(group)), () -> groups.add(group));
      }
    }
    return groups;
  }

  /** Whether a job was hit by both, while another switch of the earlier group was still failing. */
  private boolean spansBoth(Group earlier, Group later) {
    SwitchVerdict.Fault next = later.faults().get(0);
    return earlier.faults().stream()
            .anyMatch(
                fault ->
                    !fault.name().equals(next.name())
                        && next.time().isBefore(fault.until().plus(policy.gap())))
        && !Collections.disjoint(earlier.victims(), later.victims());
  }

  private Set<String> victims(List<SwitchVerdict.Fault> faults, List<IncidentReport> reports) {
    return faults.stream()
        .flatMap(
            fault ->
                Stream.concat(
                    fault.witnesses().stream().filter(new Onset(fault.time())::reaches),
                    reports.stream().filter(report -> isBystander(fault, report))))
        .map(report -> report.incident().id())
        .collect(Collectors.toSet());
  }

  /** A job with nodes on the switch, whose transport failed then for no known reason. */
  private boolean isBystander(SwitchVerdict.Fault fault, IncidentReport report) {
    return isNear(report, fault.time(), fault.until())
        && fault.isCorroborated()
        && new Onset(fault.time()).precedes(report)
        && FabricWideVerdict.isUnexplained(report)
        && report.incident().verdict().kind().inOutage() != Verdict.InOutage.SYMPTOM_IF_WIDE
        && report.switches().stream()
            .anyMatch(switchEvidence -> switchEvidence.name().equals(fault.name()));
  }

  /** While many switches fail, a job can suffer wherever it runs. */
  private boolean failedAmid(List<SwitchVerdict.Fault> faults, IncidentReport report) {
    if (faults.size() < MANY_SWITCHES
        || !(FabricWideVerdict.isUnexplained(report) || isLinkFault(report))) {
      return false;
    }
    List<SwitchVerdict.Fault> near =
        faults.stream()
            .filter(fault -> isNear(report, fault.time(), fault.until()) && fault.isCorroborated())
            .limit(MANY_SWITCHES)
            .toList();
    return near.size() == MANY_SWITCHES && new Onset(near.get(0).time()).precedes(report);
  }

  /**
   * One node's fault during a surge is its own affair; many are the outage itself. It began with
   * its first job, or before that if many links fell together.
   */
  private Predicate<IncidentReport> linkFaultsOf(
      List<IncidentReport> surge, List<IncidentReport> reports) {
    Instant first = surge.get(0).incident().start();
    Instant last = surge.get(surge.size() - 1).incident().start();
    NavigableMap<Instant, Integer> falls = new TreeMap<>();
    reports.stream()
        .filter(report -> isNear(report, first, last))
        .flatMap(report -> report.switches().stream())
        .filter(switchEvidence -> !switchEvidence.linksDown().isEmpty())
        .forEach(
            switchEvidence ->
                falls.merge(
                    requireNonNull(switchEvidence.time()),
                    switchEvidence.linksDown().size(),
                    Integer::sum));
    Instant began =
        falls.headMap(first).keySet().stream()
            .filter(time -> areMany(falls.subMap(time, time.plus(Onset.SPREAD))))
            .findFirst()
            .orElse(first);
    boolean many = areMany(falls.tailMap(began.minus(Onset.SPREAD)));
    return report ->
        many
            && isLinkFault(report)
            && isNear(report, first, last)
            && new Onset(began).precedes(report);
  }

  private boolean areMany(Map<Instant, Integer> falls) {
    return falls.values().stream().mapToInt(Integer::intValue).sum()
        >= policy.thresholds().switchNodes();
  }

  private boolean isNear(IncidentReport report, Instant from, Instant to) {
    return report.incident().end().isAfter(from.minus(policy.gap()))
        && report.incident().start().isBefore(to.plus(policy.gap()));
  }

  private static boolean isLinkFault(IncidentReport report) {
    return report.incident().verdict().kind().blamesNodes()
        && report.switches().stream().anyMatch(switchEvidence -> switchEvidence.time() != null);
  }

  private static List<IncidentReport> adopt(
      Map<String, IncidentReport> orphans, Predicate<IncidentReport> wanted) {
    List<IncidentReport> adopted = orphans.values().stream().filter(wanted).toList();
    adopted.forEach(report -> orphans.remove(report.incident().id()));
    return adopted;
  }
}
