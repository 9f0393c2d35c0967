package io.fabwatch.core.recurrence;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingDouble;

import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.inventory.Component;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Lone errors in many users' jobs that name one peer, or the peers of one switch, cabinet or group,
 * more often than the placement of those jobs explains.
 *
 * <p>The errors are taken in the order of their times, and each is judged by those before it. Later
 * errors therefore join a recurrence, and can widen it, but do not move its first error or its id.
 */
final class RepeatedPeers {
  /** A look goes back over this many hits at most, which keeps the search linear. */
  private static final int MOST_HITS = 100;

  /** The log of the ratio that each further or larger component must add to be named. */
  private static final double COST_OF_NAMING = Math.log(100);

  /** A shorter stretch says too little of the rate of errors. */
  private static final Duration SHORTEST_FOR_RATE = Duration.ofHours(3);

  /** A stretch, and a cheap upper bound of the evidence in it. */
  private record Look(Stretch stretch, double bound) {}

  private final List<IncidentReport> errors;
  private final Trials trials;
  private final PeerEvidence evidence;
  private final double significance;

  /** The ids of the errors that can still be given a parent. */
  private final Set<String> free = new HashSet<>();

  /** The same by the trials' numbers, for the inner loops. */
  private final BitSet freeTrials = new BitSet();

  /** {@code history} can join no recurrence, but shows how often a component was not named. */
  RepeatedPeers(List<IncidentReport> current, List<IncidentReport> history, Thresholds thresholds) {
    errors =
        Stream.concat(current.stream(), history.stream())
            .filter(report -> report.loneError() != null)
            .sorted(RecurrenceDetector.EARLIEST_FIRST)
            .toList();
    current.stream()
        .filter(report -> report.loneError() != null)
        .forEach(report -> free.add(report.incident().id()));
    trials = new Trials(errors);
    trials.all().forEach(trial -> freeTrials.set(trial.number(), isFree(trial.report())));
    evidence = new PeerEvidence(trials, thresholds.fabricUsers());
    significance = thresholds.significance();
  }

  /** Call it once. */
  List<Recurrence> find() {
    List<Recurrence> found = new ArrayList<>();
    for (Trial trial : trials.all()) {
      if (isFree(trial)) {
        trial.error().peer().stream()
            .flatMap(component -> recurrence(component, trial).stream())
            .findFirst()
            .ifPresent(found::add);
      }
    }
    return found;
  }

  private Optional<Recurrence> recurrence(Component alarmed, Trial latest) {
    List<Trials.Hit> hits = trials.hits(alarmed);
    if (hits.isEmpty() || hits.get(indexOf(hits, latest)).ceiling() < -Math.log(significance)) {
      return Optional.empty(); // As for nearly every error, no look back could pass the test.
    }
    return lookBack(alarmed, latest)
        .filter(look -> isBeyondChance(alarmed, look))
        .map(look -> look.stretch().first())
        .flatMap(first -> explanation(alarmed, first, latest).map(c -> claim(c, first, latest)));
  }

  /** Of the stretches that end at {@code latest}, the one that says most against a component. */
  private Optional<Look> lookBack(Component component, Trial latest) {
    List<Trials.Hit> hits = trials.hits(component);
    int last = indexOf(hits, latest);
    List<Trials.Hit> earlier =
        hits.subList(Math.max(0, last + 1 - MOST_HITS), Math.min(hits.size(), last + 1));
    return strongest(earlier.size(), i -> earlier.get(earlier.size() - 1 - i));
  }

  /** Of the stretches that begin at the component's first hit from {@code first} on, likewise. */
  private Optional<Look> lookAhead(Component component, Trial first) {
    List<Trials.Hit> hits = trials.hits(component);
    List<Trials.Hit> later = hits.subList(indexOf(hits, first), hits.size());
    return strongest(later.size(), later::get);
  }

