package io.fabwatch.history;

/** A question that the records cannot answer as it was put. The message is for its asker. */
public final class InvalidComparison extends IllegalArgumentException {
  InvalidComparison(String message) {
    super(message);
  }
}
