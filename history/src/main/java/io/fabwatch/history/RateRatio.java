package io.fabwatch.history;

import java.util.OptionalDouble;
import org.apache.commons.math3.distribution.BetaDistribution;

/**
 * Two rates, and the later as a multiple of the earlier. With no earlier failure the upper end is
 * infinite, and with no failure at all the ratio is NaN.
 */
public record RateRatio(Rate before, Rate after, double ratio, double low, double high) {
  private static final int ENOUGH_FAILURES = 10;

  public static RateRatio of(Rate before, Rate after) {
    return of(before, after, 1);
  }

  /**
   * Given the failures in all, the later ones are binomial, so Clopper and Pearson's interval for
   * their share is exact for the ratio. It is widened for a table of {@code rows} (Bonferroni).
   */
  static RateRatio of(Rate before, Rate after, int rows) {
    if (before.nodeSeconds() == 0 || after.nodeSeconds() == 0) {
      return new RateRatio(before, after, Double.NaN, 0, Double.POSITIVE_INFINITY);
    }
    double tail = Rate.ALPHA / 2 / rows;
    double scale = (double) before.nodeSeconds() / after.nodeSeconds();
    return new RateRatio(
        before,
        after,
        after.value() / before.value(),
        scale * leastOdds(after.failed(), before.failed(), tail),
        scale / leastOdds(before.failed(), after.failed(), tail));
  }

  private static double leastOdds(int hits, int misses, double tail) {
    if (hits == 0) {
      return 0;
    }
    double share =
        new BetaDistribution(null, hits, misses + 1, 1e-14).inverseCumulativeProbability(tail);
    return share / (1 - share);
  }

  public Conclusion conclusion() {
    if (high < 1) {
      return Conclusion.LOWER;
    }
    if (low > 1) {
      return Conclusion.HIGHER;
    }
    return Double.isNaN(ratio) || before.failed() + after.failed() < ENOUGH_FAILURES
        ? Conclusion.TOO_LITTLE_DATA
        : Conclusion.NO_CLEAR_CHANGE;
  }

  public boolean showsChange() {
    return high < 1 || low > 1;
  }

  /**
   * With too little data, the further later node-hours that would give a conclusion if the later
   * rate held. Empty if no number would, as when nothing has failed.
   */
  public OptionalDouble nodeHoursToSettle() {
    if (conclusion() != Conclusion.TOO_LITTLE_DATA
        || before.nodeSeconds() == 0
        || before.failed() + after.failed() == 0) {
      return OptionalDouble.empty();
    }
    double perSecond = after.failed() / (double) Math.max(1, after.nodeSeconds());
    // Failures come in whole numbers, so the conclusion is not monotonic and bisection would err.
    for (long more = 3600; ; more += more / 50) {
      long seconds = after.nodeSeconds() + more;
      Rate projected = new Rate(after.jobs(), seconds, (int) (perSecond * seconds));
      RateRatio then = of(before, projected);
      // With no later failure, only a drop can be shown; "no clear change" would come in an hour.
      if (after.failed() == 0
          ? then.showsChange()
          : then.conclusion() != Conclusion.TOO_LITTLE_DATA) {
        return OptionalDouble.of(more / 3600.0);
      }
    }
  }
}
