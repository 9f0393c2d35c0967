package io.fabwatch.history;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/**
 * What failures cost the jobs that started in one period. Each list has the worst first.
 *
 * @param failures the incidents that hurt a job and are not the job's own fault. An outage is one
 * @param trend has a point for every step, from the first job's to the last's
 */
public record LossPeriod(
    JobSelection selection,
    Loss total,
    List<Cause> causes,
    List<Group> clusters,
    List<Group> accounts,
    List<Part> parts,
    int failures,
    Delays toAcknowledge,
    Delays toRepair,
    Trend.Step step,
    List<Point> trend,
    Coverage coverage) {

  /** The jobs that one kind of cause hurt, and in how many separate failures. */
  public record Cause(Verdict.Kind kind, Loss loss, int failures) {}

  /** The jobs of a cluster or an account. The name is empty for those with no account. */
  public record Group(String name, Loss loss) {}

  /** The jobs that a node, a switch or a cable hurt. A job with several suspects is under each. */
  public record Part(String cluster, Verdict.Kind kind, String name, Loss loss, int failures) {}

  /** The jobs that started in one step, and those of them that each kind of cause hurt. */
  public record Point(LocalDate start, Loss total, Map<Verdict.Kind, Loss> causes) {}

  /**
   * The time from the first job's start to the last one's end, over a number of failures. NaN for
   * none.
   */
  public double hoursBetween(int count) {
    Instant first = coverage.first();
    return first == null || count == 0
        ? Double.NaN
        : Duration.between(first, requireNonNull(coverage.last())).toSeconds() / 3600.0 / count;
  }

  public double nodeHoursBetweenFailures() {
    return failures == 0 ? Double.NaN : total.nodeHours() / failures;
  }
}
