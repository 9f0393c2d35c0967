package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.state.ExpirySweep;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the evidence of a job that never stops as small as that of a short one. In a long stretch
 * of errors, all but the first few summaries of each series are merged into one.
 *
 * <p>More evidence can only make more summaries merge, so the result does not depend on when they
 * were merged. The parts go to a table of their own, which a revision does not read: they are there
 * to be replaced, withdrawn and rolled up until they expire.
 */
final class SummaryCompaction {
  static final int KEPT_APART = 3;

  /** A stretch with no more than this to merge is left as it is. */
  static final int TOLERATED = 500;

  /** Ends a merged summary's key, so that a later version of its first part does not replace it. */
  private static final String MERGED_SUFFIX = Keys.of("fold");

  private final CorrelationPolicy policy;
  private final Table<EventSummary> parts;
  private final ExpirySweep<EventSummary> sweep;

  SummaryCompaction(CorrelationPolicy policy, Table<EventSummary> parts) {
    this.policy = policy;
    this.parts = parts;
    sweep = new ExpirySweep<>(parts, policy.sweepPause());
  }

  static boolean isMerged(EventSummary summary) {
    return summary.key().endsWith(MERGED_SUFFIX);
  }

  /** Returns one subject's summaries with the repeats merged, and stores the parts. */
  List<EventSummary> compact(List<EventSummary> summaries, List<Job> runs) {
    List<EventSummary> result = new ArrayList<>();
    for (List<EventSummary> stretch : Burst.stretches(summaries, runs, policy.gap())) {
      Collection<List<EventSummary>> all =
          stretch.stream().collect(Collectors.groupingBy(EventSummary::series)).values();
      int repeats = all.stream().mapToInt(series -> Math.max(0, series.size() - KEPT_APART)).sum();
      if (repeats > TOLERATED || stretch.stream().anyMatch(SummaryCompaction::isMerged)) {
        all.forEach(series -> compactSeries(series, result));
      } else {
        result.addAll(stretch);
      }
    }
    return result;
  }

  private void compactSeries(List<EventSummary> series, List<EventSummary> result) {
    int apart =
        (int) series.stream().limit(KEPT_APART).takeWhile(s -> !isMerged(s) && !holds(s)).count();
    result.addAll(series.subList(0, apart));
    series.stream()
        .skip(apart)
        .map(summary -> isMerged(summary) ? summary : storePart(summary))
        .reduce(EventSummary::plus)
        .ifPresent(result::add);
  }

  /** Returns what the summary adds to the merged one, which may hold an earlier version of it. */
  private EventSummary storePart(EventSummary part) {
    EventSummary earlier = parts.get(keyOf(part));
    parts.put(keyOf(part), part);
    return asMerged(part, part.count() - (earlier == null ? 0 : earlier.count()));
  }

  private boolean holds(EventSummary summary) {
    return parts.get(keyOf(summary)) != null;
  }

  @Nullable EventSummary part(String subject, String key) {
    return parts.get(keyOf(subject, key));
  }

  /** The stored parts of a subject's minute. */
  List<EventSummary> parts(String subject, Instant minute) {
    return parts.values(subject + Keys.of(Long.toString(minute.getEpochSecond() / 60)));
  }

  /** Takes withdrawn summaries out of the merged ones. */
  List<EventSummary> without(
      List<EventSummary> withdrawn, List<EventSummary> summaries, List<Job> runs) {
    Set<String> gone =
        withdrawn.stream()
            .filter(this::holds)
            .map(SummaryCompaction::keyOf)
            .collect(Collectors.toSet());
    return gone.isEmpty()
        ? summaries
        : remake(withdrawn.get(0).subjectKey(), gone, summaries, runs);
  }

  /**
   * A merged summary cannot be cut, so this makes it again from its parts, in pieces that {@link
   * #compact} joins where they still belong together.
   */
  List<EventSummary> remake(
      String subject, Set<String> gone, List<EventSummary> summaries, List<Job> runs) {
    Map<String, NavigableMap<Instant, EventSummary>> rests = new HashMap<>();
    List<EventSummary> result = new ArrayList<>();
    for (EventSummary summary : summaries) {
      if (isMerged(summary)) {
        rests
            .computeIfAbsent(summary.series(), series -> new TreeMap<>())
            .put(summary.time(), summary);
      } else {
        result.add(summary);
      }
    }
    Map<String, EventSummary> pieces = new HashMap<>();
    parts.scan(
        subject,
        (key, part) -> {
          NavigableMap<Instant, EventSummary> byStart = rests.get(part.series());
          Instant start = byStart == null ? null : byStart.floorKey(part.time());
          if (byStart == null || start == null) {
            return; // Its merged summary has expired.
          }
          byStart.computeIfPresent(start, (time, merged) -> before(part, merged));
          if (!gone.contains(key)) {
            EventSummary piece = pieces.get(part.series());
            if (piece != null
                && Burst.stretches(List.of(piece, part), runs, policy.gap()).size() > 1) {
              result.add(requireNonNull(pieces.remove(part.series())));
            }
            pieces.merge(part.series(), asMerged(part, part.count()), EventSummary::plus);
          }
        });
    gone.forEach(parts::remove);
    result.addAll(pieces.values());
    rests.values().stream()
        .flatMap(byStart -> byStart.values().stream())
        .filter(rest -> rest.count() > 0)
        .forEach(result::add);
    return result;
  }

  /** In the end, what remains of a merged summary stands for the parts that have expired. */
  private static EventSummary before(EventSummary part, EventSummary merged) {
    return new EventSummary(
        merged.key(),
        merged.first(),
        Collections.min(List.of(merged.last(), part.time())),
        merged.count() - part.count(),
        merged.ranks(),
        merged.peers(),
        merged.arrived());
  }

  boolean expire(Instant now) {
    return sweep.step(now, part -> part.arrived().plus(policy.retention()).isBefore(now));
  }

  private static EventSummary asMerged(EventSummary part, long count) {
    return new EventSummary(
        part.key() + MERGED_SUFFIX,
        part.first(),
        part.last(),
        count,
        part.ranks(),
        part.peers(),
        part.arrived());
  }

  private static String keyOf(EventSummary part) {
    return keyOf(part.subjectKey(), part.key());
  }

  private static String keyOf(String subject, String key) {
    return subject + EventSummary.slotOf(key) + key;
  }
}
