package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toMap;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What hurt one run of a job.
 *
 * @param incident the run's own
 * @param cause the incident that explains it, which is itself if it has no parent
 */
public record JobHarm(Incident incident, Incident cause) {
  /**
   * Of a run's incidents, the one that it is counted under: one that names a cause before one that
   * does not, and then the last, which is the likeliest to have ended it.
   *
   * @param byId holds their parents
   */
  public static Optional<JobHarm> among(List<Incident> incidents, Map<String, Incident> byId) {
    return incidents.stream()
        .filter(incident -> hurtJob(incident, byId))
        .map(incident -> new JobHarm(incident, root(incident, byId)))
        .max(
            comparing((JobHarm harm) -> harm.kind().namesCause())
                .thenComparing(harm -> harm.incident().start())
                .thenComparing(harm -> harm.incident().id()));
  }

  public static Map<String, Incident> byId(List<Incident> incidents) {
    return incidents.stream()
        .collect(toMap(Incident::id, incident -> incident, (first, copy) -> first));
  }

  public Verdict.Kind kind() {
    return cause.verdict().kind();
  }

  /** A fault that the job did not notice does not page, and its parent does not list the job. */
  private static boolean hurtJob(Incident incident, Map<String, Incident> byId) {
    if (incident.page() || !incident.verdict().kind().blamesEquipment()) {
      return true;
    }
    if (incident.parent() == null) {
      return false;
    }
    Incident parent = byId.get(incident.parent());
    return parent == null || parent.jobs().containsAll(incident.jobs());
  }

  private static Incident root(Incident incident, Map<String, Incident> byId) {
    // Documents are revised one by one, so for a moment two can name each other.
    Set<String> seen = new HashSet<>();
    Incident root = incident;
    while (root.parent() != null && seen.add(root.id())) {
      root = byId.getOrDefault(root.parent(), root);
    }
    return root;
  }
}
