package io.fabwatch.console.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.tag;
import static j2html.TagCreator.text;

import io.fabwatch.console.report.Figures;
import io.fabwatch.console.report.LossText;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.Loss;
import io.fabwatch.history.LossPeriod;
import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.List;

/** The plots of a report on lost node-hours. */
record LossPlots(LossText words) {
  private static final int HEIGHT = 200;
  private static final int MOST_DATES = 4;

  /** The theme's hues. Causes beyond them share the last, which is grey. */
  private static final List<String> HUES =
      List.of("transport", "link", "setup", "resource", "version", "process");

  /** A bar for each step, stacked by cause. */
  DomContent trend() {
    List<LossPeriod.Point> points = words.report().current().trend();
    double most =
        points.stream().mapToDouble(point -> point.total().nodeHoursLost()).max().orElse(0);
    double step = Plots.roundStep(Math.max(most, 0.04) / 4);
    ContainerTag<?> svg = Plots.svg("Node-hours lost over time, by cause", HEIGHT);
    for (int i = 0; i <= 4; i++) {
      int y = HEIGHT - i * HEIGHT / 4;
      svg.with(Plots.line("0", y, "100%", y), Plots.label("-8", y + 4, "end", brief(i * step)));
    }
    double width = 100.0 / points.size();
    for (int i = 0; i < points.size(); i++) {
      svg.with(bar(points.get(i), (i + 0.15) * width, 0.7 * width, HEIGHT / (4 * step)));
      if (i % (1 + (points.size() - 1) / MOST_DATES) == 0) {
        svg.with(
            Plots.label(
                Plots.percent((i + 0.5) * width),
                HEIGHT + 20,
                "middle",
                points.get(i).start().toString()));
      }
    }
    return each(
        div(svg).withClass("chart"),
        div(each(
                words.report().current().causes(),
                cause -> span(Words.of(cause.kind())).withClasses("key", hue(cause.kind()))))
            .withClass("legend"));
  }

  private DomContent bar(LossPeriod.Point point, double x, double width, double pixelsPerHour) {
    ContainerTag<?> bar = tag("g");
    double top = HEIGHT;
    for (Verdict.Kind kind : words.kinds()) {
      double hours = point.causes().getOrDefault(kind, Loss.NONE).nodeHoursLost();
      if (hours > 0) {
        long bottom = Math.round(top);
        top -= hours * pixelsPerHour;
        bar.with(
            tag("g")
                .withClass(hue(kind))
                .with(
                    tag("title")
                        .withText(
                            point.start()
                                + ", "
                                + Words.of(kind)
                                + ": "
                                + Figures.hours(hours)
                                + " node-hours"),
                    Plots.rect(
                        Plots.percent(x),
                        top,
                        Plots.percent(width),
                        (double) (bottom - Math.round(top)))));
      }
    }
    return bar;
  }

  /** As shares, since the two periods may have run different amounts of work. */
  DomContent causes() {
    LossPeriod now = words.report().current();
    LossPeriod before = words.previous();
    double most =
        words.kinds().stream()
            .mapToDouble(
                kind -> Math.max(share(now, kind), before == null ? 0 : share(before, kind)))
            .max()
            .orElse(0);
    return each(
        TagCreator.ol(
                each(
                    words.kinds(),
                    kind ->
                        TagCreator.li(
                            span(Words.of(kind)),
                            span(
                                    text(Figures.percent(share(now, kind))),
                                    Ui.ifKnown(
                                        before,
                                        period ->
                                            Ui.muted(
                                                " from " + Figures.percent(share(period, kind)))))
                                .withClass("number"),
                            strip(hue(kind), share(now, kind), most),
                            Ui.ifKnown(
                                before, period -> strip("launcher", share(period, kind), most)))))
            .withClass("ranking"),
        Ui.when(
            before != null,
            () ->
                div(span("the period before").withClasses("key", "launcher")).withClass("legend")));
  }

  private static DomContent strip(String hue, double share, double most) {
    return tag("svg")
        .withClass(hue)
        .attr("aria-hidden", "true")
        .with(
            tag("rect")
                .attr("height", "100%")
                .attr("width", TopList.percent(share > 0 ? share / most : 0)));
  }

  private static double share(LossPeriod period, Verdict.Kind kind) {
    return LossText.cause(period, kind).loss().nodeHoursLost() / period.total().nodeHours();
  }

  private String hue(Verdict.Kind kind) {
    return HUES.get(Math.min(words.kinds().indexOf(kind), HUES.size() - 1));
  }

  /** The axis has room for five characters. */
  private static String brief(double hours) {
    return hours >= 1e6
        ? Figures.of(hours / 1e6) + "M"
        : hours >= 1e4 ? Figures.of(hours / 1e3) + "k" : Figures.of(hours);
  }
}
