package io.fabwatch.core.verdict;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Reach;
import io.fabwatch.core.incident.LoneError;
import io.fabwatch.core.incident.NodeFault;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Component;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes from a job's evidence what would show that its trouble recurs. */
final class RecurrenceEvidenceCollector {
  private static final Duration ONE_FLAP = Duration.ofSeconds(30);

  private RecurrenceEvidenceCollector() {}

  /** Null unless the verdict blames one node, on the word of that node's own system log. */
  static @Nullable NodeFault nodeFault(JobEvidence evidence, Finding finding) {
    if (finding.kind() != Verdict.Kind.NODE || finding.suspects().size() != 1) {
      return null;
    }
    String node = finding.suspects().get(0);
    List<ResolvedSummary> faults =
        finding.cause().stream()
            .filter(line -> line.event().system() && line.hosts().contains(node))
            .filter(line -> line.is(EventClass.LINK) || line.event().gpuFault())
            .toList();
    if (faults.isEmpty()) {
      return null;
    }
    return new NodeFault(
        node,
        faults.get(0).event().gpuFault(),
        faults.stream()
            .map(line -> evidence.inventory.deviceOf(line.event()))
            .filter(Objects::nonNull)
            .distinct()
            .sorted()
            .toList(),
        timesDown(faults));
  }

  /**
   * The first peer that a job's errors name, unless the verdict has found another cause. It needs
   * the job's record, which says whose job it was and which nodes it could have named.
   */
  static @Nullable LoneError loneError(JobEvidence evidence, Finding finding) {
    if (evidence.job == null || evidence.job.user() == null || evidence.jobNodes.size() < 2) {
      return null;
    }
    for (ResolvedSummary error : evidence.errors) {
      for (Peer peer : error.peers()) {
        if (error.is(EventClass.TRANSPORT)
            && error.reach() != Reach.LOCAL
            && !error.hosts().contains(peer.name())) {
          return leavesOpen(finding, peer) ? loneError(evidence, evidence.job, error, peer) : null;
        }
      }
    }
    return null;
  }

  /** Whether it names no cause, or only repeats what the errors say of this peer. */
  private static boolean leavesOpen(Finding finding, Peer peer) {
    return finding.kind() == Verdict.Kind.ISOLATED
        || (finding.kind() == Verdict.Kind.NODE
            && finding.suspects().equals(List.of(peer.name()))
            && !finding.cause().isEmpty()
            && finding.cause().stream().allMatch(line -> line.is(EventClass.TRANSPORT)));
  }

  private static @Nullable LoneError loneError(
      JobEvidence evidence, Job job, ResolvedSummary error, Peer peer) {
    Inventory inventory = evidence.inventory;
    boolean placed = evidence.jobNodes.contains(peer.name());
    if (!placed && inventory.nodes().contains(peer.name())) {
      return null; // A server, which every job may call.
    }
    Map<Component, Integer> spread =
        new TreeMap<>(comparing(Component::level).thenComparing(Component::name));
    for (String node : placed ? evidence.jobNodes : Set.<String>of()) {
      Component.holding(node, inventory, evidence.start)
          .forEach(component -> spread.merge(component, 1, Integer::sum));
    }
    return new LoneError(
        Component.of(peer, inventory, evidence.start),
        placed,
        inventory.node(job.hosts().get(0)).equals(peer.name()),
        Hostlist.compress(evidence.jobNodes),
        spread.entrySet().stream()
            .map(share -> new LoneError.Share(share.getKey(), share.getValue()))
            .toList(),
        Verdict.Evidence.of(error.event(), Verdict.Role.CAUSE));
  }

  /** One flap logs several lines, so those that come close together count once. */
  static long timesDown(List<ResolvedSummary> faults) {
    long times = 0;
    Instant next = Instant.MIN;
    for (ResolvedSummary line : faults) {
      Event event = line.event();
      if (event.system() && event.signature().endsWith("-down") && !event.time().isBefore(next)) {
        times++;
        next = event.time().plus(ONE_FLAP);
      }
    }
    return Math.max(1, times);
  }
}
