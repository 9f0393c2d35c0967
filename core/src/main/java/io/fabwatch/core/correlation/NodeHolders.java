package io.fabwatch.core.correlation;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.job.Allocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the job records of one place say about whose its events are. Their order has no meaning. */
record NodeHolders(List<Allocation> allocations) {
  /** In place of any earlier record of its run. */
  NodeHolders with(Allocation allocation) {
    return new NodeHolders(
        Stream.concat(without(allocation).allocations.stream(), Stream.of(allocation)).toList());
  }

  NodeHolders without(Allocation run) {
    return new NodeHolders(
        allocations.stream()
            .filter(each -> !each.start().equals(run.start()) || !each.job().equals(run.job()))
            .toList());
  }

  /**
   * The job that an event belongs to. On a shared node any choice would be a guess.
   *
   * <p>But a record with no end may only have lost it, so a fabric fault, which hits all jobs on
   * the node, goes to the job that started after it. If the two do share the node, the older one's
   * end will say so.
   */
  Optional<String> holderOf(Event event) {
    List<Allocation> claims = new ArrayList<>();
    for (Allocation allocation : allocations) {
      if (allocation.claims(event)) {
        claims.add(allocation);
      }
    }
    if (claims.isEmpty()) {
      return Optional.empty();
    }
    boolean nodeFault = event.startsIncident() && !event.subject().isJob();
    return claims.stream()
        .max(comparing(Allocation::start))
        .filter(
            latest ->
                claims.stream()
                    .allMatch(
                        other ->
                            other.job().equals(latest.job())
                                || (nodeFault
                                    && other.end() == null
                                    && other.start().isBefore(latest.start()))))
        .map(Allocation::job);
  }

  /**
   * Whether job output names this node as its host, though only other jobs held it.
   *
   * @param endsKnown whether a record with no end shows that its job was still running
   */
  boolean contradict(Event event, boolean endsKnown) {
    String id = event.subject().name();
    if (!event.jobOutput()
        || event.host() == null
        || allocations.stream().anyMatch(each -> each.goesBy(id))) {
      return false;
    }
    List<Allocation> then = allocations.stream().filter(each -> each.covers(event.time())).toList();
    return then.stream().noneMatch(each -> each.mayGoBy(id))
        && then.stream().anyMatch(each -> endsKnown || each.end() != null);
  }
}
