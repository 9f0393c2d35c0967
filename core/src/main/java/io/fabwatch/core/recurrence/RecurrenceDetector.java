package io.fabwatch.core.recurrence;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.verdict.OutageDetector.ParentWithChildren;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the recurrences among the incidents of one cluster that no outage explains. */
public record RecurrenceDetector(CorrelationPolicy policy) {
  static final Comparator<IncidentReport> EARLIEST_FIRST =
      comparing(IncidentReport::incident, Incident.NEWEST_FIRST.reversed());

  /**
   * Returns the outages, and after them the recurrences. {@code history} holds older incidents,
   * which can join none.
   */
  public List<ParentWithChildren> addTo(
      List<ParentWithChildren> outages,
      List<IncidentReport> current,
      List<IncidentReport> history) {
    Set<String> explained =
        outages.stream().flatMap(outage -> outage.children().stream()).collect(toSet());
    List<IncidentReport> orphans =
        current.stream().filter(report -> !explained.contains(report.incident().id())).toList();
    Stream<Recurrence> found =
        Stream.concat(
            RepeatedFaults.find(orphans),
            new RepeatedPeers(orphans, history, policy.thresholds()).find().stream());
    return Stream.concat(outages.stream(), found.map(Recurrence::withChildren)).toList();
  }
}
