package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.scheduler.JobStates;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** {@code node}: a job could not start because one of its nodes, and no other, lacks its NIC. */
final class MissingNicVerdict {
  /** In a smaller job, the first node to complain may just have beaten the others to it. */
  private static final int FEWEST_NODES = 4;

  private MissingNicVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    List<ResolvedSummary> mismatches =
        evidence.errors.stream().filter(error -> !lackingIn(error).isEmpty()).toList();
    List<ResolvedSummary> complaints =
        Stream.concat(evidence.errors.stream(), evidence.warnings.stream())
            .filter(line -> "nic".equals(line.event().details().get("lacks")))
            .toList();
    SortedSet<String> nodes = new TreeSet<>(ResolvedSummary.hostsOf(complaints));
    mismatches.forEach(mismatch -> nodes.addAll(lackingIn(mismatch)));
    // A launcher folds the same message from other nodes into a count, with no host.
    boolean located = complaints.stream().noneMatch(line -> line.hosts().isEmpty());
    boolean othersHaveOne = !mismatches.isEmpty() || evidence.jobNodes.size() >= FEWEST_NODES;
    if (nodes.size() != 1 || !located || !othersHaveOne || !failedToStart(evidence, nodes)) {
      return Optional.empty();
    }
    List<ResolvedSummary> cause = Stream.concat(complaints.stream(), mismatches.stream()).toList();
    String device = cause.get(0).event().device();
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            List.copyOf(nodes),
            Finding.confidenceIn(cause),
            evidence.job == null || !JobStates.COMPLETED.equals(evidence.job.state()),
            nodes.first()
                + " is the only node of "
                + evidence.whose()
                + " that found no working NIC"
                + (device == null ? "" : " (" + device + ")")
                + ", so the fabric could not be set up.",
            cause,
            List.of(
                "Check there that the NIC is present, its driver is loaded and its port is active.",
                evidence.scheduler.drain(nodes, "NIC missing"))));
  }

  /** A warning alone blames nobody: the errors must begin with a failure to set up. */
  private static boolean failedToStart(JobEvidence evidence, SortedSet<String> nodes) {
    List<ResolvedSummary> setup = evidence.errorsOf(EventClass.SETUP);
    return !setup.isEmpty()
        && setup.get(0).equals(evidence.errors.get(0))
        && setup.stream()
            .anyMatch(error -> nodes.containsAll(error.hosts()) || !lackingIn(error).isEmpty());
  }

  /** Open MPI falls back to its PML ob1 on a node where it finds no NIC, and ranks compare PMLs. */
  private static List<String> lackingIn(ResolvedSummary mismatch) {
    List<String> peers = mismatch.peers().stream().map(Peer::name).toList();
    if (mismatch.hosts().stream().anyMatch(peers::contains)) {
      return List.of(); // Ranks of one node differ, so the node is not the reason.
    }
    if ("ob1".equals(mismatch.event().details().get("pml"))) {
      return List.copyOf(mismatch.hosts());
    }
    return "ob1".equals(mismatch.event().details().get("peer_pml")) ? peers : List.of();
  }
}
