package io.fabwatch.ingest.assemble;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.state.DueQueue;
import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.match.CapturedField;
import io.fabwatch.ingest.match.LineTimes;
import io.fabwatch.ingest.match.MatchedLine;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives lines that have no time or no job those of their neighbours, so that each source is on one
 * clock. The first lines of a source have no neighbour yet, and wait briefly for one.
 */
public final class NeighbourLines {
  private static final Duration PATIENCE = Duration.ofSeconds(1);
  private static final int HOLD_LIMIT = 10_000;

  /** After this long, a source's earlier lines say nothing of its job or its choice of clock. */
  private static final Duration REACH = Duration.ofMinutes(5);

  /** Lines that were stamped this close together were read in one go. */
  private static final Duration ONE_READING = Duration.ofMinutes(1);

  /**
   * What a source has told so far.
   *
   * @param time the time of its last matched line, which arrived at {@code arrived}
   * @param onArrivalClock whether no line gave a time when one was needed
   * @param jobSettled whether it has named a job, or was given its chance to
   * @param oldStamp the shipper's stamp on its last line with a time, if that line was old
   */
  public record Context(
      @Nullable Instant time,
      boolean onArrivalClock,
      @Nullable String job,
      @Nullable Instant jobTime,
      boolean jobSettled,
      Instant arrived,
      Instant touched,
      @Nullable Instant oldStamp) {}

  /** A source whose lines are held. */
  public record Wait(boolean forTime, boolean forJob, int held) {}

  private static final Context UNKNOWN =
      new Context(null, false, null, null, false, Instant.EPOCH, Instant.EPOCH, null);

  private final Table<Context> contexts;
  private final Table<Wait> waits;
  private final Table<MatchedLine> held;
  private final DueQueue dueQueue = new DueQueue();

  public NeighbourLines(
      Table<Context> contexts, Table<Wait> waits, Table<MatchedLine> held, Instant now) {
    this.contexts = contexts;
    this.waits = waits;
    this.held = held;
    waits.scan("", (source, wait) -> dueQueue.set(source, now.plus(PATIENCE)));
  }

  /** Passes a source's matched lines to {@code next} in their order, now or later. */
  void accept(MatchedLine matchedLine, Instant now, Consumer<MatchedLine> next) {
    String source = matchedLine.place().source();
    Context context = requireNonNullElse(contexts.get(source), UNKNOWN);
    Wait wait = waits.get(source);
    boolean forTime =
        borrowsTime(matchedLine) && (wait == null ? context.time() == null : wait.forTime());
    boolean forJob =
        matchedLine.field(CapturedField.JOB) == null
            && (wait == null ? borrowsJob(matchedLine) && !context.jobSettled() : wait.forJob());
    if (wait == null && !forTime && !forJob) {
      contexts.put(source, place(matchedLine, context, now, next));
      return;
    }
    int count = (wait == null ? 0 : wait.held()) + matchedLine.copies();
    held.put(source + Hostlist.padded(Math.min(count, HOLD_LIMIT), 6), matchedLine);
    waits.put(source, new Wait(forTime, forJob, count));
    if ((!forTime && !forJob) || count >= HOLD_LIMIT) {
      release(source, now, next);
    } else if (wait == null) {
      dueQueue.set(source, now.plus(PATIENCE));
    }
  }

  void tick(Instant now, Consumer<MatchedLine> next) {
    dueQueue.takeDue(now).forEach(source -> release(source, now, next));
  }

  /** Looks ahead for the first time and job, then places the held lines as if both were known. */
  private void release(String source, Instant now, Consumer<MatchedLine> next) {
    List<MatchedLine> matchedLines = held.values(source);
    held.removeIf(source, matchedLine -> true);
    waits.remove(source);
    dueQueue.cancel(source);
    Context known = requireNonNullElse(contexts.get(source), UNKNOWN);
    Optional<MatchedLine> timed =
        matchedLines.stream()
            .filter(matchedLine -> !borrowsTime(matchedLine))
            .findFirst()
            .or(() -> matchedLines.stream().filter(NeighbourLines::isTimed).findFirst());
    Optional<MatchedLine> named =
        matchedLines.stream()
            .filter(matchedLine -> matchedLine.field(CapturedField.JOB) != null)
            .findFirst();
    Instant time =
        known.time() != null ? known.time() : timeOf(timed.orElse(matchedLines.get(0)), null);
    Context context =
        new Context(
            time,
            known.time() != null ? known.onArrivalClock() : timed.isEmpty(),
            named.map(matchedLine -> matchedLine.field(CapturedField.JOB)).orElse(known.job()),
            named
                .map(matchedLine -> borrowsTime(matchedLine) ? time : timeOf(matchedLine, time))
                .orElse(known.jobTime()),
            true,
            known.time() != null ? known.arrived() : matchedLines.get(0).place().arrived(),
            now,
            known.time() != null
                ? known.oldStamp()
                : timed.map(NeighbourLines::oldStamp).orElse(null));
    for (MatchedLine matchedLine : matchedLines) {
      context = place(matchedLine, context, now, next);
    }
    // A healthy job's first lines must not put the errors that come later on the arrival clock.
    if (known.time() != null
        || timed.isPresent()
        || named.isPresent()
        || !matchedLines.stream().allMatch(NeighbourLines::isPlacement)) {
      contexts.put(source, context);
    }
  }

