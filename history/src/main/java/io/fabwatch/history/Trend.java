package io.fabwatch.history;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Rates over time, by the UTC day, week or month in which jobs started. */
public record Trend(Step step, List<Point> points) {
  /** The finest that leaves a readable number of points. */
  public enum Step {
    DAY,
    WEEK,
    MONTH;

    LocalDate startOf(LocalDate day) {
      return switch (this) {
        case DAY -> day;
        case WEEK -> day.with(DayOfWeek.MONDAY);
        case MONTH -> day.withDayOfMonth(1);
      };
    }
  }

  /** The jobs of each side that started in one step. */
  public record Point(LocalDate start, Rate before, Rate after) {
    Point plus(Point other) {
      return new Point(start, before.plus(other.before), after.plus(other.after));
    }
  }

  static Trend of(RateTotals before, RateTotals after) {
    SortedSet<Long> days = new TreeSet<>(before.byDay.keySet());
    days.addAll(after.byDay.keySet());
    long span = days.isEmpty() ? 0 : days.last() - days.first();
    Step step = span < 21 ? Step.DAY : span < 7 * 26 ? Step.WEEK : Step.MONTH;
    Map<LocalDate, Point> points = new TreeMap<>();
    for (long day : days) {
      Point point =
          new Point(
              step.startOf(LocalDate.ofEpochDay(day)),
              before.byDay.getOrDefault(day, Rate.NONE),
              after.byDay.getOrDefault(day, Rate.NONE));
      points.merge(point.start(), point, Point::plus);
    }
    return new Trend(step, List.copyOf(points.values()));
  }
}
