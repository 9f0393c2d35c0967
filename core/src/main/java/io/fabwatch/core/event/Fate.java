package io.fabwatch.core.event;

import io.fabwatch.core.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * What a process or launcher message says happened to a rank or a node: its detail {@code fate}.
 */
public enum Fate {
  OOM("ran out of memory"),
  CRASHED("crashed"),
  MISUSE("misused MPI"),
  MPI_ABORT("called MPI_Abort"),
  KILLED("was killed by SIGKILL"),
  ABORTED("aborted"),
  EXITED("exited with an error"),
  /** The program says so itself, as with an exception, which it may also have caught. */
  FAILED("failed"),
  NODE_FAILED("was lost with its node"),
  TIME_LIMIT("reached its time limit"),
  CANCELLED("was cancelled"),
  TERMINATED("was terminated");

  private final String phrase;

  Fate(String phrase) {
    this.phrase = phrase;
  }

  public String phrase() {
    return phrase;
  }

  /** A fabric error's stack also says that its rank aborted, but that is no death of its own. */
  public static @Nullable Fate of(Event event) {
    return event.fabric() || event.warning()
        ? null
        : Words.parse(Fate.class, event.details().getOrDefault("fate", "")).orElse(null);
  }
}
