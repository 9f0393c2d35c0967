package io.fabwatch.core.incident;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Reach;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the fallout of a time limit or a cancellation: the errors that ranks and launchers print
 * because the scheduler is killing their peers.
 */
public final class Teardown {
  /** Slurm allows 30 s for SIGTERM and 60 s more for SIGKILL. */
  private static final Duration LONGEST = Duration.ofMinutes(2);

  /** Each node is signalled by itself, and each file is shipped by itself. */
  private static final Duration RACE = Duration.ofSeconds(2);

  /** A record's end can lag the signal by a few seconds, and at worst by the wait for SIGKILL. */
  private static final Duration USUAL_LAG = Duration.ofSeconds(10);

  private static final Duration LONGEST_LAG = Duration.ofSeconds(35);

  /** Keeps the judgement of a job with very many steps linear. */
  private static final int LINE_LIMIT = 100;

  private static final Set<TimeSource> OWN_TIME =
      Set.of(TimeSource.SHIPPER, TimeSource.LINE, TimeSource.ARRIVAL);

  private final List<Job> runs;

  /** The lines that announce a stop. */
  private final List<Event> stops = new ArrayList<>();

  /** The runs whose stop only their record tells of. */
  private final List<Job> unannounced;

  private Teardown(Collection<EventSummary> summaries, List<Job> runs) {
    this.runs = runs;
    List<Event> endings =
        summaries.stream().map(EventSummary::first).filter(Teardown::endsTasks).toList();
    stops.addAll(latest(endings.stream().filter(Teardown::announcesStop).toList()));
    stops.addAll(
        latest(endings.stream().filter(this::isNearStop).toList()).stream()
            .filter(line -> isUnprovoked(line, summaries))
            .toList());
    unannounced =
        runs.stream()
            .filter(Job::wasStopped)
            .filter(run -> stops.stream().noneMatch(line -> hasOwnTime(line) && ends(run, line)))
            .toList();
  }

  /** One subject's summaries without the fallout, in the same order. */
  public static List<EventSummary> without(Collection<EventSummary> summaries, List<Job> runs) {
    Teardown teardown = new Teardown(summaries, runs);
    return summaries.stream().filter(summary -> !teardown.explains(summary.first())).toList();
  }

  /** Whether a line says that tasks are being ended from outside, for whatever reason. */
  public static boolean endsTasks(Event event) {
    Fate fate = Fate.of(event);
    return (fate == Fate.TIME_LIMIT || fate == Fate.CANCELLED) && !event.nodeFailure();
  }

  /** Slurm also cancels a step because one of its ranks failed, but never the whole job. */
  public static boolean announcesStop(Event line) {
    return endsTasks(line)
        && !line.details().containsKey(Event.OUT_OF_ORDER)
        && (Fate.of(line) == Fate.TIME_LIMIT || line.details().containsKey(Event.WHOLE_JOB));
  }

  private static List<Event> latest(List<Event> lines) {
    return lines.stream().sorted(Event.EARLIEST_FIRST.reversed()).limit(LINE_LIMIT).toList();
  }

  /** A step's cancellation can be printed just before its job's, or in place of it. */
  private boolean isNearStop(Event line) {
    return !announcesStop(line)
        && !line.details().containsKey(Event.OUT_OF_ORDER)
        && (runs.stream().anyMatch(run -> run.wasStopped() && ends(run, line))
            || stops.stream().anyMatch(stop -> isWithin(line, stop.time(), RACE, Duration.ZERO)));
  }

  private static boolean isUnprovoked(Event line, Collection<EventSummary> summaries) {
    return summaries.stream()
        .map(EventSummary::first)
        .noneMatch(
            event ->
                event.startsIncident()
                    && event.precedes(line)
                    && event.time().isAfter(line.time().minus(LONGEST)));
  }

  private static boolean ends(Job run, Event line) {
    return run.end() != null && isWithin(line, run.end(), LONGEST_LAG, LONGEST);
  }

  private boolean explains(Event event) {
    // Killing a job takes no link down and breaks no GPU.
    boolean hardware =
        event.gpuFault() || (event.system() && event.eventClass() == EventClass.LINK);
    boolean recorded = event.nodeFailure() && runAt(event).filter(Job::lostNode).isPresent();
    return event.startsIncident()
        && !hardware
        && !recorded
        && (stops.stream().anyMatch(stop -> follows(event, stop))
            || unannounced.stream().anyMatch(run -> followsEnd(event, run)));
  }

  private boolean follows(Event event, Event stop) {
    if (isOfLaterStep(event, stop) || isOfLaterRun(event, stop.time())) {
      return false;
    }
    boolean meanwhile = isWithin(event, stop.time(), RACE, LONGEST);
    if (event.source().equals(stop.source())) {
      return stop.precedes(event)
          ? (!hasOwnTime(stop) || hasFilesTime(event) || isBefore(event, stop.time().plus(LONGEST)))
          : (meanwhile && isLaunchersLoss(event));
    }
    return (hasOwnTime(event) && hasOwnTime(stop))
        ? meanwhile && (fitsKill(event) || !isBefore(event, stop.time()))
        : fitsKill(event) && (meanwhile || (hasFilesTime(event) && !isBefore(event, stop.time())));
  }

  private boolean followsEnd(Event event, Job run) {
    Instant end = run.end();
    return end != null
        && !isOfLaterRun(event, run.start())
        && (fitsKill(event)
            ? isWithin(event, end, LONGEST_LAG, LONGEST)
            : hasOwnTime(event) && isWithin(event, end, USUAL_LAG, LONGEST));
  }

  /** Where times cannot settle the order, only what a killed peer would cause is put down to it. */
  private static boolean fitsKill(Event event) {
    return isLaunchersLoss(event) || Reach.of(event).showsPeerGone();
  }

  private static boolean isLaunchersLoss(Event event) {
    return event.nodeFailure() && !Triggers.isSchedulers(event);
  }

  /** A step can have a time limit of its own, and its job then goes on to the next. */
  private static boolean isOfLaterStep(Event event, Event stop) {
    return stepOf(stop) >= 0 && stepOf(event) > stepOf(stop);
  }

  private static int stepOf(Event event) {
    String step = event.step();
    return step != null && step.matches("\\d{1,9}") ? Integer.parseInt(step) : -1;
  }

  private boolean isOfLaterRun(Event event, Instant time) {
    return runAt(event).filter(run -> run.start().isAfter(time)).isPresent();
  }

  private Optional<Job> runAt(Event event) {
    return Burst.runAt(event.time(), runs, LONGEST);
  }

  private static boolean hasOwnTime(Event event) {
    return OWN_TIME.contains(event.timeSource());
  }

  private static boolean hasFilesTime(Event event) {
    return event.timeSource() == TimeSource.FILE || event.timeSource() == TimeSource.JOB;
  }

  private static boolean isWithin(Event event, Instant time, Duration before, Duration after) {
    return !isBefore(event, time.minus(before)) && !event.time().isAfter(time.plus(after));
  }

  private static boolean isBefore(Event event, Instant time) {
    return event.time().isBefore(time);
  }
}
