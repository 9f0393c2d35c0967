package io.fabwatch.console.report;

import io.fabwatch.history.Rate;
import io.fabwatch.history.RateRatio;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** History's numbers, as they are read out. */
public final class Figures {
  private Figures() {}

  /** To three significant digits. */
  public static String of(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "-" : "infinity";
    }
    return new BigDecimal(number, new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  public static String whole(double number) {
    return String.format(Locale.ROOT, "%,d", Math.round(number));
  }

  static String hours(double hours) {
    return hours < 100 ? of(hours) : whole(hours);
  }

  public static String interval(Rate rate) {
    return rate.nodeSeconds() == 0 ? "-" : of(rate.low()) + " to " + of(rate.high());
  }

  public static String interval(RateRatio rateRatio) {
    return Double.isNaN(rateRatio.ratio())
        ? "-"
        : of(rateRatio.low()) + " to " + of(rateRatio.high());
  }

  static String day(@Nullable Instant time) {
    return time == null ? "" : time.atOffset(ZoneOffset.UTC).toLocalDate().toString();
  }
}
