package io.fabwatch.console.report;

import io.fabwatch.history.Rate;
import io.fabwatch.history.RateRatio;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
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

  public static String hours(double hours) {
    return hours >= 100 ? whole(hours) : of(hours);
  }

  public static String percent(double share) {
    return Double.isNaN(share) ? "-" : of(100 * share) + "%";
  }

  /** In the largest unit of which it is two or more. */
  static String length(Duration duration) {
    double seconds = duration.toMillis() / 1000.0;
    if (seconds >= 2 * 86_400) {
      return of(seconds / 86_400) + " d";
    }
    if (seconds >= 2 * 3600) {
      return of(seconds / 3600) + " h";
    }
    return seconds >= 2 * 60 ? of(seconds / 60) + " min" : whole(seconds) + " s";
  }

  public static String interval(Rate rate) {
    return rate.nodeSeconds() == 0 ? "-" : of(rate.low()) + " to " + of(rate.high());
  }

  public static String interval(RateRatio rateRatio) {
    return Double.isNaN(rateRatio.ratio())
        ? "-"
        : of(rateRatio.low()) + " to " + of(rateRatio.high());
  }

  /** A midnight is only its day. */
  static String moment(@Nullable Instant time) {
    return time == null || time.equals(time.truncatedTo(ChronoUnit.DAYS))
        ? day(time)
        : time.truncatedTo(ChronoUnit.SECONDS).toString();
  }

  static String day(@Nullable Instant time) {
    return time == null ? "" : time.atOffset(ZoneOffset.UTC).toLocalDate().toString();
  }
}