  /** Grows a stretch from one hit over the next ones, in either direction, for up to a day. */
  private Optional<Look> strongest(int count, IntFunction<Trials.Hit> hits) {
    LikelihoodRatio ratio = new LikelihoodRatio();
    long day = Recurrence.LONGEST.toMillis();
    Look best = null;
    for (int i = 0; i < count; i++) {
      Trials.Hit from = hits.apply(0);
      Trials.Hit to = hits.apply(i);
      if (Math.abs(to.trial().millis() - from.trial().millis()) >= day) {
        break;
      }
      if (isFree(to.trial())) {
        ratio.add(to.weight());
        double bound = ratio.bound(Math.abs(to.missesBefore() - from.missesBefore()));
        if (best == null || bound >= best.bound()) {
          best = new Look(Stretch.between(from.trial(), to.trial()), bound);
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * Any error could begin a stretch for each of its components, and only chooses that component. So
   * its own weight is taken off, and the significance is shared among a day's such beginnings.
   */
  private boolean isBeyondChance(Component component, Look look) {
    Stretch stretch = look.stretch();
    double seconds = Math.max(stretch.length().toSeconds(), SHORTEST_FOR_RATE.toSeconds());
    double errorsInDay = Recurrence.LONGEST.toSeconds() / seconds * stretch.size();
    double beginnings = errorsInDay * stretch.first().error().peer().size();
    double needed = Math.log(beginnings / significance / stretch.first().chanceOf(component));
    return look.bound() >= needed && against(component, stretch) >= needed;
  }

  /**
   * The largest component, from {@code alarmed} up, that explains the errors clearly better than
   * its own parts do. Empty if a part of {@code alarmed} may be the cause, which more errors will
   * show.
   */
  private Optional<Component> explanation(Component alarmed, Trial first, Trial latest) {
    List<Component> candidates =
        latest.error().peer().stream().dropWhile(each -> !each.equals(alarmed)).toList();
    Trial last =
        candidates.stream()
            .flatMap(component -> lookAhead(component, first).stream())
            .max(comparingDouble(Look::bound))
            .map(look -> look.stretch().last())
            .filter(trial -> trial.number() > latest.number())
            .orElse(latest);
    Stretch stretch = new Stretch(first, last);
    return candidates.stream()
        .filter(component -> component.equals(alarmed) || first.error().peer().contains(component))
        .filter(component -> beatsItsParts(component, stretch))
        .reduce((smaller, larger) -> larger);
  }

  private boolean beatsItsParts(Component whole, Stretch stretch) {
    if (whole.level() == Component.Level.NODE) {
      return true;
    }
    Map<Component.Level, Double> byLevel =
        freeHits(whole, stretch).stream()
            .flatMap(hit -> hit.error().peer().stream())
            .filter(part -> part.level().compareTo(whole.level()) < 0)
            .distinct()
            .collect(
                groupingBy(
                    Component::level,
                    summingDouble(part -> Math.max(0, against(part, stretch) - COST_OF_NAMING))));
    double parts = byLevel.values().stream().reduce(0.0, Math::max);
    return against(whole, stretch) - 2 * COST_OF_NAMING > parts;
  }

  /** Takes the day's errors that name a component, and those that led up to its alarm. */
  private Recurrence claim(Component component, Trial first, Trial latest) {
    Instant from =
        lookBack(component, latest)
            .map(look -> look.stretch().first().time())
            .filter(first.time()::isAfter)
            .orElse(first.time());
    Instant until = first.time().plus(Recurrence.LONGEST);
    List<IncidentReport> members =
        errors.stream()
            .dropWhile(report -> report.incident().start().isBefore(from))
            .takeWhile(report -> report.incident().start().isBefore(until))
            .filter(report -> requireNonNull(report.loneError()).peer().contains(component))
            .filter(this::isFree)
            .toList();
    members.forEach(member -> free.remove(member.incident().id()));
    trials.hits(component).stream()
        .map(Trials.Hit::trial)
        .filter(trial -> !isFree(trial.report()))
        .forEach(trial -> freeTrials.clear(trial.number()));
    return new Recurrence(
        first.report().incident(), members, PeerVerdict.on(component, members), true);
  }

  private double against(Component component, Stretch stretch) {
    return evidence.against(component, freeHits(component, stretch), stretch);
  }

  private List<Trial> freeHits(Component component, Stretch stretch) {
    List<Trials.Hit> hits = trials.hits(component);
    return hits.subList(indexOf(hits, stretch.first()), hits.size()).stream()
        .map(Trials.Hit::trial)
        .takeWhile(stretch::holds)
        .filter(this::isFree)
        .toList();
  }

  private boolean isFree(Trial trial) {
    return freeTrials.get(trial.number());
  }

  private boolean isFree(IncidentReport report) {
    return free.contains(report.incident().id());
  }

  /** Where a trial is among some hits, or else where it would be. */
  private static int indexOf(List<Trials.Hit> hits, Trial trial) {
    int at =
        Collections.binarySearch(
            hits,
            new Trials.Hit(trial, 0, new double[0], 0),
            comparingInt(hit -> hit.trial().number()));
    return at < 0 ? -at - 1 : at;
  }
}
