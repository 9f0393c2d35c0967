package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Peer;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Sums a case up by switch, which is all that the comparison across jobs sees of its nodes. */
final class SwitchEvidenceCollector {
  /** Keeps the report of a whole-machine job far below Kafka's record size. */
  private static final int SWITCHES_WITH_EVIDENCE = 8;

  private static final class Counts {
    int nodes;
    final SortedSet<String> linksDown = new TreeSet<>();
    final SortedSet<String> accused = new TreeSet<>();
    final SortedSet<String> accusers = new TreeSet<>();
    final LastAfflicted last = new LastAfflicted();
    final Map<String, Instant> falls = new TreeMap<>();
    @Nullable ResolvedSummary first;
  }

  private final JobEvidence evidence;
  private final Map<String, Counts> bySwitch = new TreeMap<>();

  private SwitchEvidenceCollector(JobEvidence evidence) {
    this.evidence = evidence;
  }

  static List<IncidentReport.SwitchEvidence> of(JobEvidence evidence) {
    return new SwitchEvidenceCollector(evidence).collect();
  }

  private List<IncidentReport.SwitchEvidence> collect() {
    // Without a job record, the nodes that the lines name are all that is known of its placement.
    Set<String> placed = new HashSet<>(evidence.jobNodes);
    placed.addAll(evidence.reporters);
    Set<String> badGpus = ResolvedSummary.hostsOf(GpuFaultVerdict.faults(evidence));
    for (ResolvedSummary summary : evidence.errors) {
      if (summary.is(EventClass.LINK)) {
        summary
            .hosts()
            .forEach(
                host ->
                    afflict(
                        host,
                        evidence.inventory.deviceOf(summary.event()),
                        summary,
                        summary.event().system()));
      }
      for (Peer peer : summary.accused()) {
        if (peer.resolved() && !badGpus.contains(peer.name()) && !evidence.explainsLossOf(peer)) {
          placed.add(peer.name());
          afflict(peer.name(), peer.device(), summary, false);
        }
      }
    }
    placed.forEach(
        node ->
            evidence.inventory.switches(node, evidence.start).forEach(name -> tally(name).nodes++));
    Set<String> worst =
        bySwitch.keySet().stream()
            .sorted(
                Comparator.comparingInt(
                    name -> -tally(name).linksDown.size() - tally(name).accused.size()))
            .limit(SWITCHES_WITH_EVIDENCE)
            .collect(Collectors.toSet());
    return bySwitch.entrySet().stream()
        .map(
            entry ->
                switchEvidence(entry.getKey(), entry.getValue(), worst.contains(entry.getKey())))
        .toList();
  }

  private void afflict(
      String node, @Nullable String device, ResolvedSummary summary, boolean confirmed) {
    String name = evidence.inventory.attributes(node, device, summary.event().time()).get("switch");
    // Until its record comes, a job's output could be about anyone's nodes.
    boolean unchecked = evidence.job == null && summary.event().jobOutput();
    if (name != null && !unchecked) {
      Counts tally = tally(name);
      (confirmed ? tally.linksDown : tally.accused).add(node);
      if (!confirmed) {
        tally.accusers.addAll(summary.hosts());
      }
      if (confirmed && "yes".equals(summary.event().details().get(PortEvent.REPORTS_UP))) {
        tally.falls.merge(node, summary.summary().last(), BinaryOperator.maxBy(Instant::compareTo));
      }
      tally.last.add(node, summary.summary().last());
      tally.first = requireNonNullElse(tally.first, summary);
    }
  }

  private Counts tally(String name) {
    return bySwitch.computeIfAbsent(name, key -> new Counts());
  }

  private IncidentReport.SwitchEvidence switchEvidence(
      String name, Counts tally, boolean withEvidence) {
    ResolvedSummary first = tally.first;
    return new IncidentReport.SwitchEvidence(
        name,
        tally.nodes,
        List.copyOf(tally.linksDown),
        List.copyOf(tally.accused),
        tally.accusers.stream().limit(2).toList(),
        first == null ? null : first.event().time(),
        first == null || !withEvidence
            ? null
            : Verdict.Evidence.of(first.event(), Verdict.Role.CAUSE),
        first == null ? null : tally.last.ofAsManyAs(evidence.thresholds.switchNodes()),
        tally.falls);
  }
}
