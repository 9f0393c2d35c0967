package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Reach;
import io.fabwatch.core.event.WaitReport;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Peer;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A summary with its names resolved.
 *
 * @param hosts its reporter; for ranks that name no host, the hosts that other lines give for them
 */
record ResolvedSummary(
    EventSummary summary, Set<String> hosts, List<Peer> peers, @Nullable Fate fate, Reach reach) {

  Event event() {
    return summary.first();
  }

  boolean is(EventClass eventClass) {
    return event().eventClass() == eventClass;
  }

  /** Of a death, only the first line's: the same words later in the minute are its clean-up. */
  List<Integer> ranks() {
    return ranksOf(summary);
  }

  static List<Integer> ranksOf(EventSummary summary) {
    return (summary.first().fabric() || WaitReport.of(summary.first()) != null)
        ? summary.ranks()
        : EventSummary.ranksOf(summary.first());
  }

  boolean precedes(ResolvedSummary other) {
    return event().precedes(other.event());
  }

  /** The peers against which it counts. A node that names itself accuses nobody. */
  List<Peer> accused() {
    return event().fabric() && reach.accuses()
        ? peers.stream().filter(peer -> !hosts.contains(peer.name())).toList()
        : List.of();
  }

  /** The code, or else the rule. */
  String name() {
    return requireNonNullElse(event().code(), event().signature());
  }

  static SortedSet<String> hostsOf(Collection<ResolvedSummary> summaries) {
    return summaries.stream()
        .flatMap(resolved -> resolved.hosts().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
