package io.fabwatch.history;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import java.time.Instant;
import java.util.List;

/**
 * One finished run of a job, with what went wrong in it.
 *
 * @param parts one, unless the job is heterogeneous
 */
record FinishedRun(
    List<Job> parts, Instant end, NodeSet nodes, long nodeSeconds, List<Incident> incidents) {
  /**
   * A user's own crash is no failure of the fabric, and nor is a bad GPU or a harmless link flap.
   */
  static boolean isFailure(Incident incident) {
    Verdict.Kind kind = incident.verdict().kind();
    return (kind.blamesEquipment() && !kind.isParent())
        ? incident.concernsFabric() && (incident.page() || incident.parent() != null)
        : kind.blamesFabric();
  }

  Job job() {
    return parts.get(0);
  }

  List<Incident> failures() {
    return incidents.isEmpty()
        ? incidents
        : incidents.stream().filter(FinishedRun::isFailure).toList();
  }

  Rate rate() {
    return new Rate(1, nodeSeconds, failures().isEmpty() ? 0 : 1);
  }

  String user() {
    return requireNonNullElse(job().user(), "");
  }
}
