package io.fabwatch.core.incident;

import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One subject's summaries, divided into those that start or prolong an incident and those that can
 * only explain one. Each list is earliest first, and {@link Teardown fallout} is in neither.
 */
public record Triggers(List<EventSummary> starting, List<EventSummary> others) {
  /** A launcher that loses more daemons than this at once is being killed itself. */
  private static final int FEW_DAEMONS = 2;

  public static Triggers of(Collection<EventSummary> summaries, List<Job> runs, Duration gap) {
    List<EventSummary> all =
        Teardown.without(summaries, runs).stream().sorted(EventSummary.EARLIEST_FIRST).toList();
    Set<String> failures = loneNodeFailures(all, runs, gap);
    Predicate<EventSummary> hang = Timeouts.showingHang(all);
    Map<Boolean, List<EventSummary>> parts =
        all.stream()
            .filter(each -> !isRecord(each) || failures.contains(each.key()))
            .collect(
                partitioningBy(
                    each -> isFault(each) || hang.test(each) || failures.contains(each.key())));
    return new Triggers(parts.getOrDefault(true, List.of()), parts.getOrDefault(false, List.of()));
  }

  /**
   * What may remain of {@code all} when only {@code kept} is wanted. Forgetting a cancellation must
   * not turn its fallout into a new incident, so that is forgotten with it.
   */
  public static List<EventSummary> remainder(
      List<EventSummary> all, List<EventSummary> kept, List<Job> runs, Duration gap) {
    if (kept.size() == all.size()) {
      return kept;
    }
    Set<String> before = keys(of(all, runs, gap).starting());
    Set<String> after = keys(of(kept, runs, gap).starting());
    List<EventSummary> rest =
        kept.stream()
            .filter(each -> before.contains(each.key()) || !after.contains(each.key()))
            .toList();
    return remainder(kept, rest, runs, gap);
  }

  /** Whether the scheduler reports a node's failure, and not a launcher that lost its daemon. */
  public static boolean isSchedulers(Event failure) {
    return failure.system()
        || Fate.of(failure) != Fate.NODE_FAILED
        || "scheduler".equals(failure.details().get("witness"));
  }

  /** The keys of the node failures that no incident would otherwise cover. */
  private static Set<String> loneNodeFailures(
      List<EventSummary> all, List<Job> runs, Duration gap) {
    List<EventSummary> failures = all.stream().filter(each -> each.first().nodeFailure()).toList();
    if (failures.isEmpty()) {
      return Set.of();
    }
    List<EventSummary> faults = all.stream().filter(Triggers::isFault).toList();
    boolean few =
        failures.stream()
                .map(EventSummary::first)
                .filter(event -> !isSchedulers(event))
                .map(Event::host)
                .distinct()
                .count()
            <= FEW_DAEMONS;
    Predicate<EventSummary> believed =
        each -> isSchedulers(each.first()) || (few && !followsDeath(each.first(), all, gap));
    List<EventSummary> lines =
        failures.stream()
            .filter(each -> !isRecord(each) && believed.test(each))
            .filter(each -> !anyNear(faults, each.time(), gap, gap, runs))
            .toList();
    // The record comes when the scheduler gives up, minutes after the first sign.
    return keys(
        failures.stream()
            .filter(
                each ->
                    isRecord(each)
                        ? !anyNear(faults, each.time(), Job.GIVING_UP, gap, runs)
                            && !anyNear(lines, each.time(), Job.GIVING_UP, gap, runs)
                        : lines.contains(each))
            .toList());
  }

  /** Daemons also go in the clean-up after a rank's death, and to the OOM killer. */
  private static boolean followsDeath(Event loss, List<EventSummary> all, Duration gap) {
    return all.stream()
        .map(EventSummary::first)
        .filter(event -> Fate.of(event) != null && !event.nodeFailure())
        .filter(event -> Duration.between(event.time(), loss.time()).abs().compareTo(gap) < 0)
        .anyMatch(
            event ->
                Fate.of(event) == Fate.OOM
                    || event.details().containsKey(Event.OUT_OF_ORDER)
                    || (event.precedes(loss) && event.peer() == null));
  }

  /** Whether one of these is of the run at {@code time}, and no further from it than given. */
  private static boolean anyNear(
      List<EventSummary> some, Instant time, Duration before, Duration after, List<Job> runs) {
    Job run = Burst.runAt(time, runs, after).orElse(null);
    return some.stream()
        .filter(each -> each.last().isAfter(time.minus(before)))
        .filter(each -> each.time().isBefore(time.plus(after)))
        .anyMatch(each -> Objects.equals(run, Burst.runAt(each.time(), runs, after).orElse(run)));
  }

  private static boolean isFault(EventSummary summary) {
    return summary.first().startsIncident() && !summary.first().nodeFailure();
  }

  private static boolean isRecord(EventSummary summary) {
    return RecordedNodeFailure.is(summary.first());
  }

  private static Set<String> keys(List<EventSummary> summaries) {
    return summaries.stream().map(EventSummary::key).collect(toSet());
  }
}
