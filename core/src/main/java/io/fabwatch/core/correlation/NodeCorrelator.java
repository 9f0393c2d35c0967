package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.ExpirySweep;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.StoredAs;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The by-node stage: adds events up into summaries, and gives events without a job to the job that
 * held their node, whichever of the two is known first. It also marks the job output that names
 * another job's node.
 */
public final class NodeCorrelator {
  /** How long a job counts as running after the last record that said so. */
  static final Duration LONGEST_RUN = Duration.ofDays(30);

  /** After this long without any job record, starts and ends may be going unreported. */
  private static final Duration RECORDS_STALLED = Duration.ofMinutes(15);

  /**
   * A stored summary.
   *
   * @param sentTo the subject that has it, once it was sent
   * @param dirty whether it changed since
   */
  public record NodeSummary(
      @StoredAs("sighting") EventSummary summary,
      @StoredAs("filed_under") @Nullable Subject sentTo,
      boolean dirty) {}

  /** A stored allocation. */
  public record StoredAllocation(Allocation allocation, Instant expires) {}

  /** Where a flush goes. */
  public interface Output {
    void summary(EventSummary summary);

    void withdrawal(WithdrawnSummary withdrawal);

    void rollup(Rollup rollup);
  }

  private final CorrelationPolicy policy;
  private final Table<NodeSummary> summaries;
  private final PlaceAllocations allocations;
  private final ExpirySweep<NodeSummary> summarySweep;
  private final Set<String> dirty = new LinkedHashSet<>();

  private @Nullable Instant lastRecord;

  public NodeCorrelator(
      CorrelationPolicy policy, Table<NodeSummary> summaries, Table<StoredAllocation> allocations) {
    this.policy = policy;
    this.summaries = summaries;
    this.allocations = new PlaceAllocations(policy, allocations);
    summarySweep = new ExpirySweep<>(summaries, policy.sweepPause());
    summaries.scan(
        "",
        (key, stored) -> {
          if (stored.dirty()) {
            dirty.add(key);
          }
        });
  }

  /** Counts an event, and returns it with the job that held its node, if it had none. */
  public Event observe(Event event, Instant now) {
    add(EventSummary.of(event, policy, now), now);
    return withJob(event);
  }

  public void add(EventSummary fresh, Instant now) {
    lastRecord = requireNonNullElse(lastRecord, now);
    NodeSummary known = summaries.get(fresh.key());
    markDirty(
        known == null ? fresh : known.summary().plus(fresh), known == null ? null : known.sentTo());
  }

  public Event withJob(Event event) {
    return holder(event).map(event::heldBy).orElse(event);
  }

  public void allocate(Allocation allocation, Instant now) {
    lastRecord = now;
    Allocation known = allocations.earlier(allocation);
    if (known != null && Job.undoesFinish(known.end(), allocation.end())) {
      return;
    }
    allocations.put(allocation, now);
    for (NodeSummary stored : summaries.values(allocation.place())) {
      Event sample = stored.summary().first();
      boolean concerned = allocation.bearsOn(sample) || (known != null && known.bearsOn(sample));
      if (concerned && isOutOfDate(stored)) {
        markDirty(stored.summary(), stored.sentTo());
      }
    }
  }

  private boolean isOutOfDate(NodeSummary stored) {
    return !placed(stored.summary()).first().subject().equals(stored.sentTo())
        || isMisplaced(stored.summary()) != stored.summary().misplaced();
  }

  /** Sends each summary that changed since the last flush, once. */
  public void flush(Output output) {
    Map<String, String> hostByMinute = new LinkedHashMap<>();
    for (String key : dirty) {
      NodeSummary stored = requireNonNull(summaries.get(key));
      EventSummary checked = stored.summary().withMisplaced(isMisplaced(stored.summary()));
      EventSummary placed = placed(checked);
      Event sample = placed.first();
      if (stored.sentTo() != null && !stored.sentTo().equals(sample.subject())) {
        output.withdrawal(new WithdrawnSummary(sample.cluster(), stored.sentTo(), key));
      }
      output.summary(placed);
      summaries.put(key, new NodeSummary(checked, sample.subject(), false));
      if (sample.host() != null) {
        hostByMinute.put(EventSummary.minuteKey(sample), sample.host());
        if (checked.misplaced() && !stored.summary().misplaced() && stored.sentTo() != null) {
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
                    summaries.values(minute).stream()
                        .map(NodeSummary::summary)
                        .filter(summary -> !summary.misplaced())
                        .toList())
                .forEach(output::rollup));
  }

  /** Forgets a place's allocations, and returns them. */
  List<Allocation> takeAllocations(String place) {
    return allocations.take(place);
  }

  /** Forgets a place's summaries, and returns them. */
  List<NodeSummary> takeSummaries(String place) {
    List<NodeSummary> taken = summaries.values(place);
    for (NodeSummary stored : taken) {
      summaries.remove(stored.summary().key());
      dirty.remove(stored.summary().key());
    }
    return taken;
  }

  public void expire(Instant now) {
    Instant horizon = now.minus(policy.retention());
    summarySweep.step(
        now, stored -> !stored.dirty() && stored.summary().arrived().isBefore(horizon));
    allocations.expire(now);
  }

  /** When to forget a job record that arrived {@code now}. */
  static Instant expiry(@Nullable Instant end, CorrelationPolicy policy, Instant now) {
    return now.plus(policy.retention()).plus(end == null ? LONGEST_RUN : Duration.ZERO);
  }

  private void markDirty(EventSummary summary, @Nullable Subject sentTo) {
    summaries.put(summary.key(), new NodeSummary(summary, sentTo, true));
    dirty.add(summary.key());
  }

  private EventSummary placed(EventSummary summary) {
    return holder(summary.first()).map(summary::heldBy).orElse(summary);
  }

  private Optional<String> holder(Event event) {
    return allocations.at(event.place()).holderOf(event);
  }

  /** A stopped feed of records leaves old jobs open, and must not discredit all the new ones. */
  private boolean isMisplaced(EventSummary summary) {
    boolean current =
        lastRecord == null || summary.arrived().isBefore(lastRecord.plus(RECORDS_STALLED));
    return allocations.at(summary.first().place()).contradict(summary.first(), current);
  }
}
