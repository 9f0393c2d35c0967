package io.fabwatch.history;

/** A comparison that cannot be made as it was asked for. The message is for the command line. */
public final class InvalidComparison extends IllegalArgumentException {
  private final String field;
  private final String withoutOptions;

  InvalidComparison(String field, String message) {
    this(field, message, message);
  }

  InvalidComparison(String field, String message, String withoutOptions) {
    super(message);
    this.field = field;
    this.withoutOptions = withoutOptions;
  }

  /** The part of the request that must change. */
  public String field() {
    return field;
  }

  /** The message for a form or the API. */
  public String withoutOptions() {
    return withoutOptions;
  }
}
