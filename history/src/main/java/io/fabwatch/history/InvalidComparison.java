package io.fabwatch.history;

/** A request that the records cannot answer as it was written. The message is for the user. */
public final class InvalidComparison extends IllegalArgumentException {
  InvalidComparison(String message) {
    super(message);
  }
}
