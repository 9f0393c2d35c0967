package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.event.WaitReport;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what may have caused a timeout from what only followed it, or had no part in it. */
final class HangFallout {
  private final Waits waits;
  private final int jobSize;
  private final @Nullable ResolvedSummary timeout;

  /** The last of torchrun's reports on a rank that then waited, and so had been restarted. */
  private final @Nullable ResolvedSummary restart;

  HangFallout(Waits waits, RankHosts ranks, List<ResolvedSummary> all) {
    jobSize = ranks.sizeKnown() ? ranks.size() : Integer.MAX_VALUE;
    this.waits = waits;
    timeout =
        Stream.of(WaitReport.TIMEOUT, WaitReport.STUCK)
            .flatMap(kind -> waits.of(kind).stream())
            .findFirst()
            .orElse(null);
    ResolvedSummary first = timeout;
    restart =
        all.stream()
            .filter(line -> line.event().details().containsKey(RankHosts.LOCAL_RANK))
            .filter(line -> first != null && line.precedes(first))
            .filter(line -> line.ranks().stream().anyMatch(waits.waiting::containsKey))
            .reduce((earlier, later) -> later)
            .orElse(null);
  }

  /** Whether a fabric error may be why the job hung. All may, if it did not. */
  boolean mayBeCause(ResolvedSummary error) {
    if (timeout == null || error.event().system() || error.is(EventClass.LINK)) {
      return true;
    }
    boolean setup = error.is(EventClass.SETUP) || error.is(EventClass.VERSION);
    boolean ranOn = WaitReport.number(timeout.event(), WaitReport.SEQ).orElse(0L) > 1;
    return !(setup && ranOn) && !follows(error, timeout);
  }

  /**
   * Whether a rank's end may be why the job hung. A rank that waited was alive, and the watchdog
   * and the launcher end all ranks afterwards; but a crash can be reported late.
   */
  boolean mayBeFatal(ResolvedSummary end) {
    Fate fate = end.fate();
    if (timeout == null || fate == null) {
      return true;
    }
    List<Integer> ranks = end.ranks();
    boolean waited = !ranks.isEmpty() && ranks.stream().allMatch(waits.waiting::containsKey);
    boolean noneMissing = waits.waiting.size() >= jobSize;
    if ((waited && end.event().rank() != null)
        || (noneMissing && fate != Fate.OOM)
        || (restart != null && !restart.precedes(end))) {
      return false;
    }
    return fate == Fate.OOM
        || (fate == Fate.CRASHED && !ranks.isEmpty() && !waited)
        || end.precedes(timeout);
  }

  /** A line of another file with no time of its own may have come at any time. */
  private static boolean follows(ResolvedSummary line, ResolvedSummary timeout) {
    Event event = line.event();
    boolean comparable =
        event.source().equals(timeout.event().source())
            || event.timeSource() == TimeSource.LINE
            || event.timeSource() == TimeSource.SHIPPER;
    return comparable && timeout.precedes(line);
  }
}
