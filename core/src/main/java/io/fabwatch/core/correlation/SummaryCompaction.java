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
 * of errors, all but the first few summaries of each series become one: a fold.
 *
 * <p>More evidence can only move more summaries into a fold, so the result does not depend on when
 * the folding was done. The parts go to a shelf, which a revision does not read: they are there to
 * be replaced, withdrawn and rolled up until they expire.
 */
final class SummaryCompaction {
  static final int KEPT_APART = 3;

  /** A stretch with no more than this to fold is left as it is. */
  static final int TOLERATED = 500;

  /** Ends a fold's key, so that a later version of its first part does not replace it. */
  private static final String MARK = Keys.of("fold");

  private final CorrelationPolicy policy;
  private final Table<EventSummary> shelf;
  private final ExpirySweep<EventSummary> sweep;

  SummaryCompaction(CorrelationPolicy policy, Table<EventSummary> shelf) {
    this.policy = policy;
    this.shelf = shelf;
    sweep = new ExpirySweep<>(shelf, policy.sweepPause());
  }

  static boolean isFold(EventSummary summary) {
    return summary.key().endsWith(MARK);
  }

  /** Returns one subject's summaries with the repeats folded, and shelves the parts. */
  List<EventSummary> fold(List<EventSummary> summaries, List<Job> runs) {
    List<EventSummary> result = new ArrayList<>();
    for (List<EventSummary> stretch : Burst.stretches(summaries, runs, policy.gap())) {
      Collection<List<EventSummary>> all =
          stretch.stream().collect(Collectors.groupingBy(EventSummary::series)).values();
      int surplus = all.stream().mapToInt(series -> Math.max(0, series.size() - KEPT_APART)).sum();
      if (surplus > TOLERATED || stretch.stream().anyMatch(SummaryCompaction::isFold)) {
        all.forEach(series -> foldSeries(series, result));
      } else {
        result.addAll(stretch);
      }
    }
    return result;
  }

  private void foldSeries(List<EventSummary> series, List<EventSummary> result) {
    int apart =
        (int) series.stream().limit(KEPT_APART).takeWhile(s -> !isFold(s) && !holds(s)).count();
    result.addAll(series.subList(0, apart));
    series.stream()
        .skip(apart)
        .map(summary -> isFold(summary) ? summary : shelve(summary))
        .reduce(EventSummary::plus)
        .ifPresent(result::add);
  }

  /** Returns what the summary adds to its fold, which may hold an earlier version of it. */
  private EventSummary shelve(EventSummary part) {
    EventSummary earlier = shelf.get(keyOf(part));
    shelf.put(keyOf(part), part);
    return asFold(part, part.count() - (earlier == null ? 0 : earlier.count()));
  }

  private boolean holds(EventSummary summary) {
    return shelf.get(keyOf(summary)) != null;
  }

  @Nullable EventSummary part(String subject, String key) {
    return shelf.get(keyOf(subject, key));
  }

  /** The shelved summaries of a subject's minute. */
  List<EventSummary> parts(String subject, Instant minute) {
    return shelf.values(subject + Keys.of(Long.toString(minute.getEpochSecond() / 60)));
  }

  /** Takes withdrawn summaries out of their folds. */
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
   * A fold cannot be cut, so this makes it again from the shelf, in pieces that {@link #fold} joins
   * where they still belong together.
   */
  List<EventSummary> remake(
      String subject, Set<String> gone, List<EventSummary> summaries, List<Job> runs) {
    Map<String, NavigableMap<Instant, EventSummary>> rests = new HashMap<>();
    List<EventSummary> result = new ArrayList<>();
    for (EventSummary summary : summaries) {
      if (isFold(summary)) {
        rests
            .computeIfAbsent(summary.series(), series -> new TreeMap<>())
            .put(summary.time(), summary);
      } else {
        result.add(summary);
      }
    }
    Map<String, EventSummary> pieces = new HashMap<>();
    shelf.scan(
        subject,
        (key, part) -> {
          NavigableMap<Instant, EventSummary> folds = rests.get(part.series());
          Instant start = folds == null ? null : folds.floorKey(part.time());
          if (folds == null || start == null) {
            return; // Its fold has expired.
          }
          folds.computeIfPresent(start, (time, fold) -> before(part, fold));
          if (!gone.contains(key)) {
            EventSummary piece = pieces.get(part.series());
            if (piece != null
                && Burst.stretches(List.of(piece, part), runs, policy.gap()).size() > 1) {
              result.add(requireNonNull(pieces.remove(part.series())));
            }
            pieces.merge(part.series(), asFold(part, part.count()), EventSummary::plus);
          }
        });
    gone.forEach(shelf::remove);
    result.addAll(pieces.values());
    rests.values().stream()
        .flatMap(folds -> folds.values().stream())
        .filter(rest -> rest.count() > 0)
        .forEach(result::add);
    return result;
  }

  /** In the end, what remains of a fold stands for the parts that have left the shelf. */
  private static EventSummary before(EventSummary part, EventSummary fold) {
    return new EventSummary(
        fold.key(),
        fold.first(),
        Collections.min(List.of(fold.last(), part.time())),
        fold.count() - part.count(),
        fold.ranks(),
        fold.peers(),
        fold.arrived());
  }

  boolean expire(Instant now) {
    return sweep.step(now, part -> part.arrived().plus(policy.retention()).isBefore(now));
  }

  private static EventSummary asFold(EventSummary part, long count) {
    return new EventSummary(
        part.key() + MARK,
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
