package io.fabwatch.core.incident;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import io.fabwatch.core.event.WaitReport;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Which of a job's summaries show a hang, and how far back its cause may lie. */
public final class Timeouts {
  /** Ranks run on for a moment after a fault, and a watchdog looks only now and then. */
  private static final Duration SLACK = Duration.ofMinutes(2);

  private Timeouts() {}

  /** Healthy jobs show a RAS mismatch too, so only one that two queries find unchanged counts. */
  public static Predicate<EventSummary> showingHang(Collection<EventSummary> summaries) {
    Map<String, Long> queries =
        summaries.stream()
            .filter(Timeouts::isMismatch)
            .collect(groupingBy(EventSummary::series, summingLong(EventSummary::count)));
    return summary ->
        WaitReport.showsHang(summary.first())
            || (isMismatch(summary) && queries.getOrDefault(summary.series(), 0L) > 1);
  }

  /** The earliest that the cause of these can lie; without a hang, the time of the first. */
  static Instant onset(List<EventSummary> group) {
    boolean timedOut = timedOut(group);
    return group.stream()
        .map(
            summary ->
                (timedOut ? isTimeout(summary) : WaitReport.of(summary.first()) != null)
                    ? summary.time().minus(WaitReport.waited(summary.first())).minus(SLACK)
                    : summary.time())
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** Whether a rank gave up, which ends an attempt: a later timeout is another hang. */
  static boolean timedOut(List<EventSummary> group) {
    return group.stream().anyMatch(Timeouts::isTimeout);
  }

  private static boolean isTimeout(EventSummary summary) {
    WaitReport report = WaitReport.of(summary.first());
    return report == WaitReport.TIMEOUT || report == WaitReport.UNFINISHED;
  }

  private static boolean isMismatch(EventSummary summary) {
    return WaitReport.of(summary.first()) == WaitReport.RAS_MISMATCH;
  }
}
