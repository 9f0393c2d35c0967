package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.WaitReport;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Whom NCCL's RAS service singles out. It names hosts itself, and numbers ranks by communicator.
 *
 * @param lines those that name the processes; none if RAS lists only ranks that are ahead
 */
record RasReport(String finding, List<ResolvedSummary> lines) {

  static Optional<RasReport> of(Waits waits) {
    List<ResolvedSummary> lost = new ArrayList<>(waits.of(WaitReport.RAS_DEAD));
    lost.addAll(waits.of(WaitReport.RAS_SILENT));
    if (lost.stream().anyMatch(line -> line.event().peer() != null)) {
      return Optional.of(new RasReport("a process no longer answers", lost));
    }
    List<ResolvedSummary> mismatches = waits.of(WaitReport.RAS_MISMATCH);
    return mismatches.isEmpty()
        ? Optional.empty()
        : Optional.of(behind(mismatches.get(mismatches.size() - 1), waits));
  }

  /** A listed rank has the count of the nearest line before it that gives one. */
  private static RasReport behind(ResolvedSummary mismatch, Waits waits) {
    long usual = WaitReport.number(mismatch.event(), WaitReport.SEQ).orElse(0L);
    long count = usual;
    List<ResolvedSummary> behind = new ArrayList<>();
    for (ResolvedSummary line : after(mismatch, waits)) {
      if (WaitReport.of(line.event()) == WaitReport.RAS_MISMATCH) {
        break;
      }
      count = WaitReport.number(line.event(), WaitReport.SEQ).orElse(count);
      if (count < usual && line.event().peer() != null) {
        behind.add(line);
      }
    }
    return new RasReport(
        behind.isEmpty()
            ? "most ranks stopped at operation " + usual + ", and those that it lists are ahead"
            : "most ranks launched operation " + usual + ", but not all",
        behind);
  }

  private static List<ResolvedSummary> after(ResolvedSummary mismatch, Waits waits) {
    Event start = mismatch.event();
    return waits.lines.stream()
        .filter(line -> line.event().source().equals(start.source()))
        .filter(line -> line.event().sequence() > start.sequence())
        .sorted(Comparator.comparingLong(line -> line.event().sequence()))
        .toList();
  }
}
