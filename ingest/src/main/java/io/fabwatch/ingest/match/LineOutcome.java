package io.fabwatch.ingest.match;

/** What became of a line. Every line that comes in has exactly one outcome. */
public enum LineOutcome {
  MATCHED,
  UNMATCHED,
  DUPLICATE,
  DEAD_LETTERED
}
