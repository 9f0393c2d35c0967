package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.scheduler.SchedulerAdvice;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Incidents with one cause in the fabric, and the parent incident that speaks for them.
 *
 * @param faults the failed switches; none where only the number of users shows the outage
 * @param members earliest first
 */
record Outage(List<SwitchVerdict.Fault> faults, List<IncidentReport> members) {
  private static final int EVIDENCE_LIMIT = 8;

  Incident parent(Inventory inventory, Thresholds thresholds) {
    List<Incident> children = members.stream().map(IncidentReport::incident).toList();
    Incident first = children.get(0);
    SortedSet<String> nodes = new TreeSet<>();
    children.forEach(child -> nodes.addAll(Hostlist.expand(child.nodes())));
    List<String> jobs =
        children.stream().flatMap(child -> child.jobs().stream()).distinct().sorted().toList();
    boolean wide =
        faults.isEmpty()
            || (switches().size() >= OutageDetector.MANY_SWITCHES
                && FabricWideVerdict.users(members) >= thresholds.fabricUsers());
    return new Incident(
        Ids.of(first.start(), "parent", first.id()),
        first.cluster(),
        Incident.Scope.FABRIC,
        jobs,
        null,
        children.stream().anyMatch(child -> child.state() == Incident.State.OPEN)
            ? Incident.State.OPEN
            : Incident.State.CLOSED,
        first.start(),
        Collections.max(children.stream().map(Incident::end).toList()),
        nodes.size(),
        children.stream().mapToInt(Incident::rankCount).sum(),
        Hostlist.compress(nodes),
        Incident.SignatureCount.sum(
            children.stream().flatMap(child -> child.signatures().stream())),
        true,
        wide
            ? fabricWide(
                jobs.size(),
                SharedAttributes.of(
                    faults.isEmpty() ? nodes : afflicted(), first.start(), inventory, thresholds))
            : ofSwitch(jobs.size()),
        null,
        null,
        List.of());
  }

  private Verdict ofSwitch(int jobs) {
    List<String> names = switches();
    return new Verdict(
        Verdict.Kind.SWITCH,
        names,
        confidence(),
        (names.size() == 1 ? "Switch " + names.get(0) : names.size() + " switches")
            + " failed: "
            + Words.count(afflicted().size(), "node")
            + " lost their links or could not be reached at once, "
            + (jobs == 0
                ? "with no job known on them."
                : "under " + Words.count(jobs, "job") + "."),
        evidence(),
        "Check the switch's power and its ports in the fabric manager. "
            + scheduler().drain(afflicted(), "switch fault"));
  }

  private Verdict fabricWide(int jobs, List<String> suspects) {
    return new Verdict(
        Verdict.Kind.FABRIC_WIDE,
        suspects,
        confidence(),
        Words.count(jobs, "job")
            + " of "
            + Words.count(FabricWideVerdict.users(members), "user")
            + " failed at once"
            + (faults.isEmpty() ? "" : ", with faults on " + switches().size() + " switches")
            + (suspects.isEmpty()
                ? ". Their nodes have nothing unusual in common."
                : ". Their nodes share " + String.join(" and ", suspects) + "."),
        evidence(),
        "Check the fabric manager or subnet manager, and what was rolled out just before. Consider holding new jobs until it is found.");
  }

  /** The incidents of one cluster have one scheduler, though only some of them may show it. */
  private SchedulerAdvice scheduler() {
    return new SchedulerAdvice(
        members.stream()
            .flatMap(member -> Schedulers.named(member.scheduler()).stream())
            .findFirst()
            .orElse(null));
  }

  private List<String> switches() {
    return faults.stream().map(SwitchVerdict.Fault::name).distinct().sorted().toList();
  }

  private Set<String> afflicted() {
    return faults.stream().flatMap(fault -> fault.nodes().stream()).collect(Collectors.toSet());
  }

  private Verdict.Confidence confidence() {
    return faults.stream().anyMatch(SwitchVerdict.Fault::confirmed)
        ? Verdict.Confidence.HIGH
        : Verdict.Confidence.MEDIUM;
  }

  /** The faults' own lines, then one line from each job. */
  private List<Verdict.Evidence> evidence() {
    List<Verdict.Evidence> causes =
        faults.stream()
            .flatMap(fault -> fault.evidence().stream())
            .distinct()
            .limit(EVIDENCE_LIMIT / 2)
            .toList();
    Set<String> shown = causes.stream().map(Verdict.Evidence::message).collect(Collectors.toSet());
    Stream<Verdict.Evidence> cascade =
        members.stream()
            .filter(report -> report.incident().scope() == Incident.Scope.JOB)
            .flatMap(
                report ->
                    report.incident().verdict().evidence().stream()
                        .filter(
                            line ->
                                line.role() != Verdict.Role.TEARDOWN
                                    && !shown.contains(line.message()))
                        .limit(1))
            .map(line -> line.as(Verdict.Role.CASCADE));
    return Stream.concat(causes.stream(), cascade).limit(EVIDENCE_LIMIT).toList();
  }
}
