package io.fabwatch.ingest.match;

import io.fabwatch.core.event.TimeSource;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Chooses among the times that a line and its shipper offer. */
public final class LineTimes {
  /** No two zones are this far apart, so a line that much older than its stamp really is old. */
  private static final Duration BEYOND_ANY_ZONE = Duration.ofHours(27);

  /** Ranks print a little out of order, and a line takes a while to arrive. */
  private static final Duration SLACK = Duration.ofMinutes(5);

  private LineTimes() {}

  /** Whether its shipper's stamp says only when an old file was read. */
  public static boolean isOld(MatchedLine line) {
    MatchedLine.Timing moment = line.moment();
    return moment.source() == TimeSource.SHIPPER
        && moment.printed() != null
        && moment.printed().plus(BEYOND_ANY_ZONE).isBefore(moment.time());
  }

  /** Whether it has only a stamp, which a neighbour may show to be that of an old file. */
  public static boolean isOnlyStamped(MatchedLine line) {
    return line.moment().source() == TimeSource.SHIPPER
        && line.moment().printed() == null
        && line.place().origin() != null;
  }

  /** The line at its best time, given that of the line before it in its source. */
  public static MatchedLine dated(MatchedLine line, @Nullable Instant previous) {
    MatchedLine.Timing moment = line.moment();
    Instant first = moment.printed();
    Instant again = moment.printedAgain();
    if (first == null || (moment.source() == TimeSource.SHIPPER ? !isOld(line) : again == null)) {
      return line;
    }
    boolean clockWentBack =
        again != null
            && (Duration.between(again, line.place().arrived()).abs().compareTo(SLACK) < 0
                || (previous != null
                    && first.plus(SLACK).isBefore(previous)
                    && previous.isBefore(again.plus(SLACK))));
    return line.at(again != null && clockWentBack ? again : first, TimeSource.LINE);
  }
}
