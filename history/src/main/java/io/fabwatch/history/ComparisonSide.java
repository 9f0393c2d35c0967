package io.fabwatch.history;

import java.time.Instant;

/** Where a job falls in a comparison. */
enum ComparisonSide {
  BEFORE,
  AFTER,
  /** Its nodes had different values, or it ran across the date. */
  MIXED,
  /** Its nodes had neither value. */
  OTHER,
  /** The inventory does not give the value of all its nodes. */
  UNKNOWN;

  static ComparisonSide of(FinishedRun run, Instant at) {
    return !run.job().start().isBefore(at) ? AFTER : run.end().isAfter(at) ? MIXED : BEFORE;
  }
}
