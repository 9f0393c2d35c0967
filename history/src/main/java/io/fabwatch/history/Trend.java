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

    static Step covering(SortedSet<Long> epochDays) {
      long span = epochDays.isEmpty() ? 0 : epochDays.last() - epochDays.first();
      return span < 21 ? DAY : span < 7 * 26 ? WEEK : MONTH;
    }

    LocalDate after(LocalDate start) {
      return switch (this) {
        case DAY -> start.plusDays(1);
        case WEEK -> start.plusWeeks(1);
        case MONTH -> start.plusMonths(1);
      };
    }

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
    Step step = Step.covering(days);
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
