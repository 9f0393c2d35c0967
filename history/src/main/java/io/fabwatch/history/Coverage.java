package io.fabwatch.history;

import java.time.Instant;
import java.util.List;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * What a report rests on, and what it leaves out.
 *
 * @param first the earliest start of a job that counts; null if none does
 * @param running jobs with no end yet, whose node-hours and outcome are not known
 * @param maintenance jobs that held a node while it was under maintenance
 * @param mutedIncidents incidents that a window for certain signatures explains
 * @param strayIncidents failures of jobs of which there is no record
 */
public record Coverage(
    @Nullable Instant first,
    @Nullable Instant last,
    SortedSet<String> clusters,
    long running,
    Rate maintenance,
    int mutedIncidents,
    int strayIncidents,
    List<String> warnings) {

  /** For a report that sets some runs aside itself, and rests only on the others. */
  Coverage restingOn(Extent runs) {
    return new Coverage(
        runs.first,
        runs.last,
        runs.clusters,
        running,
        maintenance,
        mutedIncidents,
        strayIncidents,
        warnings);
  }
}
