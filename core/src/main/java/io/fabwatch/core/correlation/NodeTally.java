package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Policy;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Sweep;
import io.fabwatch.core.state.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The by-node stage: folds events into sightings, and gives events without a job to the job that
 * held their node, whichever of the two is known first. It also marks the job output that names
 * another job's node.
 */
public final class NodeTally {
  /** How long a job counts as running after the last record that said so. */
  static final Duration LONGEST_RUN = Duration.ofDays(30);

  /** After this long without any job record, starts and ends may be going unreported. */
  private static final Duration RECORDS_STALLED = Duration.ofMinutes(15);

  private static final int CACHED_PLACES = 20_000;

  /**
   * A stored sighting.
   *
   * @param filedUnder the subject that has it, once it was sent
   * @param dirty whether it changed since
   */
  public record Tally(Sighting sighting, @Nullable Subject filedUnder, boolean dirty) {}

  /** A stored allocation. */
  public record Tenancy(Allocation allocation, Instant expires) {}

  /** Where a flush goes. */
  public interface Output {
    void sighting(Sighting sighting);

    void withdrawal(Withdrawal withdrawal);

    void rollup(Rollup rollup);
  }

  private final Policy policy;
  private final Table<Tally> tallies;
  private final Table<Tenancy> tenancies;
  private final Sweep<Tally> tallySweep;
  private final Sweep<Tenancy> tenancySweep;
  private final Map<String, NodeHolders> holders = new HashMap<>();
  private final Set<String> dirty = new LinkedHashSet<>();
  private @Nullable Instant lastRecord;

  public NodeTally(Policy policy, Table<Tally> tallies, Table<Tenancy> tenancies) {
    this.policy = policy;
    this.tallies = tallies;
    this.tenancies = tenancies;
    tallySweep = new Sweep<>(tallies, policy.sweepPause());
    tenancySweep = new Sweep<>(tenancies, policy.sweepPause());
    tallies.scan(
        "",
        (key, tally) -> {
          if (tally.dirty()) {
            dirty.add(key);
          }
        });
  }

  /** Counts an event, and returns it with the job that held its node, if it had none. */
  public Event observe(Event event, Instant now) {
    add(Sighting.of(event, policy, now), now);
    return withJob(event);
  }

  public void add(Sighting fresh, Instant now) {
    lastRecord = requireNonNullElse(lastRecord, now);
    Tally known = tallies.get(fresh.key());
    mark(
        known == null ? fresh : known.sighting().plus(fresh),
        known == null ? null : known.filedUnder());
  }

  public Event withJob(Event event) {
    return holder(event).map(event::heldBy).orElse(event);
  }

  public void allocate(Allocation allocation, Instant now) {
    lastRecord = now;
    String key = keyOf(allocation);
    Tenancy known = tenancies.get(key);
    if (known != null && Job.undoesFinish(known.allocation().end(), allocation.end())) {
      return;
    }
    tenancies.put(key, new Tenancy(allocation, expiry(allocation.end(), policy, now)));
    holders.remove(allocation.place());
    for (Tally tally : tallies.values(allocation.place())) {
      if (!placed(tally.sighting()).first().subject().equals(tally.filedUnder())
          || isMisplaced(tally.sighting()) != tally.sighting().misplaced()) {
        mark(tally.sighting(), tally.filedUnder());
      }
    }
  }

  /** Sends each sighting that changed since the last flush, once. */
  public void flush(Output output) {
    Map<String, String> hostByMinute = new LinkedHashMap<>();
    for (String key : dirty) {
      Tally tally = requireNonNull(tallies.get(key));
      Sighting checked = tally.sighting().withMisplaced(isMisplaced(tally.sighting()));
      Sighting placed = placed(checked);
      Event sample = placed.first();
      if (tally.filedUnder() != null && !tally.filedUnder().equals(sample.subject())) {
        output.withdrawal(new Withdrawal(sample.cluster(), tally.filedUnder(), key));
      }
      output.sighting(placed);
      tallies.put(key, new Tally(checked, sample.subject(), false));
      if (sample.host() != null) {
        hostByMinute.put(Sighting.minuteKey(sample), sample.host());
        if (checked.misplaced() && !tally.sighting().misplaced() && tally.filedUnder() != null) {
          // The rollups below replace this one, unless nothing is left to count.
          output.rollup(Rollup.empty(Rollup.By.NODE, sample.host(), sample));
        }
      }
    }
    dirty.clear();
    hostByMinute.forEach(
        (minute, host) ->
            Rollup.of(
                    Rollup.By.NODE,
                    host,
                    tallies.values(minute).stream()
                        .map(Tally::sighting)
                        .filter(sighting -> !sighting.misplaced())
                        .toList())
                .forEach(output::rollup));
  }

  /** Forgets a place's allocations, and returns them. */
  List<Allocation> takeAllocations(String place) {
    List<Allocation> taken = holdersAt(place).allocations();
    taken.forEach(allocation -> tenancies.remove(keyOf(allocation)));
    holders.remove(place);
    return taken;
  }

  /** Forgets a place's sightings, and returns them. */
  List<Tally> takeTallies(String place) {
    List<Tally> taken = tallies.values(place);
    for (Tally tally : taken) {
      tallies.remove(tally.sighting().key());
      dirty.remove(tally.sighting().key());
    }
    return taken;
  }

  public void expire(Instant now) {
    Instant horizon = now.minus(policy.retention());
    tallySweep.step(now, tally -> !tally.dirty() && tally.sighting().arrived().isBefore(horizon));
    tenancySweep.step(
        now,
        tenancy -> {
          boolean stale = tenancy.expires().isBefore(now);
          if (stale) {
            holders.remove(tenancy.allocation().place());
          }
          return stale;
        });
  }

  /** When to forget a job record that arrived {@code now}. */
  static Instant expiry(@Nullable Instant end, Policy policy, Instant now) {
    return now.plus(policy.retention()).plus(end == null ? LONGEST_RUN : Duration.ZERO);
  }

  private void mark(Sighting sighting, @Nullable Subject filedUnder) {
    tallies.put(sighting.key(), new Tally(sighting, filedUnder, true));
    dirty.add(sighting.key());
  }

  private Sighting placed(Sighting sighting) {
    return holder(sighting.first()).map(sighting::heldBy).orElse(sighting);
  }

  private Optional<String> holder(Event event) {
    return holdersAt(event.place()).holderOf(event);
  }

  /** A stopped feed of records leaves old jobs open, and must not discredit all the new ones. */
  private boolean isMisplaced(Sighting sighting) {
    boolean current =
        lastRecord == null || sighting.arrived().isBefore(lastRecord.plus(RECORDS_STALLED));
    return holdersAt(sighting.first().place()).contradict(sighting.first(), current);
  }

  /** Every event asks, and a range scan of the store costs more than all else that it needs. */
  private NodeHolders holdersAt(String place) {
    if (holders.size() >= CACHED_PLACES) {
      holders.clear();
    }
    return holders.computeIfAbsent(
        place,
        key -> new NodeHolders(tenancies.values(key).stream().map(Tenancy::allocation).toList()));
  }

  private static String keyOf(Allocation allocation) {
    return allocation.place() + Keys.of(allocation.job(), allocation.start().toString());
  }
}
