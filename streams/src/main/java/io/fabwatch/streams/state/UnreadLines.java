package io.fabwatch.streams.state;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Measures the backlog of one partition of the logs in time: it notes where the partition ends, and
 * sees when the reading gets there. Records' own timestamps would not do, since shippers set them.
 */
final class UnreadLines {
  /**
   * A consumer knows its lag from its first fetch on. Should it never say, time must still pass.
   */
  static final Duration FIRST_FETCH = Duration.ofMinutes(1);

  private record End(Instant time, long offset) {}

  private final Supplier<OptionalLong> lag;
  private final Deque<End> ends = new ArrayDeque<>();
  private long offset = -1;
  private @Nullable Instant firstAsked;
  private @Nullable Instant readUpTo;

  UnreadLines(Supplier<OptionalLong> lag) {
    this.lag = lag;
  }

  void read(long offset) {
    this.offset = offset;
  }

  /** All records that arrived before the result have been read. Null while that is not known. */
  @Nullable Instant readUpTo(Instant now) {
    firstAsked = firstAsked == null ? now : firstAsked;
    while (!ends.isEmpty() && ends.element().offset() <= offset) {
      readUpTo = ends.remove().time();
    }
    OptionalLong unread = lag.get();
    if (unread.isEmpty() && now.isBefore(firstAsked.plus(FIRST_FETCH))) {
      return readUpTo;
    }
    if (unread.orElse(0) == 0) {
      // The last offsets may be those of transaction markers, which no task is given.
      ends.clear();
      readUpTo = now;
    } else if (offset >= 0) {
      ends.add(new End(now, offset + unread.getAsLong()));
    }
    return readUpTo;
  }
}
