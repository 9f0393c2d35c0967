package io.fabwatch.correlation;

import static java.util.Objects.requireNonNull;

import io.fabwatch.event.Event;
import io.fabwatch.event.Subject;
import io.fabwatch.incident.Policy;
import io.fabwatch.incident.Sighting;
import io.fabwatch.job.Allocation;
import io.fabwatch.job.Job;
import io.fabwatch.rollup.Rollup;
import io.fabwatch.state.Keys;
import io.fabwatch.state.Sweep;
import io.fabwatch.state.Table;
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
 * held their node, whichever of the two is known first.
 */
public final class NodeTally {
  /** How long a job counts as running after the last record that said so. */
  static final Duration LONGEST_RUN = Duration.ofDays(30);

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
  private final Map<String, List<Allocation>> allocations = new HashMap<>();
  private final Set<String> dirty = new LinkedHashSet<>();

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
    Sighting fresh = Sighting.of(event, policy, now);
    Tally known = tallies.get(fresh.key());
    mark(
        known == null ? fresh : known.sighting().plus(fresh),
        known == null ? null : known.filedUnder());
    return withJob(event);
  }

  public Event withJob(Event event) {
    return holder(event).map(event::heldBy).orElse(event);
  }

  public void allocate(Allocation allocation, Instant now) {
    String key = allocation.place() + Keys.of(allocation.job(), allocation.start().toString());
    Tenancy known = tenancies.get(key);
    if (known != null && Job.undoesFinish(known.allocation().end(), allocation.end())) {
      return;
    }
    tenancies.put(key, new Tenancy(allocation, expiry(allocation.end(), policy, now)));
    allocations.remove(allocation.place());
    for (Tally tally : tallies.values(allocation.place())) {
      if (!placed(tally.sighting()).first().subject().equals(tally.filedUnder())) {
        mark(tally.sighting(), tally.filedUnder());
      }
    }
  }

  /** Sends each sighting that changed since the last flush, once. */
  public void flush(Output output) {
    Map<String, String> hostByMinute = new LinkedHashMap<>();
    for (String key : dirty) {
      Tally tally = requireNonNull(tallies.get(key));
      Sighting placed = placed(tally.sighting());
      Event sample = placed.first();
      if (tally.filedUnder() != null && !tally.filedUnder().equals(sample.subject())) {
        output.withdrawal(new Withdrawal(sample.cluster(), tally.filedUnder(), key));
      }
      output.sighting(placed);
      tallies.put(key, new Tally(tally.sighting(), sample.subject(), false));
      if (sample.host() != null) {
        hostByMinute.put(Sighting.minuteKey(sample), sample.host());
      }
    }
    dirty.clear();
    hostByMinute.forEach(
        (minute, host) ->
            Rollup.of(
                    Rollup.By.NODE,
                    host,
                    tallies.values(minute).stream().map(Tally::sighting).toList())
                .forEach(output::rollup));
  }

  public void expire(Instant now) {
    Instant horizon = now.minus(policy.retention());
    tallySweep.step(now, tally -> !tally.dirty() && tally.sighting().arrived().isBefore(horizon));
    tenancySweep.step(
        now,
        tenancy -> {
          boolean stale = tenancy.expires().isBefore(now);
          if (stale) {
            allocations.remove(tenancy.allocation().place());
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

  /** The one job that claims the event. On a shared node, any choice would be a guess. */
  private Optional<String> holder(Event event) {

    String job = null;
    for (Allocation allocation : allocationsAt(event.place())) {
      if (allocation.claims(event)) {
        if (job != null && !job.equals(allocation.job())) {
          return Optional.empty();
        }
        job = allocation.job();
      }
    }
    return Optional.ofNullable(job);
  }

  /** Every event asks, and a range scan of the store costs more than all else that it needs. */
  private List<Allocation> allocationsAt(String place) {
    if (allocations.size() >= CACHED_PLACES) {
      allocations.clear();
    }
    return allocations.computeIfAbsent(
        place, key -> tenancies.values(key).stream().map(Tenancy::allocation).toList());
  }
}
