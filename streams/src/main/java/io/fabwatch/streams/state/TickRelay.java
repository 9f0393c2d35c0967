package io.fabwatch.streams.state;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Joins the clock ticks of all of a stage's senders into one, which a single task passes to the
 * stage's other tasks. If each sender told each task, ticks would grow with the square of the
 * partitions.
 *
 * <p>A tick still follows the records that it speaks of: the relay can read it only once those are
 * committed, and so are in their partitions.
 */
public final class TickRelay {
  /** The task of each stage that relays. */
  public static final int TASK = 0;

  private static final Duration GIVE_UP = Duration.ofMinutes(10);

  private final int senders;
  private final Watermark watermark;
  private final NavigableMap<Integer, Instant> lastSent = new TreeMap<>();
  private final Set<Integer> heardInRound = new HashSet<>();
  private @Nullable Instant readUpTo;
  private Instant lastPassedOn = Instant.EPOCH;

  public TickRelay(int senders) {
    this.senders = senders;
    watermark = new Watermark(senders);
  }

  /** The joint tick, if the watermark moved or every sender has been heard once more. */
  public Optional<ClockTick> accept(ClockTick tick) {
    forgetVanished(tick);
    Optional<Instant> moved = watermark.accept(tick);
    readUpTo = moved.orElse(readUpTo);
    // One sender's idle time says nothing of another's lines.
    int intervals = !endsRound(tick) ? 0 : lastSent.size() == 1 ? tick.intervals() : 1;
    return moved.isEmpty() && intervals == 0
        ? Optional.empty()
        : Optional.of(new ClockTick(ClockTick.ALL, TASK, tick.sent(), readUpTo, intervals));
  }

  /**
   * A joint tick for each other task. They have read on while the relay was behind, so ticks that
   * it catches up on count for no more time than has passed, or their waits would end early.
   */
  public List<ClockTick> forOthers(ClockTick joint, int tasks, Instant now) {
    long passed = ClockTick.intervalsBetween(lastPassedOn, now);
    int intervals = (int) Math.max(0, Math.min(joint.intervals(), passed));
    lastPassedOn = intervals > 0 || passed < 0 ? now : lastPassedOn;
    return IntStream.range(0, tasks)
        .filter(to -> to != TASK)
        .mapToObj(to -> new ClockTick(ClockTick.ALL, to, joint.sent(), joint.readUpTo(), intervals))
        .toList();
  }

  /**
   * A sender beyond those known at the start is a partition that was added since, and is waited
   * for. But it may be one of a logs topic that was made anew with fewer, whose last ticks were
   * still unread.
   */
  private void forgetVanished(ClockTick tick) {
    // Measured from the tick before, since after a long outage all senders are overdue.
    Instant limit = lastSent.getOrDefault(tick.from(), Instant.EPOCH).minus(GIVE_UP);
    for (int sender : List.copyOf(lastSent.tailMap(senders).keySet())) {
      if (lastSent.getOrDefault(sender, limit).isBefore(limit)) {
        lastSent.remove(sender);
        heardInRound.remove(sender);
        watermark.forget(sender);
      }
    }
  }

  private boolean endsRound(ClockTick tick) {
    if (tick.sent().equals(lastSent.put(tick.from(), tick.sent()))) {
      return false; // A repeat tells of no more reading.
    }
    heardInRound.add(tick.from());
    if (heardInRound.size() < Math.max(senders, lastSent.size())) {
      return false;
    }
    heardInRound.clear();
    return true;
  }
}
