package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.inventory.SlingshotAddress;
import io.fabwatch.core.text.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** {@code node}: the peers that errors name point at one node, from the far end or the near one. */
final class UnreachableNodeVerdict {
  private UnreachableNodeVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    List<ResolvedSummary> accusations =
        evidence.errors.stream()
            .filter(summary -> summary.hosts().size() == 1 && !summary.accused().isEmpty())
            .toList();
    return agreedPeer(evidence, accusations).or(() -> loneReporter(evidence, accusations));
  }

  /** Hosts vote, not lines or ranks, so that one noisy node cannot outvote the others. */
  private static Optional<Finding> agreedPeer(
      JobEvidence evidence, List<ResolvedSummary> accusations) {
    Map<String, Set<String>> votes = new TreeMap<>();
    Map<String, Peer> peers = new HashMap<>();
    for (ResolvedSummary summary : accusations) {
      for (Peer peer : summary.accused()) {
        votes.computeIfAbsent(peer.name(), name -> new HashSet<>()).addAll(summary.hosts());
        peers.put(peer.name(), peer);
      }
    }
    List<Map.Entry<String, Set<String>>> ranking =
        votes.entrySet().stream()
            .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
            .toList();
    if (ranking.isEmpty()) {
      return Optional.empty();
    }
    Peer peer = requireNonNull(peers.get(ranking.get(0).getKey()));
    int agreeing = ranking.get(0).getValue().size();
    int voters = ResolvedSummary.hostsOf(accusations).size();
    boolean clear =
        agreeing >= evidence.thresholds.peerReporters()
            && agreeing >= evidence.thresholds.peerShare() * voters
            && (ranking.size() == 1 || ranking.get(1).getValue().size() * 2 <= agreeing);
    if (!clear || evidence.explainsLossOf(peer)) {
      return Optional.empty();
    }
    List<ResolvedSummary> cause =
        accusations.stream()
            .filter(
                summary ->
                    summary.accused().stream().anyMatch(named -> named.name().equals(peer.name())))
            .toList();
    List<String> steps =
        peer.resolved()
            ? List.of(
                "Read the kernel log of " + peer.name() + " and the counters of its switch port.",
                evidence.scheduler.drain(List.of(peer.name()), "unreachable"))
            : List.of(
                "Import an inventory with the NICs' addresses to learn which node this is, then read its kernel log."
                    + SlingshotAddress.parse(peer.name())
                        .map(place -> " Its address puts it at " + place + ".")
                        .orElse(""));
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            List.of(peer.name()),
            peer.resolved() ? Finding.confidenceIn(cause) : Verdict.Confidence.LOW,
            evidence.subject.kind() != Subject.Kind.NODE,
            peer.name()
                + " could not be reached: "
                + agreeing
                + " of the "
                + voters
                + " nodes that name a peer in "
                + evidence.whose()
                + " agree on it.",
            cause,
            steps));
  }

  /** Others may name the node in return; if they name anyone else, it is not alone. */
  private static Optional<Finding> loneReporter(
      JobEvidence evidence, List<ResolvedSummary> accusations) {
    Map<String, Set<String>> peersByReporter = new TreeMap<>();
    for (ResolvedSummary summary : accusations) {
      Set<String> peers =
          peersByReporter.computeIfAbsent(
              summary.hosts().iterator().next(), host -> new HashSet<>());
      summary.accused().stream()
          .filter(peer -> !evidence.explainsLossOf(peer))
          .forEach(peer -> peers.add(peer.name()));
    }
    List<String> widely =
        peersByReporter.entrySet().stream()
            .filter(entry -> entry.getValue().size() >= evidence.thresholds.lonePeers())
            .map(Map.Entry::getKey)
            .toList();
    if (widely.size() != 1 || evidence.explainsLossOf(new Peer(widely.get(0), null, true))) {
      return Optional.empty();
    }
    String node = widely.get(0);
    int lost = requireNonNull(peersByReporter.remove(node)).size();
    if (!peersByReporter.values().stream().allMatch(Set.of(node)::containsAll)) {
      return Optional.empty();
    }
    List<ResolvedSummary> cause =
        accusations.stream().filter(summary -> summary.hosts().contains(node)).toList();
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            List.of(node),
            Finding.confidenceIn(cause),
            evidence.subject.kind() != Subject.Kind.NODE,
            node
                + " alone could not reach "
                + Words.count(lost, "peer")
                + ", so the fault is likely at its own end.",
            cause,
            List.of(
                "Read its kernel log and the counters of its switch port.",
                evidence.scheduler.drain(List.of(node), "cannot reach its peers"))));
  }
}
