package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.NodeFault;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/** {@code node}: a node's own link failed. */
final class FaultyNodeVerdict {
  /**
   * Faults on more nodes than this may have a common cause, which other verdicts look for first.
   */
  static final int FEW = 2;

  private FaultyNodeVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    List<ResolvedSummary> faults = evidence.errorsOf(EventClass.LINK);
    int nodes = ResolvedSummary.hostsOf(faults).size();
    boolean located = nodes > 0 || faults.stream().anyMatch(fault -> fault.event().system());
    return (located && nodes <= FEW) ? Optional.of(linkFault(evidence, faults)) : Optional.empty();
  }

  /** Many links that their own kernels report down must not be quieter than one. */
  static Optional<Finding> several(JobEvidence evidence) {
    List<ResolvedSummary> faults =
        evidence.errorsOf(EventClass.LINK).stream()
            .filter(fault -> fault.event().system())
            .toList();
    return faults.isEmpty() ? Optional.empty() : Optional.of(linkFault(evidence, faults));
  }

  private static Finding linkFault(JobEvidence evidence, List<ResolvedSummary> faults) {
    SortedSet<String> nodes = ResolvedSummary.hostsOf(faults);
    ResolvedSummary first = faults.get(0);
    boolean hurt = mayHurtJob(evidence) && isHurt(evidence, faults);
    String device = evidence.inventory.deviceOf(first.event());
    long times = nodes.size() == 1 ? RecurrenceEvidenceCollector.timesDown(faults) : 1;
    boolean flapping = times >= NodeFault.MANY;
    boolean maybeSwitch = mayShareAnUnknownSwitch(evidence, faults);
    return new Finding(
        Verdict.Kind.NODE,
        List.copyOf(nodes),
        maybeSwitch ? Verdict.Confidence.LOW : Finding.confidenceInHosts(faults),
        hurt,
        "Link fault on "
            + where(nodes)
            + " ("
            + (device == null ? "" : device + ", ")
            + first.name()
            + (flapping ? ", down " + times + " times)" : ")")
            + effect(evidence, hurt)
            + (maybeSwitch
                ? " So many at once suggest a switch, but the inventory does not say which one these NICs are on."
                : ""),
        faults,
        List.of(
            maybeSwitch
                ? "Import the cabling and `fabwatch inventory collect`, so that the switch can be named."
                : "",
            flapping ? NodeFault.FLAPPING_ADVICE : evidence.adviceOn(first),
            nodes.isEmpty() ? "" : evidence.scheduler.drain(nodes, "link fault")));
  }

  /** Where the switches are known, {@link SwitchVerdict} has ruled them in or out. */
  private static boolean mayShareAnUnknownSwitch(
      JobEvidence evidence, List<ResolvedSummary> faults) {
    Instant until = faults.get(0).event().time().plus(Onset.SPREAD);
    List<ResolvedSummary> unplaced =
        faults.stream()
            .filter(fault -> fault.event().system() && fault.event().time().isBefore(until))
            .filter(
                fault ->
                    fault.hosts().stream()
                        .noneMatch(node -> hasSwitch(evidence.inventory, node, fault.event())))
            .toList();
    return ResolvedSummary.hostsOf(unplaced).size()
        >= Math.max(FEW + 1, evidence.thresholds.switchNodes());
  }

  private static boolean hasSwitch(Inventory inventory, String node, Event event) {
    return inventory
        .attributes(node, inventory.deviceOf(event), event.time())
        .containsKey("switch");
  }

  private static boolean isHurt(JobEvidence evidence, List<ResolvedSummary> faults) {
    // A system log that names no host, such as the subnet manager's, is no job's output.
    boolean ofJob =
        evidence.subject.isJob()
            || evidence.errors.stream().anyMatch(each -> !each.event().system());
    return (ofJob && faults.size() < evidence.errors.size())
        || evidence.hung()
        || !evidence.deaths.isEmpty()
        || evidence.context.stream().anyMatch(summary -> summary.fate() == Fate.NODE_FAILED)
        || faults.stream().anyMatch(FaultyNodeVerdict::isTheJobsOwnError)
        || (evidence.job != null && evidence.job.failedSoonAfter(evidence.start));
  }

  private static boolean isTheJobsOwnError(ResolvedSummary fault) {
    return !fault.event().system() && !fault.event().details().containsKey(Event.QUOTED);
  }

  static boolean mayHurtJob(JobEvidence evidence) {
    return evidence.subject.kind() != Subject.Kind.NODE;
  }

  static String where(SortedSet<String> nodes) {
    return nodes.isEmpty() ? "a node that the log does not name" : Finding.name(nodes);
  }

  /** The end of a sentence about a fault. */
  static String effect(JobEvidence evidence, boolean hurt) {
    if (hurt) {
      return ", which broke " + evidence.whose() + ".";
    }
    return evidence.subject.isJob()
        ? "; " + evidence.whose() + " shows no harm."
        : "; no job is known to have been there.";
  }
}