  private static boolean isPlacement(MatchedLine matchedLine) {
    return matchedLine.reading().eventClass() == EventClass.PLACEMENT;
  }

  private static Context place(
      MatchedLine matchedLine, Context context, Instant now, Consumer<MatchedLine> next) {
    Instant arrived = matchedLine.place().arrived();
    Duration pause = Duration.between(context.arrived(), arrived);
    boolean onArrivalClock =
        context.onArrivalClock()
            && (!isTimed(matchedLine)
                || (matchedLine.moment().source() == TimeSource.LINE
                    && matchedLine.place().origin() != null
                    && pause.compareTo(REACH) < 0));
    boolean amongOldLines = isAmongOldLines(matchedLine, context);
    MatchedLine placed = LineTimes.dated(matchedLine, context.time());
    if (onArrivalClock) {
      placed = matchedLine.at(arrived, TimeSource.ARRIVAL);
    } else if (amongOldLines && context.time() != null) {
      placed = matchedLine.at(context.time(), TimeSource.NEIGHBOUR);
    } else if (!isTimed(matchedLine) && context.time() != null) {
      // Only whole minutes of silence count, so that a shipper's jitter moves no event.
      placed =
          matchedLine.at(
              context.time().plus(Duration.ofMinutes(Math.max(0, pause.toMinutes()))),
              TimeSource.NEIGHBOUR);
    }
    Instant time = placed.moment().time();
    String own = matchedLine.field(CapturedField.JOB);
    String job = own != null ? own : context.job();
    Instant jobTime = own != null ? time : context.jobTime();
    boolean near = jobTime != null && Duration.between(jobTime, time).abs().compareTo(REACH) < 0;
    next.accept(
        near && borrowsJob(matchedLine)
            ? placed.withDefault(CapturedField.NEARBY_JOB, job)
            : placed);
    return new Context(
        time,
        onArrivalClock,
        job,
        jobTime,
        context.jobSettled() || own != null,
        arrived,
        now,
        amongOldLines ? context.oldStamp() : oldStamp(matchedLine));
  }

  /** A line that comes well after an old file was read has been appended to it since. */
  private static boolean isAmongOldLines(MatchedLine matchedLine, Context context) {
    return context.oldStamp() != null
        && LineTimes.isOnlyStamped(matchedLine)
        && Duration.between(context.oldStamp(), matchedLine.moment().time())
                .abs()
                .compareTo(ONE_READING)
            < 0;
  }

  private static @Nullable Instant oldStamp(MatchedLine matchedLine) {
    return LineTimes.isOld(matchedLine) ? matchedLine.moment().time() : null;
  }

  private static Instant timeOf(MatchedLine matchedLine, @Nullable Instant previous) {
    return LineTimes.dated(matchedLine, previous).moment().time();
  }

  /** A node's log is stamped as it is written, so only a job's stamped lines need a neighbour. */
  private static boolean borrowsTime(MatchedLine matchedLine) {
    return !isTimed(matchedLine)
        || (LineTimes.isOnlyStamped(matchedLine) && !matchedLine.place().system());
  }

  private static boolean isTimed(MatchedLine matchedLine) {
    return matchedLine.moment().source() != TimeSource.ARRIVAL;
  }

  /** Whether the line is output of one job that neither its record nor its file name identifies. */
  private static boolean borrowsJob(MatchedLine matchedLine) {
    Map<String, String> defaults = matchedLine.reading().defaults();
    return matchedLine.place().origin() != null
        && !matchedLine.place().system()
        && !defaults.containsKey(CapturedField.JOB)
        && !defaults.containsKey(CapturedField.RECORD_JOB);
  }
}
