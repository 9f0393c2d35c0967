package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * How many users' jobs usually fail in a window. One user's array counts once in each, as it does
 * in a surge.
 */
final class UsualRate {
  private static final Duration BASELINE = Duration.ofHours(24);
  private static final Duration SHORTEST_BASELINE = Duration.ofHours(1);

  private final long windowMillis;
  private final NavigableMap<Long, Set<String>> users = new TreeMap<>();

  /** The windows that were last asked for, and their sum. The next question is mostly the same. */
  private long first;

  private long last = -1;
  private int sum;

  UsualRate(Duration window) {
    windowMillis = window.toMillis();
  }

  void add(String user, Instant time) {
    long number = numberOf(time);
    if (users.computeIfAbsent(number, key -> new HashSet<>()).add(user)
        && number >= first
        && number <= last) {
      sum++;
    }
  }

  /** Over as much of the day before as there is a record of. */
  double usersPerWindow(Instant time) {
    long from = numberOf(time.minus(BASELINE));
    long to = numberOf(time);
    if (from != first || to != last) {
      first = from;
      last = to;
      sum = users.subMap(from, true, to, true).values().stream().mapToInt(Set::size).sum();
    }
    if (sum == 0) {
      return 0;
    }
    long windows = to - requireNonNull(users.ceilingKey(from)) + 1;
    return sum / (double) Math.max(windows, SHORTEST_BASELINE.toMillis() / windowMillis);
  }

  private long numberOf(Instant time) {
    return time.toEpochMilli() / windowMillis;
  }
}
