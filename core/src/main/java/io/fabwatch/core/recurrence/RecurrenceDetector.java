package io.fabwatch.core.recurrence;

import static java.util.Comparator.comparing;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.verdict.OutageDetector.ParentWithChildren;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the recurrences among the incidents of one cluster that no outage explains. */
public record RecurrenceDetector(CorrelationPolicy policy) {
  static final Comparator<IncidentReport> EARLIEST_FIRST =
      comparing(IncidentReport::incident, Incident.NEWEST_FIRST.reversed());

  /** {@code history} holds older incidents, which can join none. */
  public List<ParentWithChildren> find(List<IncidentReport> orphans, List<IncidentReport> history) {
    Stream<Recurrence> found =
        Stream.concat(
            RepeatedFaults.find(orphans),
            new RepeatedPeers(orphans, history, policy.thresholds()).find().stream());
    return found.map(Recurrence::withChildren).toList();
  }
}
