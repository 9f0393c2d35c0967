package io.fabwatch.core.incident;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The evidence of one incident.
 *
 * @param fabric the summaries that {@link Triggers start or prolong} it, earliest first; never
 *     empty
 * @param context process and launcher summaries within the gap, earliest first
 * @param job the scheduler's record of the run, if known
 */
public record Burst(List<EventSummary> fabric, List<EventSummary> context, @Nullable Job job) {

  public Burst {
    fabric = List.copyOf(fabric);
    context = List.copyOf(context);
  }

  /**
   * Splits one subject's summaries wherever its fabric events pause for {@code gap}, or a job is
   * requeued.
   */
  public static List<Burst> split(
      Collection<EventSummary> summaries, List<Job> runs, Duration gap) {
    Triggers triggers = Triggers.of(summaries, runs, gap);
    List<EventSummary> others = triggers.others();
    List<Burst> bursts = new ArrayList<>();
    Instant lastHang = Instant.MIN;
    for (List<EventSummary> group : withCauses(groups(triggers.starting(), runs, gap), runs, gap)) {
      Optional<Job> run = runAt(group.get(0).time(), runs, gap);
      bursts.add(
          new Burst(
              group,
              near(group, others, gap, lastHang, other -> sameRun(other, group, runs, gap)),
              run.map(found -> found.withParts(runs)).orElse(null)));
      lastHang = Timeouts.timedOut(group) ? endOf(group).plus(gap) : lastHang;
    }
    return List.copyOf(bursts);
  }

  /** Joins to each hang the groups of its run that may have caused it, one timeout before. */
  private static List<List<EventSummary>> withCauses(
      List<List<EventSummary>> groups, List<Job> runs, Duration gap) {
    List<List<EventSummary>> joined = new ArrayList<>();
    for (List<EventSummary> group : groups) {
      List<EventSummary> whole = new ArrayList<>(group);
      Instant onset = Timeouts.onset(group);
      while (!joined.isEmpty()) {
        List<EventSummary> earlier = joined.get(joined.size() - 1);
        if (!endOf(earlier).isAfter(onset)
            || (Timeouts.timedOut(earlier) && Timeouts.timedOut(whole))
            || !sameRun(earlier.get(0), group, runs, gap)) {
          break;
        }
        whole.addAll(0, joined.remove(joined.size() - 1));
      }
      joined.add(whole);
    }
    return joined;
  }

  private static boolean sameRun(
      EventSummary summary, List<EventSummary> group, List<Job> runs, Duration gap) {
    Optional<Instant> one = runAt(summary.time(), runs, gap).map(Job::start);
    Optional<Instant> other = runAt(group.get(0).time(), runs, gap).map(Job::start);
    return one.isEmpty() || other.isEmpty() || one.equals(other);
  }

  /** The fabric summaries of each burst, and then the other summaries split in the same way. */
  public static List<List<EventSummary>> stretches(
      Collection<EventSummary> summaries, List<Job> runs, Duration gap) {
    return Stream.of(true, false)
        .flatMap(fabric -> groups(sorted(summaries, fabric), runs, gap).stream())
        .toList();
  }

  private static List<EventSummary> sorted(Collection<EventSummary> summaries, boolean fabric) {
    Predicate<EventSummary> hang = Timeouts.showingHang(summaries);
    return summaries.stream()
        .filter(summary -> (summary.first().startsIncident() || hang.test(summary)) == fabric)
        .sorted(EventSummary.EARLIEST_FIRST)
        .toList();
  }

  private static List<List<EventSummary>> groups(
      List<EventSummary> sorted, List<Job> runs, Duration gap) {
    List<List<EventSummary>> groups = new ArrayList<>();
    Instant reach = Instant.MIN;
    Instant lastRun = Instant.MIN;
    for (EventSummary summary : sorted) {
      Instant run = runAt(summary.time(), runs, gap).map(Job::start).orElse(lastRun);
      if (!summary.time().isBefore(reach)
          || (!lastRun.equals(Instant.MIN) && !run.equals(lastRun))) {
        groups.add(new ArrayList<>());
      }
      lastRun = run;
      groups.get(groups.size() - 1).add(summary);
      reach = Collections.max(List.of(reach, summary.last().plus(gap)));
    }
    return groups;
  }

  /** Besides those within the gap, the run's placements, and what may have caused its hang. */
  private static List<EventSummary> near(
      List<EventSummary> group,
      List<EventSummary> others,
      Duration gap,
      Instant lastHangOver,
      Predicate<EventSummary> ofRun) {
    Instant from = group.get(0).time().minus(gap);
    Instant to = endOf(group).plus(gap);
    Instant onset = Timeouts.onset(group);
    boolean timedOut = Timeouts.timedOut(group);
    // A traceback prints no time, and borrows that of a line which may be hours older.
    Predicate<EventSummary> mayBeCause =
        other ->
            other.time().isAfter(lastHangOver)
                && (other.last().isAfter(onset)
                    || (timedOut
                        && other.first().rank() != null
                        && other.first().timeSource() == TimeSource.NEIGHBOUR));
    return others.stream()
        .filter(
            other ->
                Placement.is(other.first())
                    ? ofRun.test(other)
                    : other.time().isBefore(to)
                        && (other.last().isAfter(from)
                            || (mayBeCause.test(other) && ofRun.test(other))))
        .toList();
  }

  /** The run in progress at a time, or else one that missed it by less than the gap. */
  static Optional<Job> runAt(Instant time, List<Job> runs, Duration gap) {
    Function<Job, Duration> distance =
        run ->
            time.isBefore(run.start())
                ? Duration.between(time, run.start())
                : run.end() != null && time.isAfter(run.end())
                    ? Duration.between(run.end(), time)
                    : Duration.ZERO;
    return runs.stream()
        .filter(run -> distance.apply(run).compareTo(gap) < 0)
        .min(comparing(distance).thenComparing(Job::start, Comparator.reverseOrder()));
  }

  private static Instant endOf(List<EventSummary> summaries) {
    return summaries.stream().map(EventSummary::last).max(Comparator.naturalOrder()).orElseThrow();
  }

  public Event first() {
    return fabric.get(0).first();
  }

  public Instant end() {
    return endOf(fabric);
  }

  /** When the trouble began. A hang is reported a whole timeout after that. */
  public Instant onset() {
    return Timeouts.onset(fabric);
  }

  /** Fabric and context together, earliest first. */
  public List<EventSummary> all() {
    return Stream.concat(fabric.stream(), context.stream())
        .sorted(EventSummary.EARLIEST_FIRST)
        .toList();
  }

  /** When fabric evidence last arrived, by the wall clock. */
  public Instant lastHeard() {
    return fabric.stream().map(EventSummary::arrived).max(Comparator.naturalOrder()).orElseThrow();
  }

  public int rankCount() {
    return (int) fabric.stream().flatMap(summary -> summary.ranks().stream()).distinct().count();
  }
}
