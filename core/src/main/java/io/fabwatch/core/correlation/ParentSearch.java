package io.fabwatch.core.correlation;

import io.fabwatch.core.correlation.ClusterCorrelator.StoredIncident;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.recurrence.RecurrenceDetector;
import io.fabwatch.core.verdict.OutageDetector;
import io.fabwatch.core.verdict.OutageDetector.ParentWithChildren;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One search for the parents of a cluster's incidents, as those were when it began. Its long part
 * reads only immutable records, so that can run on another thread.
 */
final class ParentSearch {
  /** {@code rest} are the incidents that no fault explains. */
  private record Found(
      List<ParentWithChildren> faults,
      List<IncidentReport> rest,
      List<ParentWithChildren> outages,
      List<ParentWithChildren> recurrences) {}

  private final CorrelationPolicy policy;
  private final PortEventLog log;
  private final List<StoredIncident> all;
  private final List<StoredIncident> live;
  private final Instant closedUpTo;
  private final CompletableFuture<Found> found;

  ParentSearch(
      CorrelationPolicy policy,
      PortEventLog log,
      List<StoredIncident> all,
      Inventory inventory,
      Instant now,
      Instant closedUpTo,
      Executor executor) {
    this.policy = policy;
    this.log = log;
    this.all = all;
    this.closedUpTo = closedUpTo;
    live = all.stream().filter(entry -> !entry.settled()).toList();
    List<IncidentReport> reports = live.stream().map(StoredIncident::report).toList();
    // The log is mutable, so it is read on this thread. Its failure is the search's too.
    found =
        CompletableFuture.completedFuture(reports)
            .thenApply(each -> log.incidents(each, inventory, now, closedUpTo))
            .thenApplyAsync(faults -> beside(faults, reports, inventory), executor);
  }

  /** The fabric's own records know better than what jobs and kernels show, so faults come first. */
  private Found beside(
      List<ParentWithChildren> faults, List<IncidentReport> reports, Inventory inventory) {
    List<IncidentReport> history =
        all.stream()
            .filter(entry -> entry.settled() && (entry.parent() == null || entry.repeat()))
            .map(StoredIncident::report)
            .toList();
    List<IncidentReport> rest = unexplained(reports, faults);
    List<ParentWithChildren> outages = new OutageDetector(policy).find(rest, history, inventory);
    return new Found(
        faults,
        rest,
        outages,
        new RecurrenceDetector(policy).find(unexplained(rest, outages), history));
  }

  private static List<IncidentReport> unexplained(
      List<IncidentReport> reports, List<ParentWithChildren> parents) {
    Set<String> explained =
        parents.stream().flatMap(each -> each.children().stream()).collect(Collectors.toSet());
    return explained.isEmpty()
        ? reports
        : reports.stream().filter(report -> !explained.contains(report.incident().id())).toList();
  }

  boolean isDone() {
    return found.isDone();
  }

  /** Throws what the search threw. */
  List<ParentWithChildren> parents() {
    Found result = found.join();
    return Stream.of(
            result.faults(), log.follow(result.outages(), result.rest()), result.recurrences())
        .flatMap(List::stream)
        .toList();
  }

  /** The incidents that could be given a parent. */
  List<StoredIncident> live() {
    return live;
  }

  int size() {
    return all.size();
  }

  Instant closedUpTo() {
    return closedUpTo;
  }
}
