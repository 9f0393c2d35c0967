package io.fabwatch.core.hook;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The saved runs of the hooks, as an operator uses them. */
public interface HookLog {
  /**
   * Some runs, oldest first.
   *
   * @param stopped whether draining is stopped at its budget, in any cluster
   */
  record Recent(boolean stopped, List<HookRun> runs) {}

  /** Oldest first. */
  List<HookRun> runs();

  /** Resumes draining, and returns the drains that were withheld. */
  List<HookRun> resume(String author);

  /** The runs since a time, and all that are still pending. A null cluster means every one. */
  default Recent since(Instant time, @Nullable String cluster) {
    List<HookRun> all = runs();
    return new Recent(
        all.stream().anyMatch(run -> run.outcome() == HookRun.Outcome.WITHHELD),
        all.stream()
            .filter(run -> run.time().isAfter(time) || run.outcome().isPending())
            .filter(run -> cluster == null || cluster.equals(run.cluster()))
            .toList());
  }
}
