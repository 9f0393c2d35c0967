package io.fabwatch.ingest.assemble;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.state.DueQueue;
import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.match.Field;
import io.fabwatch.ingest.match.Fragment;
import io.fabwatch.ingest.match.LineTimes;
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
public final class Neighbours {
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
  private final Table<Fragment> held;
  private final DueQueue dueQueue = new DueQueue();

  public Neighbours(Table<Context> contexts, Table<Wait> waits, Table<Fragment> held, Instant now) {
    this.contexts = contexts;
    this.waits = waits;
    this.held = held;
    waits.scan("", (source, wait) -> dueQueue.set(source, now.plus(PATIENCE)));
  }

  /** Passes a source's fragments to {@code next} in their order, now or later. */
  void accept(Fragment fragment, Instant now, Consumer<Fragment> next) {
    String source = fragment.place().source();
    Context context = requireNonNullElse(contexts.get(source), UNKNOWN);
    Wait wait = waits.get(source);
    boolean forTime =
        borrowsTime(fragment) && (wait == null ? context.time() == null : wait.forTime());
    boolean forJob =
        fragment.field(Field.JOB) == null
            && (wait == null ? borrowsJob(fragment) && !context.jobSettled() : wait.forJob());
    if (wait == null && !forTime && !forJob) {
      contexts.put(source, place(fragment, context, now, next));
      return;
    }
    int count = wait == null ? 1 : wait.held() + 1;
    held.put(source + String.format("%06d", count), fragment);
    waits.put(source, new Wait(forTime, forJob, count));
    if ((!forTime && !forJob) || count >= HOLD_LIMIT) {
      release(source, now, next);
    } else if (wait == null) {
      dueQueue.set(source, now.plus(PATIENCE));
    }
  }

  void tick(Instant now, Consumer<Fragment> next) {
    dueQueue.takeDue(now).forEach(source -> release(source, now, next));
  }

  /** Looks ahead for the first time and job, then places the held lines as if both were known. */
  private void release(String source, Instant now, Consumer<Fragment> next) {
    List<Fragment> fragments = held.values(source);
    held.removeIf(source, fragment -> true);
    waits.remove(source);
    dueQueue.cancel(source);
    Context known = requireNonNullElse(contexts.get(source), UNKNOWN);
    Optional<Fragment> timed =
        fragments.stream()
            .filter(fragment -> !borrowsTime(fragment))
            .findFirst()
            .or(() -> fragments.stream().filter(Neighbours::isTimed).findFirst());
    Optional<Fragment> named =
        fragments.stream().filter(fragment -> fragment.field(Field.JOB) != null).findFirst();
    Instant time =
        known.time() != null ? known.time() : timeOf(timed.orElse(fragments.get(0)), null);
    Context context =
        new Context(
            time,
            known.time() != null ? known.onArrivalClock() : timed.isEmpty(),
            named.map(fragment -> fragment.field(Field.JOB)).orElse(known.job()),
            named
                .map(fragment -> borrowsTime(fragment) ? time : timeOf(fragment, time))
                .orElse(known.jobTime()),
            true,
            known.time() != null ? known.arrived() : fragments.get(0).place().arrived(),
            now,
            known.time() != null ? known.oldStamp() : timed.map(Neighbours::oldStamp).orElse(null));
    for (Fragment fragment : fragments) {
      context = place(fragment, context, now, next);
    }
    contexts.put(source, context);
  }

  private static Context place(
      Fragment fragment, Context context, Instant now, Consumer<Fragment> next) {
    Instant arrived = fragment.place().arrived();
    Duration pause = Duration.between(context.arrived(), arrived);
    boolean onArrivalClock =
        context.onArrivalClock()
            && (!isTimed(fragment)
                || (fragment.moment().source() == TimeSource.LINE
                    && fragment.place().origin() != null
                    && pause.compareTo(REACH) < 0));
    boolean amongOldLines = isAmongOldLines(fragment, context);
    Fragment placed = LineTimes.dated(fragment, context.time());
    if (onArrivalClock) {
      placed = fragment.at(arrived, TimeSource.ARRIVAL);
    } else if (amongOldLines && context.time() != null) {
      placed = fragment.at(context.time(), TimeSource.NEIGHBOUR);
    } else if (!isTimed(fragment) && context.time() != null) {
      // Only whole minutes of silence count, so that a shipper's jitter moves no event.
      placed =
          fragment.at(
              context.time().plus(Duration.ofMinutes(Math.max(0, pause.toMinutes()))),
              TimeSource.NEIGHBOUR);
    }
    Instant time = placed.moment().time();
    String own = fragment.field(Field.JOB);
    String job = own != null ? own : context.job();
    Instant jobTime = own != null ? time : context.jobTime();
    boolean near = jobTime != null && Duration.between(jobTime, time).abs().compareTo(REACH) < 0;
    next.accept(near && borrowsJob(fragment) ? placed.withDefault(Field.NEARBY_JOB, job) : placed);
    return new Context(
        time,
        onArrivalClock,
        job,
        jobTime,
        context.jobSettled() || own != null,
        arrived,
        now,
        amongOldLines ? context.oldStamp() : oldStamp(fragment));
  }

  /** A line that comes well after an old file was read has been appended to it since. */
  private static boolean isAmongOldLines(Fragment fragment, Context context) {
    return context.oldStamp() != null
        && LineTimes.isOnlyStamped(fragment)
        && Duration.between(context.oldStamp(), fragment.moment().time())
                .abs()
                .compareTo(ONE_READING)
            < 0;
  }

  private static @Nullable Instant oldStamp(Fragment fragment) {
    return LineTimes.isOld(fragment) ? fragment.moment().time() : null;
  }

  private static Instant timeOf(Fragment fragment, @Nullable Instant previous) {
    return LineTimes.dated(fragment, previous).moment().time();
  }

  /** A node's log is stamped as it is written, so only a job's stamped lines need a neighbour. */
  private static boolean borrowsTime(Fragment fragment) {
    return !isTimed(fragment) || (LineTimes.isOnlyStamped(fragment) && !fragment.place().system());
  }

  private static boolean isTimed(Fragment fragment) {
    return fragment.moment().source() != TimeSource.ARRIVAL;
  }

  /** Whether the line is output of one job that neither its record nor its file name identifies. */
  private static boolean borrowsJob(Fragment fragment) {
    Map<String, String> defaults = fragment.reading().defaults();
    return fragment.place().origin() != null
        && !fragment.place().system()
        && !defaults.containsKey(Field.JOB)
        && !defaults.containsKey(Field.RECORD_JOB);
  }
}
