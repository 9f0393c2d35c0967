package io.fabwatch.core.status;

/** How a link or a switch is doing, from best to worst. */
public enum Condition {
  /** No open incident names it. That is no proof that it is up. */
  OK,
  /** It is one of several links, of which the records do not single out the faulty one. */
  CANDIDATE,
  /** It corrupts data or was down a moment ago, or jobs' errors point at it. */
  ERRING,
  DOWN;

  public Condition orWorse(Condition other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
