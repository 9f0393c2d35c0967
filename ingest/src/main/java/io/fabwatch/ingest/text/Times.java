package io.fabwatch.ingest.text;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.Year;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the timestamps that programs print. */
public final class Times {
  public static final String DURATION_FORM = "a duration such as 30s, 5m, 24h or 7d";

  private static final Pattern DURATION = Pattern.compile("([1-9]\\d{0,5}) ?(s|m|min|h|d)");

  /** An unset clock says 1970, and each month that a log names would get an index. */
  private static final Instant EARLIEST = Instant.parse("2000-01-01T00:00:00Z");

  private static final Instant LATEST = Instant.parse("2100-01-01T00:00:00Z");

  private final ZoneId zone;

  /** Reads times that name no zone as times in {@code zone}. */
  public Times(ZoneId zone) {
    this.zone = zone;
  }

  public ZoneId zone() {
    return zone;
  }

  /** A full date, as in a table; null for anything else. */
  public @Nullable Instant read(String text) {
    return read(text, null);
  }

  /**
   * The time to the millisecond, or null if the text is no believable time.
   *
   * @param seen when the text was seen; a time without a year is the latest one not well after it
   */
  public @Nullable Instant read(String text, @Nullable Instant seen) {
    Instant time = readAny(text, seen);
    return time != null && believable(time) ? time : null;
  }

  /**
   * The second meaning of a text that was read as {@code first}; null unless it names no zone and
   * falls in the hour that repeats when the clocks go back.
   */
  public @Nullable Instant again(String text, Instant first) {
    if (zone.getRules().isFixedOffset()) {
      return null;
    }
    Instant second = first.atZone(zone).withLaterOffsetAtOverlap().toInstant();
    PrintedTime stamp = second.equals(first) ? null : PrintedTime.of(text.strip());
    return stamp == null || stamp.hasZone() ? null : second;
  }

  /** A full date of any century, as the bound of a query. */
  public @Nullable Instant readAny(String text) {
    return readAny(text, null);
  }

  private @Nullable Instant readAny(String text, @Nullable Instant seen) {
    try {
      return parse(text.strip(), seen);
    } catch (DateTimeException e) {
      return null;
    }
  }

  /** Empty unless the text is {@link #DURATION_FORM}. */
  public static Optional<Duration> duration(String text) {
    Matcher parts = DURATION.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    ChronoUnit unit =
        switch (parts.group(2)) {
          case "s" -> ChronoUnit.SECONDS;
          case "h" -> ChronoUnit.HOURS;
          case "d" -> ChronoUnit.DAYS;
          default -> ChronoUnit.MINUTES;
        };
    return Optional.of(Duration.of(Long.parseLong(parts.group(1)), unit));
  }

  public static boolean believable(Instant time) {
    return !time.isBefore(EARLIEST) && time.isBefore(LATEST);
  }

  private @Nullable Instant parse(String text, @Nullable Instant seen) {
    Instant counted = sinceEpoch(text);
    if (counted != null) {
      return counted;
    }
    PrintedTime stamp = PrintedTime.of(text);
    if (stamp == null) {
      return null;
    }
    if (stamp.hasYear()) {
      return stamp.in(zone);
    }
    return seen == null ? null : latestBy(seen.plus(Duration.ofDays(2)), stamp);
  }

  /** Seconds, or milli-, micro- or nanoseconds: the number of whole digits tells which. */
  private static @Nullable Instant sinceEpoch(String text) {
    int point = afterDigits(text, 0);
    if (point < 9 || point > 19) {
      return null;
    }
    int end = text.startsWith(".", point) ? afterDigits(text, point + 1) : point;
    if (end < text.length() || end == point + 1 || end > point + 19) {
      return null;
    }
    int whole = point;
    while (whole > 0 && text.charAt(point - whole) == '0') {
      whole--;
    }
    long millis = 0;
    for (int i = 0; i < point + 3 - (whole - 9) / 3 * 3; i++) {
      int at = i < point ? i : i + 1;
      millis = millis * 10 + (at < end ? text.charAt(at) - '0' : 0);
    }
    return Instant.ofEpochMilli(millis);
  }

  private static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }

  private @Nullable Instant latestBy(Instant limit, PrintedTime stamp) {
    int year = limit.atZone(zone).getYear();
    for (int back = 0; back <= 4; back++) {
      if (!stamp.isLeapDay() || Year.isLeap(year - back)) {
        Instant time = stamp.in(year - back, zone);
        if (!time.isAfter(limit)) {
          return time;
        }
      }
    }
    return null;
  }
}
