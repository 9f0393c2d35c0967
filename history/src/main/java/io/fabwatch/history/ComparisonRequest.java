package io.fabwatch.history;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A comparison as it was asked for: of two values of an attribute, of one value alone (the
 * baseline), or of the jobs on either side of a time.
 *
 * @param by may be left out where only one attribute has the value {@code before}
 */
public record ComparisonRequest(
    @Nullable String by,
    @Nullable String before,
    @Nullable String after,
    @Nullable Instant at,
    JobSelection selection) {
  public ComparisonRequest {
    if (at != null && (by != null || before != null || after != null)) {
      throw new InvalidComparison(
          "at",
          "--at splits the jobs by time; leave out --by, --before and --after",
          "a date splits the jobs by time; give 'at', or 'by', 'before' and 'after', but not both");
    }
    if (at == null && before == null) {
      throw new InvalidComparison(
          "before",
          "say what to compare: --by ATTRIBUTE --before VALUE [--after VALUE], or --at DATE",
          "say what to compare: a value for 'before', or a date for 'at'");
    }
    if (before != null && before.equals(after)) {
      throw new InvalidComparison(
          "after",
          "--before and --after are both '" + before + "'",
          "'before' and 'after' are both '" + before + "'");
    }
  }

  public boolean isBaseline() {
    return at == null && after == null;
  }
}
