package io.fabwatch.console.action;

import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.history.CorrectionRate;
import io.fabwatch.history.RepairOutcome;
import io.fabwatch.sinkelastic.query.ActionQueries;
import io.fabwatch.sinkelastic.query.DocumentScanner;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the stored actions and repairs add up to. */
public record ActionReports(DocumentScanner scanner, ActionQueries queries) {
  public List<CorrectionRate> corrections(SearchFilter filter) throws IOException {
    return CorrectionRate.of(scanner.incidentOutlines(filter), queries.trails());
  }

  /** Newest first. Null means any. */
  public List<RepairOutcome> repairs(@Nullable String cluster, @Nullable String component)
      throws IOException {
    Repairs repairs = queries.repairs();
    List<Repair> wanted =
        repairs.all().stream()
            .filter(repair -> cluster == null || repair.isFor(cluster))
            .filter(repair -> component == null || component.equalsIgnoreCase(repair.component()))
            .toList();
    if (wanted.isEmpty()) {
      return List.of();
    }
    List<Incident> since =
        scanner.incidentOutlines(
            SearchFilter.ANY.inCluster(cluster).during(wanted.get(0).time(), null));
    Set<Repair> shown = Set.copyOf(wanted);
    return RepairOutcome.of(repairs, queries.trails().corrected(since)).stream()
        .filter(outcome -> shown.contains(outcome.repair()))
        .toList();
  }
}
