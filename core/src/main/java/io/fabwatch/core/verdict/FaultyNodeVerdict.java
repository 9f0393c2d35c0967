package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.scheduler.JobStates;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/** {@code node}: a node's own link failed, or the launcher or the scheduler lost it. */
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
    return located && nodes <= FEW ? Optional.of(linkFault(evidence, faults)) : lostNode(evidence);
  }

  /** The scheduler says that a node failed, but not which, and no error names it. */
  static Optional<Finding> unnamed(JobEvidence evidence) {
    List<ResolvedSummary> notices =
        evidence.context.stream()
            .filter(
                summary ->
                    summary.event().details().getOrDefault("reason", "").contains("NODE FAILURE"))
            .toList();
    boolean recorded =
        evidence.job != null
            && JobStates.NODE_FAIL.equals(evidence.job.state())
            && evidence.job.failedSoonAfter(evidence.start);
    if (notices.isEmpty() && !recorded) {
      return Optional.empty();
    }
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            List.of(),
            recorded ? Verdict.Confidence.HIGH : Finding.confidenceIn(notices),
            true,
            "A node failed under " + evidence.whose() + ", but nothing here names it.",
            notices,
            List.of(evidence.scheduler.findFailedNode())));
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
    boolean hurt = evidence.subject.kind() != Subject.Kind.NODE && isHurt(evidence, faults);
    String device = evidence.inventory.deviceOf(first.event());
    String effect =
        hurt
            ? ", which broke " + evidence.whose()
            : evidence.subject.isJob()
                ? "; " + evidence.whose() + " shows no harm"
                : "; no job is known to have been there";
    return new Finding(
        Verdict.Kind.NODE,
        List.copyOf(nodes),
        Finding.confidenceInHosts(faults),
        hurt,
        "Link fault on "
            + (nodes.isEmpty() ? "a node that the log does not name" : Finding.name(nodes))
            + " ("
            + (device == null ? "" : device + ", ")
            + first.name()
            + ")"
            + effect
            + ".",
        faults,
        List.of(
            evidence.adviceOn(first),
            nodes.isEmpty() ? "" : evidence.scheduler.drain(nodes, "link fault")));
  }

  private static boolean isHurt(JobEvidence evidence, List<ResolvedSummary> faults) {
    return faults.size() < evidence.errors.size()
        || evidence.hung()
        || !evidence.deaths.isEmpty()
        || evidence.context.stream().anyMatch(summary -> summary.fate() == Fate.NODE_FAILED)
        || faults.stream().anyMatch(FaultyNodeVerdict::isTheJobsOwnError)
        || (evidence.job != null && evidence.job.failedSoonAfter(evidence.start));
  }

  private static boolean isTheJobsOwnError(ResolvedSummary fault) {
    return !fault.event().system() && !fault.event().details().containsKey(Event.QUOTED);
  }

  private static Optional<Finding> lostNode(JobEvidence evidence) {
    String recorded =
        evidence.job != null && evidence.job.failedSoonAfter(evidence.start)
            ? evidence.job.failedNode()
            : null;
    // A launcher also loses its daemon when the kernel's OOM killer takes it with the ranks.
    List<ResolvedSummary> losses =
        evidence.context.stream()
            .filter(summary -> summary.fate() == Fate.NODE_FAILED && !summary.hosts().isEmpty())
            .filter(
                summary ->
                    evidence.deaths.stream()
                        .noneMatch(
                            death ->
                                death.fate() == Fate.OOM && death.hosts().equals(summary.hosts())))
            .toList();
    if (losses.isEmpty() && recorded == null) {
      return Optional.empty();
    }
    List<String> nodes =
        recorded != null
            ? List.of(evidence.inventory.node(recorded))
            : List.copyOf(ResolvedSummary.hostsOf(losses));
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            nodes,
            recorded != null ? Verdict.Confidence.HIGH : Finding.confidenceInHosts(losses),
            evidence.subject.kind() != Subject.Kind.NODE,
            "Node "
                + Finding.name(nodes)
                + " failed under "
                + evidence.whose()
                + (recorded != null ? ", as the scheduler records" : "")
                + "; the fabric errors follow from its loss.",
            losses,
            List.of(
                "Read its console and kernel log from just before.",
                evidence.scheduler.drain(nodes, "node failure"))));
  }
}
