package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.Policy;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Sweep;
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
 * of errors, all but the first few sightings of each series become one: a fold.
 *
 * <p>More evidence can only move more sightings into a fold, so the result does not depend on when
 * the folding was done. The parts go to a shelf, which a revision does not read: they are there to
 * be replaced, withdrawn and rolled up until they expire.
 */
final class Folds {
  static final int KEPT_APART = 3;

  /** A stretch with no more than this to fold is left as it is. */
  static final int TOLERATED = 500;

  /** Ends a fold's key, so that a later version of its first part does not replace it. */
  private static final String MARK = Keys.of("fold");

  private final Policy policy;
  private final Table<Sighting> shelf;
  private final Sweep<Sighting> sweep;

  Folds(Policy policy, Table<Sighting> shelf) {
    this.policy = policy;
    this.shelf = shelf;
    sweep = new Sweep<>(shelf, policy.sweepPause());
  }

  static boolean isFold(Sighting sighting) {
    return sighting.key().endsWith(MARK);
  }

  /** Returns one subject's sightings with the repeats folded, and shelves the parts. */
  List<Sighting> fold(List<Sighting> sightings, List<Job> runs) {
    List<Sighting> result = new ArrayList<>();
    for (List<Sighting> stretch : Burst.stretches(sightings, runs, policy.gap())) {
      Collection<List<Sighting>> all =
          stretch.stream().collect(Collectors.groupingBy(Sighting::series)).values();
      int surplus = all.stream().mapToInt(series -> Math.max(0, series.size() - KEPT_APART)).sum();
      if (surplus > TOLERATED || stretch.stream().anyMatch(Folds::isFold)) {
        all.forEach(series -> foldSeries(series, result));
      } else {
        result.addAll(stretch);
      }
    }
    return result;
  }

  private void foldSeries(List<Sighting> series, List<Sighting> result) {
    int apart =
        (int) series.stream().limit(KEPT_APART).takeWhile(s -> !isFold(s) && !holds(s)).count();
    result.addAll(series.subList(0, apart));
    series.stream()
        .skip(apart)
        .map(sighting -> isFold(sighting) ? sighting : shelve(sighting))
        .reduce(Sighting::plus)
        .ifPresent(result::add);
  }

  /** Returns what the sighting adds to its fold, which may hold an earlier version of it. */
  private Sighting shelve(Sighting part) {
    Sighting earlier = shelf.get(keyOf(part));
    shelf.put(keyOf(part), part);
    return asFold(part, part.count() - (earlier == null ? 0 : earlier.count()));
  }

  private boolean holds(Sighting sighting) {
    return shelf.get(keyOf(sighting)) != null;
  }

  @Nullable Sighting part(String subject, String key) {
    return shelf.get(keyOf(subject, key));
  }

  /** The shelved sightings of a subject's minute. */
  List<Sighting> parts(String subject, Instant minute) {
    return shelf.values(subject + Keys.of(Long.toString(minute.getEpochSecond() / 60)));
  }

  /** Takes withdrawn sightings out of their folds. */
  List<Sighting> without(List<Sighting> withdrawn, List<Sighting> sightings, List<Job> runs) {
    Set<String> gone =
        withdrawn.stream().filter(this::holds).map(Folds::keyOf).collect(Collectors.toSet());
    return gone.isEmpty()
        ? sightings
        : remake(withdrawn.get(0).subjectKey(), gone, sightings, runs);
  }

  /**
   * A fold cannot be cut, so this makes it again from the shelf, in pieces that {@link #fold} joins
   * where they still belong together.
   */
  List<Sighting> remake(
      String subject, Set<String> gone, List<Sighting> sightings, List<Job> runs) {
    Map<String, NavigableMap<Instant, Sighting>> rests = new HashMap<>();
    List<Sighting> result = new ArrayList<>();
    for (Sighting sighting : sightings) {
      if (isFold(sighting)) {
        rests
            .computeIfAbsent(sighting.series(), series -> new TreeMap<>())
            .put(sighting.time(), sighting);
      } else {
        result.add(sighting);
      }
    }
    Map<String, Sighting> pieces = new HashMap<>();
    shelf.scan(
        subject,
        (key, part) -> {
          NavigableMap<Instant, Sighting> folds = rests.get(part.series());
          Instant start = folds == null ? null : folds.floorKey(part.time());
          if (folds == null || start == null) {
            return; // Its fold has expired.
          }
          folds.computeIfPresent(start, (time, fold) -> before(part, fold));
          if (!gone.contains(key)) {
            Sighting piece = pieces.get(part.series());
            if (piece != null
                && Burst.stretches(List.of(piece, part), runs, policy.gap()).size() > 1) {
              result.add(requireNonNull(pieces.remove(part.series())));
            }
            pieces.merge(part.series(), asFold(part, part.count()), Sighting::plus);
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
  private static Sighting before(Sighting part, Sighting fold) {
    return new Sighting(
        fold.key(),
        fold.first(),
        Collections.min(List.of(fold.last(), part.time())),
        fold.count() - part.count(),
        fold.ranks(),
        fold.peers(),
        fold.arrived());
  }

  void expire(Instant now) {
    sweep.step(now, part -> part.arrived().plus(policy.retention()).isBefore(now));
  }

  private static Sighting asFold(Sighting part, long count) {
    return new Sighting(
        part.key() + MARK,
        part.first(),
        part.last(),
        count,
        part.ranks(),
        part.peers(),
        part.arrived());
  }

  private static String keyOf(Sighting part) {
    return keyOf(part.subjectKey(), part.key());
  }

  private static String keyOf(String subject, String key) {
    return subject + Sighting.slotOf(key) + key;
  }
}
