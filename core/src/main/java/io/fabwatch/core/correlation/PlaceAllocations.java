package io.fabwatch.core.correlation;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.state.ExpirySweep;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stored allocations of each place. Every event asks for those of its place, and a range scan
 * of the store costs more than all else that it needs, so the places that were asked for stay on
 * the heap.
 */
final class PlaceAllocations {
  /** Some 15 MB. */
  private static final int MOST_CACHED = 80_000;

  /** A further node of a run costs only a reference. */
  private static final int REFERENCES_PER_OBJECT = 32;

  private final CorrelationPolicy policy;
  private final Table<NodeCorrelator.StoredAllocation> table;
  private final ExpirySweep<NodeCorrelator.StoredAllocation> sweep;
  private final Map<String, NodeHolders> holders = new HashMap<>();

  /** Allocations without their place, so that all the nodes of a run share one. */
  private final Map<Allocation, Allocation> runs = new HashMap<>();

  private long references;

  PlaceAllocations(CorrelationPolicy policy, Table<NodeCorrelator.StoredAllocation> table) {
    this.policy = policy;
    this.table = table;
    sweep = new ExpirySweep<>(table, policy.sweepPause());
  }

  /** What an earlier record of the same run said of that place. */
  @Nullable Allocation earlier(Allocation allocation) {
    NodeCorrelator.StoredAllocation known = table.get(keyOf(allocation));
    return known == null ? null : known.allocation();
  }

  void put(Allocation allocation, Instant now) {
    makeRoom();
    table.put(
        keyOf(allocation),
        new NodeCorrelator.StoredAllocation(
            allocation, NodeCorrelator.expiry(allocation.end(), policy, now)));
    holders.computeIfPresent(allocation.place(), (place, known) -> known.with(shared(allocation)));
  }

  NodeHolders at(String place) {
    makeRoom();
    return holders.computeIfAbsent(
        place,
        unknown ->
            new NodeHolders(
                table.values(place).stream().map(stored -> shared(stored.allocation())).toList()));
  }

  /** Forgets a place's allocations, and returns them. */
  List<Allocation> take(String place) {
    List<Allocation> taken =
        table.values(place).stream().map(NodeCorrelator.StoredAllocation::allocation).toList();
    taken.forEach(allocation -> table.remove(keyOf(allocation)));
    holders.remove(place);
    return taken;
  }

  void expire(Instant now) {
    sweep.step(
        now,
        stored -> {
          boolean stale = stored.expires().isBefore(now);
          if (stale) {
            holders.computeIfPresent(
                stored.allocation().place(), (place, known) -> known.without(stored.allocation()));
          }
          return stale;
        });
  }

  private Allocation shared(Allocation allocation) {
    references++;
    return runs.computeIfAbsent(allocation.at(""), run -> run);
  }

  private void makeRoom() {
    if (holders.size() + runs.size() + references / REFERENCES_PER_OBJECT >= MOST_CACHED) {
      holders.clear();
      runs.clear();
      references = 0;
    }
  }

  private static String keyOf(Allocation allocation) {
    return allocation.place() + Keys.of(allocation.job(), allocation.start().toString());
  }
}
