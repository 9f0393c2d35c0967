package io.fabwatch.core.correlation;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves evidence that a job printed in another time zone into the job's run. A job cannot print
 * before it starts or after it ends, so such a time is off by the difference of two zones.
 */
public final class OtherZones {
  /** Every difference of an hour or more between two zones, to the half hour. */
  private static final List<Duration> SHIFTS =
      IntStream.rangeClosed(-52, 52)
          .filter(halves -> Math.abs(halves) > 1)
          .mapToObj(halves -> Duration.ofMinutes(30L * halves))
          .toList();

  private static final Duration SKEW = Duration.ofMinutes(2);

  /** How soon after its errors a job usually ends, or its lines arrive. */
  private static final Duration SOON = Duration.ofMinutes(10);

  /** Summaries outside the runs, with no gap between them; {@code arrived} is the latest's. */
  private record Stretch(List<EventSummary> summaries, Instant from, Instant to, Instant arrived) {
    static Stretch of(List<EventSummary> summaries) {
      return new Stretch(
          summaries,
          summaries.get(0).time(),
          Collections.max(summaries, comparing(EventSummary::last)).last(),
          Collections.max(summaries, comparing(EventSummary::arrived)).arrived());
    }
  }

  /** A shift that puts a stretch into a run; the greater {@code rank} breaks a tie in signs. */
  private record Fit(Duration shift, int signs, Duration rank) {}

  private final List<Job> runs;
  private final Inventory inventory;

  /** The times of the evidence that needs no shift. */
  private final NavigableSet<Instant> witnesses;

  /** The signatures that print a time inside a run, and so are on the site's clock. */
  private final Set<String> rightClocks;

  private OtherZones(List<Job> runs, List<EventSummary> inPlace, Inventory inventory) {
    this.runs = runs;
    this.inventory = inventory;
    witnesses = inPlace.stream().map(EventSummary::time).collect(toCollection(TreeSet::new));
    rightClocks = clocksOf(inPlace).collect(toSet());
  }

  /** One subject's summaries, under their own keys, at the times that the analysis is to use. */
  public static List<EventSummary> corrected(
      List<EventSummary> summaries, List<Job> runs, Duration gap, Inventories inventories) {
    List<EventSummary> strays = new ArrayList<>();
    List<EventSummary> result = new ArrayList<>();
    summaries.forEach(summary -> (isStray(summary, runs, gap) ? strays : result).add(summary));
    if (strays.isEmpty()) {
      return summaries;
    }
    OtherZones zones = new OtherZones(runs, result, inventories.of(runs.get(0).cluster()));
    Duration known = Duration.ZERO;
    for (Stretch stretch : latestFirst(strays, gap)) {
      Duration shift = zones.shiftOf(stretch, known).orElse(Duration.ZERO);
      stretch.summaries().forEach(summary -> result.add(shifted(summary, shift)));
      known = shift.isZero() ? known : shift;
    }
    return result;
  }

  /** A line that arrives at the time it prints is of a run whose record is still to come. */
  private static boolean isStray(EventSummary summary, List<Job> runs, Duration gap) {
    return isOutside(runs, summary.first(), summary.arrived(), gap)
        && Duration.between(summary.last(), summary.arrived()).abs().compareTo(gap) >= 0;
  }

  /** Whether its time is one that a job printed, and that no run of the job can have printed. */
  static boolean isOutside(List<Job> runs, Event event, Instant arrived, Duration gap) {
    return !runs.isEmpty()
        && !event.system()
        && (event.timeSource() == TimeSource.LINE || event.timeSource() == TimeSource.NEIGHBOUR)
        && runs.stream().noneMatch(run -> isNear(event.time(), run, arrived, gap));
  }

  private static boolean isNear(Instant time, Job run, Instant arrived, Duration gap) {
    Instant limit = limitOf(run, arrived);
    return time.isAfter(run.start().minus(gap))
        && (limit == null || time.isBefore(limit.plus(gap)));
  }

