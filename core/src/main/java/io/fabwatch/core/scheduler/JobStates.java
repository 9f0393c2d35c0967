package io.fabwatch.core.scheduler;

import java.util.Set;

/** The states that mean something to fabwatch. They are Slurm's words, whatever the scheduler. */
public final class JobStates {
  public static final String RUNNING = "RUNNING";
  public static final String COMPLETED = "COMPLETED";
  public static final String FAILED = "FAILED";
  public static final String TIMEOUT = "TIMEOUT";
  public static final String CANCELLED = "CANCELLED";
  public static final String REQUEUED = "REQUEUED";
  public static final String NODE_FAIL = "NODE_FAIL";
  public static final String OUT_OF_MEMORY = "OUT_OF_MEMORY";

  /** The states of a run that was ended from outside. */
  public static final Set<String> STOPPED = Set.of(TIMEOUT, CANCELLED, "PREEMPTED", "DEADLINE");

  private JobStates() {}
}
