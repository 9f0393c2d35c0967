package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/** {@code node}: a node's own link failed, or the launcher or the scheduler lost it. */
final class FaultyNode {
  /**
   * Faults on more nodes than this may have a common cause, which other verdicts look for first.
   */
  static final int FEW = 2;

  private FaultyNode() {}

  static Optional<Finding> diagnose(Case c) {
    List<Clue> faults = c.errorsOf(EventClass.LINK);
    int nodes = Clue.hostsOf(faults).size();
    boolean located = nodes > 0 || faults.stream().anyMatch(fault -> fault.event().system());
    return located && nodes <= FEW ? Optional.of(linkFault(c, faults)) : lostNode(c);
  }

  /** Slurm says that a node failed, but not which, and no error names it. */
  static Optional<Finding> unnamed(Case c) {
    List<Clue> notices =
        c.context.stream()
            .filter(
                clue -> clue.event().details().getOrDefault("reason", "").contains("NODE FAILURE"))
            .toList();
    boolean recorded =
        c.job != null && "NODE_FAIL".equals(c.job.state()) && c.job.failedSoonAfter(c.start);
    if (notices.isEmpty() && !recorded) {
      return Optional.empty();
    }
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            List.of(),
            recorded ? Verdict.Confidence.HIGH : Finding.confidenceIn(notices),
            true,
            "A node failed under " + c.whose() + ", but nothing here names it.",
            notices,
            List.of(
                "slurmctld's log names the node, as does sacct's FailedNode column from Slurm 23.02.")));
  }

  /** Many links that their own kernels report down must not be quieter than one. */
  static Optional<Finding> several(Case c) {
    List<Clue> faults =
        c.errorsOf(EventClass.LINK).stream().filter(fault -> fault.event().system()).toList();
    return faults.isEmpty() ? Optional.empty() : Optional.of(linkFault(c, faults));
  }

  private static Finding linkFault(Case c, List<Clue> faults) {
    SortedSet<String> nodes = Clue.hostsOf(faults);
    Clue first = faults.get(0);
    boolean hurt = c.subject.kind() != Subject.Kind.NODE && isHurt(c, faults);
    String device = c.inventory.deviceOf(first.event());
    String effect =
        hurt
            ? ", which broke " + c.whose()
            : c.subject.isJob()
                ? "; " + c.whose() + " shows no harm"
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
        List.of(c.adviceOn(first), nodes.isEmpty() ? "" : Finding.drain(nodes, "link fault")));
  }

  private static boolean isHurt(Case c, List<Clue> faults) {
    return faults.size() < c.errors.size()
        || !c.deaths.isEmpty()
        || c.context.stream().anyMatch(clue -> clue.fate() == Fate.NODE_FAILED)
        || faults.stream().anyMatch(FaultyNode::isTheJobsOwnError)
        || (c.job != null && c.job.failedSoonAfter(c.start));
  }

  private static boolean isTheJobsOwnError(Clue fault) {
    return !fault.event().system() && !fault.event().details().containsKey(Event.QUOTED);
  }

  private static Optional<Finding> lostNode(Case c) {
    String recorded = c.job != null && c.job.failedSoonAfter(c.start) ? c.job.failedNode() : null;
    // A launcher also loses its daemon when the kernel's OOM killer takes it with the ranks.
    List<Clue> losses =
        c.context.stream()
            .filter(clue -> clue.fate() == Fate.NODE_FAILED && !clue.hosts().isEmpty())
            .filter(
                clue ->
                    c.deaths.stream()
                        .noneMatch(
                            death ->
                                death.fate() == Fate.OOM && death.hosts().equals(clue.hosts())))
            .toList();
    if (losses.isEmpty() && recorded == null) {
      return Optional.empty();
    }
    List<String> nodes =
        recorded != null ? List.of(c.inventory.node(recorded)) : List.copyOf(Clue.hostsOf(losses));
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            nodes,
            recorded != null ? Verdict.Confidence.HIGH : Finding.confidenceInHosts(losses),
            c.subject.kind() != Subject.Kind.NODE,
            "Node "
                + Finding.name(nodes)
                + " failed under "
                + c.whose()
                + (recorded != null ? ", as the scheduler records" : "")
                + "; the fabric errors follow from its loss.",
            losses,
            List.of(
                "Read its console and kernel log from just before.",
                Finding.drain(nodes, "node failure"))));
  }
}
