package io.fabwatch.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/**
 * The reference values are what R's {@code poisson.test} prints for the two examples of its manual,
 * https://stat.ethz.ch/R-manual/R-devel/library/stats/html/poisson.test.html, which uses the same
 * methods. The page gives the inputs; {@code example(poisson.test)} prints the results.
 */
class IntervalsTest {
  /** {@code poisson.test(137, 24.19893)}: the Welsh nickel workers. */
  @Test
  void aRateAgreesWithR() {
    Rate rate = rate(137, 24.19893);
    assertThat(rate.value()).isCloseTo(5.661407, within(1e-6));
    assertThat(rate.low()).isCloseTo(4.753125, within(1e-6));
    assertThat(rate.high()).isCloseTo(6.692709, within(1e-6));
  }

  /** {@code poisson.test(c(11, 21), c(800, 3011))}: Fredericia against three other cities. */
  @Test
  void aRatioAgreesWithR() {
    RateRatio rateRatio = RateRatio.of(rate(21, 3011), rate(11, 800));
    assertThat(rateRatio.ratio()).isCloseTo(1.971488, within(1e-6));
    assertThat(rateRatio.low()).isCloseTo(0.8584264, within(1e-7));
    assertThat(rateRatio.high()).isCloseTo(4.2772659, within(1e-7));
    assertThat(rateRatio.conclusion()).isEqualTo(Conclusion.NO_CLEAR_CHANGE);
  }

  /**
   * The example of {@code cipoisson} in the manual of R's survival package, as copied in
   * https://github.com/reallyTG/typeR under data/genthat_extracted_code/survival/examples.
   */
  @Test
  void aSmallCountAgreesWithTheSurvivalPackage() {
    assertThat(rate(4, 1).low()).isCloseTo(1.089865, within(1e-6));
    // Its own check of this limit leaves a tail of 0.02500096, so the last digit is rough.
    assertThat(rate(4, 1).high()).isCloseTo(10.24153, within(1e-4));
  }

  /** https://rdrr.io/cran/FSA/man/poiCI.html gives 3.689 as the exact limit for a count of 0. */
  @Test
  void noFailureStillBoundsTheRate() {
    assertThat(rate(0, 1).low()).isZero();
    assertThat(rate(0, 1).high()).isCloseTo(3.689, within(5e-4));
  }

  @Test
  void aRatioWithNoEarlierFailureIsUnboundedAndWithNoneAtAllUndefined() {
    RateRatio worse = RateRatio.of(rate(0, 1), rate(8, 1));
    assertThat(worse.high()).isInfinite();
    assertThat(worse.conclusion()).isEqualTo(Conclusion.HIGHER);
    RateRatio quiet = RateRatio.of(rate(0, 1), rate(0, 1));
    assertThat(quiet.ratio()).isNaN();
    assertThat(quiet.conclusion()).isEqualTo(Conclusion.TOO_LITTLE_DATA);
    assertThat(quiet.nodeHoursToSettle()).isEmpty();
    assertThat(RateRatio.of(rate(50, 1), Rate.NONE).conclusion())
        .isEqualTo(Conclusion.TOO_LITTLE_DATA);
  }

  @Test
  void tenFailuresAreEnoughToSayThatNothingClearlyChanged() {
    assertThat(RateRatio.of(rate(5, 1), rate(4, 1)).conclusion())
        .isEqualTo(Conclusion.TOO_LITTLE_DATA);
    assertThat(RateRatio.of(rate(5, 1), rate(5, 1)).conclusion())
        .isEqualTo(Conclusion.NO_CLEAR_CHANGE);
  }

  @Test
  void saysHowManyMoreNodeHoursWouldSettleIt() {
    // All three failures fall before with chance (1 / (1 + T))^3, which is 0.025 at T = 2.42.
    assertThat(RateRatio.of(rate(3, 1), rate(0, 1)).nodeHoursToSettle().orElseThrow())
        .isBetween(1420.0, 1420 * 1.02);
    // With no later hours yet, 40 failures all fall before with chance 0.025 at T = 0.0966.
    assertThat(RateRatio.of(rate(40, 1), Rate.NONE).nodeHoursToSettle().orElseThrow())
        .isBetween(96.6, 96.6 * 1.02);
    // Equal rates settle at the tenth failure.
    assertThat(RateRatio.of(rate(2, 1), rate(2, 1)).nodeHoursToSettle().orElseThrow())
        .isBetween(3000.0, 3000 * 1.02);
  }

  private static Rate rate(int failed, double thousandsOfHours) {
    return new Rate(1000, Math.round(thousandsOfHours * 3_600_000), failed);
  }
}