  /** The latest that a run can have printed a line. Files that are read have no time of arrival. */
  private static @Nullable Instant limitOf(Job run, Instant arrived) {
    Instant end = run.end();
    return arrived.equals(Instant.EPOCH) || (end != null && end.isBefore(arrived)) ? end : arrived;
  }

  private static List<Stretch> latestFirst(List<EventSummary> strays, Duration gap) {
    List<List<EventSummary>> groups = new ArrayList<>();
    Instant reach = Instant.MIN;
    for (EventSummary summary : strays.stream().sorted(EventSummary.EARLIEST_FIRST).toList()) {
      if (!summary.time().isBefore(reach)) {
        groups.add(new ArrayList<>());
      }
      groups.get(groups.size() - 1).add(summary);
      reach = Collections.max(List.of(reach, summary.last().plus(gap)));
    }
    Collections.reverse(groups);
    return groups.stream().map(Stretch::of).toList();
  }

  /** Empty if the lines are rather those of a run that has no record, as before a requeue. */
  private Optional<Duration> shiftOf(Stretch stretch, Duration known) {
    if (clocksOf(stretch.summaries()).anyMatch(rightClocks::contains)) {
      return Optional.empty();
    }
    return runs.stream()
        .flatMap(
            run ->
                SHIFTS.stream()
                    .flatMap(shift -> fit(stretch, run, shift, known).stream())
                    .max(comparing(Fit::signs).thenComparing(Fit::rank))
                    .filter(fit -> heldReporters(run, stretch))
                    .stream())
        .max(comparing(Fit::signs).thenComparing(Fit::rank))
        .map(Fit::shift);
  }

  /** A long run has room for several shifts, so each is weighed by the signs that it is right. */
  private Optional<Fit> fit(Stretch stretch, Job run, Duration shift, Duration known) {
    Instant from = stretch.from().plus(shift);
    Instant to = stretch.to().plus(shift);
    Instant limit = limitOf(run, stretch.arrived());
    if (from.isBefore(run.start().minus(SKEW)) || (limit != null && to.isAfter(limit.plus(SKEW)))) {
      return Optional.empty();
    }
    boolean lastWords = limit != null && to.plus(SOON).isAfter(limit);
    boolean witnessed = !witnesses.subSet(from.minus(SKEW), to.plus(SKEW)).isEmpty();
    boolean wholeHours = shift.toMinutesPart() == 0;
    // Processes can outlive their job for a while, so just after its end an hour proves nothing.
    boolean lingering =
        limit != null
            && stretch.from().isAfter(limit)
            && stretch.from().isBefore(limit.plus(Duration.ofMinutes(30)));
    int signs =
        (lastWords ? 1 : 0)
            + (witnessed ? 1 : 0)
            + (wholeHours ? 1 : 0)
            + (shift.equals(known) ? 2 : 0);
    return signs == 0 || lingering
        ? Optional.empty()
        : Optional.of(new Fit(shift, signs, limit != null ? shift : shift.negated()));
  }

  private boolean heldReporters(Job run, Stretch stretch) {
    Set<String> nodes = run.withParts(runs).hosts().stream().map(inventory::node).collect(toSet());
    return stretch.summaries().stream()
        .map(summary -> summary.first().host())
        .filter(Objects::nonNull)
        .allMatch(host -> nodes.contains(inventory.node(host)));
  }

  private static Stream<String> clocksOf(List<EventSummary> summaries) {
    return summaries.stream()
        .map(EventSummary::first)
        .filter(event -> event.timeSource() == TimeSource.LINE)
        .map(Event::signature);
  }

  /** The event keeps its id, which is that of its stored document. */
  private static EventSummary shifted(EventSummary s, Duration shift) {
    if (shift.isZero()) {
      return s;
    }
    Event first =
        FileEventTimes.at(s.first(), s.first().id(), s.time().plus(shift), TimeSource.JOB);
    return new EventSummary(
        s.key(), first, s.last().plus(shift), s.count(), s.ranks(), s.peers(), s.arrived());
  }
}
