package io.fabwatch.console.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.tag;

import io.fabwatch.console.report.Figures;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.Ranking;
import io.fabwatch.history.Rate;
import io.fabwatch.history.RateRatio;
import io.fabwatch.history.Trend;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Estimates with their intervals, as SVG whose widths are in percent. */
final class Plots {
  private static final int HEIGHT = 180;
  private static final int ROW = 26;
  private static final int MOST_DATES = 9;
  private static final int LABEL_LIMIT = 48;

  /** The labels of a row take the width before this percentage. */
  private static final double AXIS_START = 36;

  /** The ratio axis runs from a 32nd to 32 times. */
  private static final int DOUBLINGS = 5;

  private Plots() {}

  /** The rate over time. An interval that would flatten the others is cut at the top. */
  static DomContent trend(Comparison comparison) {
    List<Trend.Point> points = comparison.trend().points();
    List<Rate> rates =
        points.stream()
            .flatMap(point -> Stream.of(point.before(), point.after()))
            .filter(rate -> rate.nodeSeconds() > 0)
            .toList();
    double most = rates.stream().mapToDouble(Rate::value).max().orElse(0);
    double reach = rates.stream().mapToDouble(Rate::high).max().orElse(1);
    double step = roundStep((most > 0 ? Math.min(reach, 2 * most) : reach) / 4);
    ContainerTag<?> svg = svg("Failure rate over time", HEIGHT);
    for (int i = 0; i <= 4; i++) {
      int y = HEIGHT - i * HEIGHT / 4;
      svg.with(line("0", y, "100%", y), label("-8", y + 4, "end", Figures.of(i * step)));
    }
    for (int i = 0; i < points.size(); i++) {
      Trend.Point point = points.get(i);
      String x = percent((i + 0.5) * 100 / points.size());
      svg.with(
          whisker(x, -7, point.before(), 4 * step, Ui.Tone.PLAIN),
          whisker(x, 7, point.after(), 4 * step, Ui.Tone.INFO));
      if (i % (1 + points.size() / MOST_DATES) == 0) {
        svg.with(label(x, HEIGHT + 20, "middle", point.start().toString()));
      }
    }
    return each(
        div(svg).withClass("chart"),
        div(
                key(comparison.beforeName(), Ui.Tone.PLAIN),
                Ui.when(
                    !comparison.request().isBaseline(),
                    () -> key(comparison.afterName(), Ui.Tone.INFO)))
            .withClass("legend"));
  }

  private static DomContent whisker(String x, int shift, Rate rate, double top, Ui.Tone tone) {
    if (rate.nodeSeconds() == 0) {
      return each();
    }
    double high = HEIGHT * Math.max(0, 1 - rate.high() / top);
    double low = HEIGHT * (1 - rate.low() / top);
    return mark(tone, Figures.of(rate.value()) + " (" + Figures.interval(rate) + ")")
        .attr("transform", "translate(" + shift + " 0)")
        .with(rect(x, high, "2", low - high), dot(x, HEIGHT * (1 - rate.value() / top)));
  }

  /** A row for each ratio that is defined, on a logarithmic axis. */
  static DomContent ratios(Map<String, RateRatio> contrasts) {
    List<Map.Entry<String, RateRatio>> rows =
        contrasts.entrySet().stream().filter(row -> !Double.isNaN(row.getValue().ratio())).toList();
    int height = ROW * rows.size();
    ContainerTag<?> svg = svg("The later rate as a multiple of the earlier", height);
    for (int power = -4; power <= 4; power += 2) {
      String x = percent(position(Math.pow(2, power)));
      String name = power == 0 ? "no change" : (power < 0 ? "÷ " : "× ") + (1 << Math.abs(power));
      svg.with(line(x, 0, x, height), label(x, height + 16, "middle", name));
    }
    svg.with(mark(Ui.Tone.PLAIN, "no change").with(rect(percent(position(1)), 0, "1", height)));
    for (int i = 0; i < rows.size(); i++) {
      RateRatio rateRatio = rows.get(i).getValue();
      int y = i * ROW + ROW / 2;
      double from = position(rateRatio.low());
      svg.with(
          rowLabel(y, rows.get(i).getKey()),
          mark(HistoryHtml.tone(Words.of(rateRatio.conclusion())), Figures.interval(rateRatio))
              .with(
                  rect(percent(from), y - 1, percent(position(rateRatio.high()) - from), 2),
                  dot(percent(position(rateRatio.ratio())), y)));
    }
    return div(svg).withClass("chart");
  }

