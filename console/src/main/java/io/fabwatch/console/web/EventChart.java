package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.tag;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.fabwatch.console.html.TopList;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.SearchFilter;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Events over time, stacked by class. A bar leads to the events that it counts. */
record EventChart(EventActivity activity, Viewer viewer, Url events) {
  private static final int BARS = 100;
  private static final int LABELS = 8;
  private static final int HEIGHT = 170;
  private static final List<Duration> STEPS =
      Stream.of(
              "1s", "5s", "15s", "30s", "1m", "5m", "15m", "30m", "1h", "2h", "6h", "12h", "1d",
              "7d")
          .map(text -> Times.duration(text).orElseThrow())
          .toList();

  /** The width of a bar for a filter's period. */
  static Duration stepFor(SearchFilter filter) {
    return roundStep(
        Duration.between(requireNonNull(filter.from()), requireNonNull(filter.to())), BARS);
  }

  private static Duration roundStep(Duration period, int most) {
    Duration least = period.dividedBy(most);
    return STEPS.stream()
        .filter(step -> step.compareTo(least) >= 0)
        .findFirst()
        .orElse(Duration.ofDays(least.toDays() + 1));
  }

  DomContent draw() {
    if (activity.total() == 0) {
      return Ui.card(
          "Events over time",
          Ui.empty(
              "No events in this period",
              "Try a longer one. Only lines that a rule recognises are stored; `fabwatch ship FILE` sends a log."));
    }
    Map<Instant, List<EventActivity.Bucket>> bars =
        activity.buckets().stream()
            .collect(groupingBy(EventActivity.Bucket::time, TreeMap::new, Collectors.toList()));
    long top = roundUp(bars.values().stream().mapToLong(EventChart::sum).max().orElseThrow());
    ContainerTag<?> svg =
        tag("svg")
            .attr("height", HEIGHT)
            .attr("role", "img")
            .attr("aria-label", Words.count(activity.total(), "event") + " over time");
    for (int line = 0; line <= 2; line++) {
      int y = HEIGHT - line * HEIGHT / 2;
      svg.with(
          tag("line").attr("x2", "100%").attr("y1", y).attr("y2", y),
          tag("text")
              .attr("x", -8)
              .attr("y", y + 4)
              .attr("text-anchor", "end")
              .withText(brief(top * line / 2)));
    }
    bars.forEach((time, parts) -> svg.with(bar(time, parts, top)));
    return Ui.cardWith(
        "Events over time",
        legend(),
        div(svg.with(tag("g").withClass("ticks").with(labels()))).withClass("chart"));
  }

  private DomContent bar(Instant time, List<EventActivity.Bucket> parts, long top) {
    Instant next = time.plusSeconds(activity.stepSeconds());
    String x = TopList.percent(across(time));
    String width = TopList.percent(0.8 * (across(next) - across(time)));
    ContainerTag<?> bar =
        a().withHref(events.during(time, next.minusMillis(1)).toString()).withTabindex(-1);
    bar.with(
        tag("title")
            .withText(
                viewer.clock(time)
                    + parts.stream()
                        .map(
                            part ->
                                "\n" + Words.of(part.eventClass()) + ": " + Ui.number(part.count()))
                        .collect(joining())),
        tag("rect").withClass("reach").attr("x", x).attr("width", width).attr("height", HEIGHT));
    long y = HEIGHT;
    for (EventActivity.Bucket part : parts) {
      // One link error beside a storm must still show.
      long height = Math.max(2, Math.round((double) HEIGHT * part.count() / top));
      y -= height;
      bar.with(
          tag("rect")
              .withClass(Words.of(part.eventClass()))
              .attr("x", x)
              .attr("width", width)
              .attr("y", y)
              .attr("height", height));
    }
    return bar;
  }

  /** At round times of the viewer's day. */
  private List<DomContent> labels() {
    Duration step = roundStep(Duration.between(activity.from(), activity.to()), LABELS);
    String pattern =
        step.toDays() > 30
            ? "MMM uuuu"
            : step.toDays() > 0 ? "MMM d" : step.toMinutes() > 0 ? "HH:mm" : "HH:mm:ss";
    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
    return Stream.iterate(
            activity.from().atZone(viewer.zone()).toLocalDate().atStartOfDay(),
            time -> time.plus(step))
        .map(time -> time.atZone(viewer.zone()))
        .dropWhile(time -> across(time.toInstant()) < 0.02)
        .takeWhile(time -> across(time.toInstant()) < 0.98)
        .<DomContent>map(
            time ->
                tag("text")
                    .attr("x", TopList.percent(across(time.toInstant())))
                    .attr("y", HEIGHT + 18)
                    .attr("text-anchor", "middle")
                    .withText(format.format(time)))
        .toList();
  }

  /** From 0 at the start of the first bar to 1 at the end of the last. */
  private double across(Instant time) {
    long step = activity.stepSeconds();
    long first = Math.floorDiv(activity.from().getEpochSecond(), step) * step;
    long end = (Math.floorDiv(activity.to().getEpochSecond(), step) + 1) * step;
    return (double) (time.getEpochSecond() - first) / (end - first);
  }

  private DomContent legend() {
    Map<EventClass, List<EventActivity.Bucket>> classes =
        activity.buckets().stream()
            .collect(
                groupingBy(EventActivity.Bucket::eventClass, TreeMap::new, Collectors.toList()));
    return div(each(
            classes.entrySet(),
            kind ->
                a(text(Words.of(kind.getKey()) + " "), Ui.muted(Ui.number(sum(kind.getValue()))))
                    .withHref(
                        events
                            .with("class", Words.of(kind.getKey()))
                            .with("cursor", null)
                            .toString())
                    .withClasses("key", Words.of(kind.getKey()))))
        .withClass("legend");
  }

  private static long sum(List<EventActivity.Bucket> buckets) {
    return buckets.stream().mapToLong(EventActivity.Bucket::count).sum();
  }

  /** To a number whose half is round too. */
  private static long roundUp(long count) {
    long unit = (long) Math.pow(10, Math.floor(Math.log10((double) count)));
    return LongStream.of(1, 2, 4, 6, 8, 10)
        .map(times -> times * unit)
        .filter(top -> top >= count && top > 1)
        .findFirst()
        .orElseThrow();
  }

  private static String brief(long number) {
    return NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT)
        .format(number);
  }
}
