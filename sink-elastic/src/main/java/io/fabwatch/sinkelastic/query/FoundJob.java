package io.fabwatch.sinkelastic.query;

import io.fabwatch.core.job.Job;
import java.time.Instant;
import java.util.List;

/**
 * One cluster's job, or a whole array.
 *
 * @param id the id that users see
 * @param ids all the ids under which its events and incidents may be stored
 * @param runs newest first; empty until the scheduler's record arrives
 * @param latest the start of its latest run, or else the time of its latest event or incident
 */
public record FoundJob(
    String cluster, String id, List<String> ids, List<Job> runs, Instant latest) {
  public boolean isArray() {
    return ids.stream().anyMatch(other -> other.startsWith(id + "_"));
  }

  public SearchFilter filter() {
    return SearchFilter.ANY.inCluster(cluster).ofJob(ids);
  }
}