  private static double position(double ratio) {
    double doublings = Math.max(-DOUBLINGS, Math.min(DOUBLINGS, Math.log(ratio) / Math.log(2)));
    return AXIS_START + (100 - AXIS_START) * (doublings + DOUBLINGS) / (2 * DOUBLINGS);
  }

  /** Each node's strikes as a bar, with a dot at what its share of the work would explain. */
  static DomContent strikes(List<Ranking.Row> rows) {
    double top =
        rows.stream().mapToDouble(row -> Math.max(row.suspected(), row.expected())).max().orElse(1);
    ContainerTag<?> svg = svg("Strikes of each node", ROW * rows.size());
    for (int i = 0; i < rows.size(); i++) {
      Ranking.Row row = rows.get(i);
      int y = i * ROW + ROW / 2;
      double width = 84 * row.suspected() / top;
      svg.with(
          rowLabel(y, row.node()),
          mark(row.flagged() ? Ui.Tone.BAD : Ui.Tone.PLAIN, Words.count(row.suspected(), "strike"))
              .with(rect("10%", y - 7, percent(width), 14)),
          label(percent(11 + width), y + 4, "start", Integer.toString(row.suspected())),
          mark(Ui.Tone.INFO, Figures.of(row.expected()) + " expected")
              .with(dot(percent(10 + 84 * row.expected() / top), y)));
    }
    return each(
        div(svg).withClass("chart"),
        div(
                key("flagged", Ui.Tone.BAD),
                key("within chance", Ui.Tone.PLAIN),
                key("expected", Ui.Tone.INFO))
            .withClass("legend"));
  }

  /** The least of 1, 2 or 5 times a power of ten that is no less. */
  static double roundStep(double least) {
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    return power * IntStream.of(1, 2, 5).filter(m -> m * power >= least).findFirst().orElse(10);
  }

  static ContainerTag<?> svg(String description, int height) {
    return tag("svg").attr("height", height).attr("role", "img").attr("aria-label", description);
  }

  private static ContainerTag<?> mark(Ui.Tone tone, String tip) {
    return tag("g").withClass(Words.of(tone)).with(tag("title").withText(tip));
  }

  static ContainerTag<?> rect(String x, double y, String width, double height) {
    return tag("rect")
        .attr("x", x)
        .attr("y", Math.round(y))
        .attr("width", width)
        .attr("height", Math.round(height));
  }

  private static DomContent dot(String x, double y) {
    return rect(x, y, "10", 10).attr("rx", 5).attr("transform", "translate(-4 -5)");
  }

  static DomContent line(String x1, int y1, String x2, int y2) {
    return tag("line").attr("x1", x1).attr("y1", y1).attr("x2", x2).attr("y2", y2);
  }

  private static DomContent rowLabel(int y, String text) {
    return label("-44", y + 4, "start", Texts.cut(Texts.printable(text), LABEL_LIMIT));
  }

  static DomContent label(String x, int y, String anchor, String text) {
    return tag("text").attr("x", x).attr("y", y).attr("text-anchor", anchor).withText(text);
  }

  private static DomContent key(String text, Ui.Tone tone) {
    return span(Texts.printable(text)).withClasses("key", Words.of(tone));
  }

  static String percent(double value) {
    return String.format(Locale.ROOT, "%.2f%%", value);
  }
}
