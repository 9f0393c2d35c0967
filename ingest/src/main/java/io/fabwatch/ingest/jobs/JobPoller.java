package io.fabwatch.ingest.jobs;

import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.job.Job;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Follows Slurm's accounting, and passes on the runs that are new or changed.
 *
 * <p>A run appears in every window from its start to its end, so the last window is all that needs
 * remembering. Nothing moves until a poll has been published, so a failed one is made up by the
 * next.
 */
public final class JobPoller {
  /** Covers records that reach the database late, and clocks that differ. */
  private static final Duration OVERLAP = Duration.ofMinutes(10);

  /** A backlog is read in pieces, which bounds our memory and the database's work. */
  private static final Duration LONGEST_WINDOW = Duration.ofDays(1);

  /** Keeps {@code --jobs} far below the system's limit on an argument. */
  private static final int IDS_PER_CALL = 1000;

  private final SacctProgram sacct;
  private final Consumer<List<Job>> publish;
  private final Consumer<String> warn;
  private Instant from;
  private Set<Job> known = Set.of();
  private Set<String> knownFaults = Set.of();

  /** {@code publish} returns once the jobs are safe, and throws if they may not be. */
  public JobPoller(
      SacctProgram sacct, Instant since, Consumer<List<Job>> publish, Consumer<String> warn) {
    this.sacct = sacct;
    this.from = since;
    this.publish = publish;
    this.warn = warn;
  }

  /** Reads the next window. Returns whether a backlog remains, so that the next is due at once. */
  public boolean poll(Instant now) throws IOException, InterruptedException {
    if (now.isBefore(from)) {
      return false; // The clock was set back, and sacct refuses a window that runs backwards.
    }
    boolean behind = from.plus(LONGEST_WINDOW).isBefore(now);
    Instant to = behind ? from.plus(LONGEST_WINDOW) : now;
    JobRuns window = sacct.between(from, to);
    report(window.faults());
    List<Job> runs = new ArrayList<>(window.jobs());
    runs.addAll(lateEnds(window.jobs()));
    List<Job> changed = runs.stream().filter(job -> !known.contains(job)).toList();
    if (!changed.isEmpty()) {
      publish.accept(changed);
    }
    known = Set.copyOf(window.jobs());
    if (to.minus(OVERLAP).isAfter(from)) {
      from = to.minus(OVERLAP);
    }
    return behind;
  }

  /** A running job drops out of sight if its end reaches the database later than the overlap. */
  private List<Job> lateEnds(List<Job> window) throws IOException, InterruptedException {
    Set<String> inSight = window.stream().map(Job::runId).collect(toSet());
    List<Job> lost =
        known.stream().filter(job -> job.end() == null && !inSight.contains(job.runId())).toList();
    List<Job> found = new ArrayList<>();
    for (int i = 0; i < lost.size(); i += IDS_PER_CALL) {
      List<Job> some = lost.subList(i, Math.min(lost.size(), i + IDS_PER_CALL));
      Set<String> wanted = some.stream().map(Job::runId).collect(toSet());
      sacct.of(some.stream().map(Job::id).toList()).jobs().stream()
          .filter(job -> wanted.contains(job.runId()))
          .forEach(found::add);
    }
    return found;
  }

  /** A bad row stays for many polls, on ever different lines, and deserves one warning. */
  private void report(List<String> faults) {
    List<String> causes =
        faults.stream().map(fault -> fault.replaceFirst("^\\w+:\\d+: ", "")).distinct().toList();
    causes.stream()
        .filter(cause -> !knownFaults.contains(cause))
        .forEach(cause -> warn.accept("skipped a row from sacct: " + cause));
    knownFaults = Set.copyOf(causes);
  }
}
