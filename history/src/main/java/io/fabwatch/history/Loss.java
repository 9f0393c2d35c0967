package io.fabwatch.history;

/**
 * Some jobs, and those of them that were hurt. A hurt job loses its whole run.
 *
 * @param nodeSeconds whole, so that a sum does not depend on the order of its jobs
 */
public record Loss(long jobs, long nodeSeconds, long hurtJobs, long lostSeconds) {
  public static final Loss NONE = new Loss(0, 0, 0, 0);

  public double nodeHours() {
    return nodeSeconds / 3600.0;
  }

  public double nodeHoursLost() {
    return lostSeconds / 3600.0;
  }

  /** NaN with no node-hours. */
  public double share() {
    return (double) lostSeconds / nodeSeconds;
  }

  Loss plus(Loss other) {
    return new Loss(
        jobs + other.jobs,
        nodeSeconds + other.nodeSeconds,
        hurtJobs + other.hurtJobs,
        lostSeconds + other.lostSeconds);
  }
}
