package io.fabwatch.ingest.ship;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Tells the bytes that were appended to a file while it was watched from those that it held
 * already. Only the former were written when they are read: a file that appears whole may be a
 * copy.
 */
final class AppendDetector {
  /** A reader that is further behind no longer knows when a line was written. */
  private static final Duration LONGEST_LAG = Duration.ofMinutes(1);

  /**
   * @param found the file's size when the watch began
   * @param size its size at the last look, which was at {@code looked}
   * @param caughtUp all that was written before this has been sent
   */
  private record Watch(long found, long size, Instant looked, Instant caughtUp) {}

  private final Map<Path, Watch> watches = new HashMap<>();

  /** Notes a file's size, and returns the offset beyond which its bytes are fresh. */
  long look(FilePosition position, long size, Instant now) {
    Watch last = watches.getOrDefault(position.path(), new Watch(size, size, now, now));
    Instant caughtUp = position.sent().end() >= last.size() ? last.looked() : last.caughtUp();
    Watch watch =
        caughtUp.plus(LONGEST_LAG).isBefore(now)
            ? new Watch(size, size, now, now)
            : new Watch(last.found(), size, now, caughtUp);
    watches.put(position.path(), watch);
    return watch.found();
  }

  /** Watches a file again, which held nothing more to send at {@code caughtUp}. */
  void resume(FilePosition position, Instant caughtUp) {
    watches.put(position.path(), new Watch(position.size(), position.size(), caughtUp, caughtUp));
  }

  /** For a path that now holds another file. */
  void forget(Path path) {
    watches.remove(path);
  }

  void retain(Set<Path> paths) {
    watches.keySet().retainAll(paths);
  }
}
