package io.fabwatch.core.link;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.verdict.OutageDetector.ParentWithChildren;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Makes an incident of each fault, as the parent of those that it explains. */
public record FaultIncidents(Topology topology, Duration gap) {

  /** No node boots faster, and few cables stay away for so long by themselves. */
  static final Duration SHORTEST_BOOT = Duration.ofMinutes(1);

  /** Firmware and then the kernel each take the link down once more. */
  static final int LOSSES_PER_BOOT = 3;

  /** {@code recent} says whether more records of a fault are to be expected. */
  public List<ParentWithChildren> of(
      List<Fault> faults, Collection<IncidentReport> reports, Predicate<Fault> recent) {
    if (faults.isEmpty()) {
      return List.of();
    }
    List<Harm> harms =
        reports.stream()
            .sorted(comparing(IncidentReport::incident, Incident.NEWEST_FIRST.reversed()))
            .map(report -> new Harm(report, topology, gap))
            .toList();
    Map<String, List<Harm>> byAccused = new HashMap<>();
    for (Harm harm : harms) {
      for (String host : harm.report.incident().verdict().suspected(Verdict.Suspects.HOSTS)) {
        byAccused.computeIfAbsent(host, key -> new ArrayList<>()).add(harm);
      }
    }
    List<Fault> news =
        faults.stream().filter(fault -> !isKnownNodeFailure(fault, byAccused)).toList();

    Map<String, List<Harm>> children = new HashMap<>();
    for (Harm harm : harms) {
      news.stream()
          .filter(harm::isExplainedBy)
          .min(likeliestFirst(harm.report.incident().start()))
          .ifPresent(
              fault -> children.computeIfAbsent(fault.id(), k -> new ArrayList<>()).add(harm));
    }
    return news.stream()
        .flatMap(
            fault ->
                incident(fault, children.getOrDefault(fault.id(), List.of()), recent.test(fault))
                    .stream())
        .toList();
  }

  /** Whether the node went as a whole, and an incident says so already. */
  private boolean isKnownNodeFailure(Fault fault, Map<String, List<Harm>> byAccused) {
    return fault.part.hosts().stream()
        .flatMap(host -> byAccused.getOrDefault(host, List.of()).stream())
        .filter(harm -> harm.blamesNodeOf(fault))
        .anyMatch(
            harm ->
                fault.part instanceof Part.Node
                    || (isOnlyLink(fault) && !harm.report.incident().concernsFabric()));
  }

  /** A job cannot avoid its own nodes' links, while it only may have used the others. */
  private static Comparator<Fault> likeliestFirst(Instant time) {
    return comparing((Fault fault) -> !fault.latest().kind().isLossOfLink())
        .thenComparing(fault -> fault.cutOff().isEmpty())
        .thenComparing(fault -> !(fault.part instanceof Part.Switches))
        .thenComparing(fault -> fault.part instanceof Part.Candidates)
        .thenComparing(
            fault ->
                Collections.min(
                    fault.troubles.stream()
                        .map(trouble -> Duration.between(trouble.start(), time).abs())
                        .toList()));
  }

  private Optional<ParentWithChildren> incident(Fault fault, List<Harm> harms, boolean recent) {
    List<IncidentReport> hurt =
        harms.stream().filter(Harm::hurtsJob).map(harm -> harm.report).toList();
    if (hurt.isEmpty() && isReboot(fault)) {
      return Optional.empty();
    }
    List<Incident> children = harms.stream().map(harm -> harm.report.incident()).toList();
    SortedSet<String> nodes = new TreeSet<>(fault.cutOff());
    children.forEach(child -> nodes.addAll(Hostlist.expand(child.nodes())));
    Verdict verdict = new FaultVerdict(fault, hurt, isOnlyLink(fault), topology).verdict();
    boolean open =
        fault.isDown()
            || (recent && !fault.isRepaired())
            || children.stream().anyMatch(child -> child.state() == Incident.State.OPEN);
    Incident parent =
        new Incident(
            fault.id(),
            fault.events().get(0).cluster(),
            Incident.Scope.FABRIC,
            FaultVerdict.jobsOf(hurt),
            null,
            open ? Incident.State.OPEN : Incident.State.CLOSED,
            fault.start(),
            Collections.max(
                Stream.concat(Stream.of(fault.end()), children.stream().map(Incident::end))
                    .toList()),
            nodes.size(),
            children.stream().mapToInt(Incident::rankCount).sum(),
            Hostlist.compress(nodes),
            Incident.SignatureCount.sum(
                Stream.concat(
                    fault.events().stream().map(FaultIncidents::count),
                    children.stream().flatMap(child -> child.signatures().stream()))),
            verdict.kind() == Verdict.Kind.SWITCH
                || !hurt.isEmpty()
                || children.stream().anyMatch(Incident::page),
            verdict,
            null,
            null,
            List.of(),
            List.of(),
            fault.isDown() ? downNames(fault, verdict) : List.of(),
            0,
            null);
    return Optional.of(
        new ParentWithChildren(parent, children.stream().map(Incident::id).toList()));
  }

  /** Of candidates, most are up. */
  private static List<String> downNames(Fault fault, Verdict verdict) {
    return fault.part instanceof Part.Candidates ? List.of() : verdict.suspects();
  }

  private static Incident.SignatureCount count(Event event) {
    return new Incident.SignatureCount(event.signature(), event.code(), event.count());
  }

  /** A node whose links all went and came back. One link alone does the same when it flaps. */
  private boolean isReboot(Fault fault) {
    if (fault.isDown() || fault.part instanceof Part.Node) {
      return !fault.isDown();
    }
    List<Trouble> troubles = fault.troubles;
    return isOnlyLink(fault)
        && troubles.stream().allMatch(each -> each.kind().isLossOfLink())
        && ((FaultVerdict.losses(fault) == 1 && isCabled(fault))
            || (troubles.size() <= LOSSES_PER_BOOT
                && troubles.stream()
                    .anyMatch(each -> each.start().plus(SHORTEST_BOOT).isBefore(each.last()))));
  }

  private boolean isCabled(Fault fault) {
    return !topology.links(fault.part.hosts().get(0), fault.start()).isEmpty();
  }

  /** Whether it is a node's link, and the node is not known to have another. */
  private boolean isOnlyLink(Fault fault) {
    return !(fault.part instanceof Part.Node)
        && fault.part.hosts().stream()
            .anyMatch(
                host ->
                    topology.links(host, fault.start()).size() <= 1
                        && topology.inventory().nics(host, fault.start()).size() <= 1);
  }
}
