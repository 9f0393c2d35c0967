package io.fabwatch.ingest.text;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a printed time, not yet checked against the calendar. Nearly every record has one,
 * so the usual forms are scanned without a regular expression.
 */
final class PrintedTime {
  private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
  private static final Pattern COMPACT_DATE =
      Pattern.compile("(\\d{4}(?=/?\\d\\d/?\\d\\d))?/?(\\d\\d?)/?(\\d\\d)[ -]");
  private static final int ABSENT = -1;

  private final String text;
  private int at;
  private boolean fits = true;
  private int year = ABSENT;
  private int month;
  private int day;
  private int hour;
  private int minute;
  private int second;
  private int milli;
  private @Nullable ZoneOffset offset;

  private PrintedTime(String text) {
    this.text = text;
  }

  /** Null if the text has none of the forms; an impossible offset throws, as the calendar does. */
  static @Nullable PrintedTime of(String text) {
    PrintedTime stamp = new PrintedTime(text);
    if (stamp.isLetter(0)) {
      return stamp.ctime() ? stamp : null;
    }
    if (stamp.iso()) {
      return stamp;
    }
    stamp = new PrintedTime(text);
    return stamp.compact() ? stamp : null;
  }

  boolean hasYear() {
    return year != ABSENT;
  }

  boolean hasZone() {
    return offset != null;
  }

  boolean isLeapDay() {
    return month == 2 && day == 29;
  }

  Instant in(ZoneId zone) {
    return in(year, zone);
  }

  /** {@code zone} applies unless the text names its own. */
  Instant in(int year, ZoneId zone) {
    LocalDateTime time =
        LocalDateTime.of(year, month, day, hour, minute, second, milli * 1_000_000);
    return offset != null ? time.toInstant(offset) : time.atZone(zone).toInstant();
  }

  /** ISO 8601 and its looser relatives, such as {@code 2025/3/4_5:06}. */
  private boolean iso() {
    year = number(4, 4);
    expect("-/.");
    month = number(1, 2);
    expect("-/.");
    day = number(1, 2);
    if (skip("Tt _-")) {
      clock();
    }
    return ended();
  }

  /** ctime and syslog: {@code [Tue] Mar 4 05:06:07 [UTC] [2025]}, or the year before the clock. */
  private boolean ctime() {
    if (isLetter(4)) {
      word();
    }
    int place = MONTHS.indexOf(word().toLowerCase(Locale.ROOT));
    month = place % 3 == 0 ? place / 3 + 1 : 0;
    while (peek(0) == ' ') {
      at++;
    }
    day = number(1, 2);
    expect(" ");
    if (isDigit(0) && isDigit(1) && isDigit(2)) {
      year = number(4, 4);
      expect(" ");
    }
    clock();
    if (skip(" ")) {
      year = number(4, 4);
    }
    return ended();
  }

  /** glog and DAOS: {@code [2025]0304 05:06:07}. With no year, the month comes first. */
  private boolean compact() {
    Matcher date = COMPACT_DATE.matcher(text);
    if (!date.lookingAt()) {
      return false;
    }
    year = date.group(1) == null ? ABSENT : Integer.parseInt(date.group(1));
    month = Integer.parseInt(date.group(2));
    day = Integer.parseInt(date.group(3));
    at = date.end();
    clock();
    return ended();
  }

  private void clock() {
    hour = number(1, 2);
    expect(":");
    minute = number(2, 2);
    if (skip(":")) {
      second = number(2, 2);
      if (skip(".,")) {
        fits &= isDigit(0);
        for (int worth = 100; isDigit(0); worth /= 10) {
          milli += worth * (text.charAt(at++) - '0');
        }
      }
    }
    zone();
  }

  private void zone() {
    if (peek(0) == ' ' && peek(1) != ' ' && !isDigit(1)) {
      at++;
    }
    int sign = peek(0) == '-' ? -1 : 1;
    if (skip("+-")) {
      int hours = number(2, 2);
      int minutes = skip(":") || isDigit(0) ? number(2, 2) : 0;
      offset = fits ? ZoneOffset.ofHoursMinutes(sign * hours, sign * minutes) : null;
    } else if (skip("Zz") || skipWord("UTC") || skipWord("GMT")) {
      offset = ZoneOffset.UTC;
    }
  }

  /** Three letters and a space. */
  private String word() {
    fits &= isLetter(0) && isLetter(1) && isLetter(2) && peek(3) == ' ';
    if (!fits) {
      return "";
    }
    at += 4;
    return text.substring(at - 4, at - 1);
  }

  private int number(int fewestDigits, int mostDigits) {
    int end = Math.min(text.length(), at + mostDigits);
    int next = at;
    int number = 0;
    for (int digit; next < end && (digit = text.charAt(next) - '0') >= 0 && digit <= 9; next++) {
      number = number * 10 + digit;
    }
    fits &= next - at >= fewestDigits;
    at = next;
    return number;
  }

  private void expect(String anyOf) {
    fits &= skip(anyOf);
  }

  private boolean skip(String anyOf) {
    char next = peek(0);
    for (int i = 0; i < anyOf.length(); i++) {
      if (anyOf.charAt(i) == next) {
        at++;
        return true;
      }
    }
    return false;
  }

  private boolean skipWord(String word) {
    boolean found = text.regionMatches(true, at, word, 0, word.length());
    at += found ? word.length() : 0;
    return found;
  }

  private boolean ended() {
    return fits && at == text.length();
  }

  private boolean isDigit(int ahead) {
    char c = peek(ahead);
    return c >= '0' && c <= '9';
  }

  private boolean isLetter(int ahead) {
    char c = peek(ahead);
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : '\0';
  }
}
