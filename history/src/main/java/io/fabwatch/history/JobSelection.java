package io.fabwatch.history;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which jobs and failures a report is about. Null or an empty list means "any". Signatures and
 * codes narrow only the failures; the rest narrow the jobs, healthy ones too.
 *
 * @param from the earliest start of a job
 * @param to jobs must start before this
 */
public record JobSelection(
    @Nullable String cluster,
    List<String> partitions,
    List<String> users,
    List<String> signatures,
    List<String> codes,
    @Nullable Instant from,
    @Nullable Instant to) {
  public static final JobSelection ALL =
      new JobSelection(null, List.of(), List.of(), List.of(), List.of(), null, null);

  public JobSelection {
    partitions = List.copyOf(partitions);
    users = List.copyOf(users);
    signatures = List.copyOf(signatures);
    codes = List.copyOf(codes);
  }

  JobSelection during(Instant start, Instant end) {
    return new JobSelection(cluster, partitions, users, signatures, codes, start, end);
  }

  /** Whether it is about some users' or partitions' jobs, and so not about idle equipment. */
  boolean narrowsJobs() {
    return !partitions.isEmpty() || !users.isEmpty();
  }

  boolean holds(Job job) {
    return covers(job.cluster(), job.start())
        && allows(partitions, job.partition())
        && allows(users, job.user());
  }

  boolean holds(Incident incident) {
    return !narrowsFailures() || incident.signatures().stream().anyMatch(this::holds);
  }

  /** A code may stand in place of a signature, as it may in a maintenance window. */
  boolean holds(Incident.SignatureCount kind) {
    return (signatures.isEmpty()
            || signatures.stream()
                .anyMatch(
                    name ->
                        name.equalsIgnoreCase(kind.signature())
                            || name.equalsIgnoreCase(kind.code())))
        && (codes.isEmpty() || codes.stream().anyMatch(code -> code.equalsIgnoreCase(kind.code())));
  }

  boolean narrowsFailures() {
    return !signatures.isEmpty() || !codes.isEmpty();
  }

  boolean covers(String otherCluster) {
    return cluster == null || cluster.equals(otherCluster);
  }

  public boolean covers(String otherCluster, Instant time) {
    return covers(otherCluster)
        && (from == null || !time.isBefore(from))
        && (to == null || time.isBefore(to));
  }

  private static boolean allows(List<String> wanted, @Nullable String value) {
    return wanted.isEmpty() || (value != null && wanted.contains(value));
  }
}
