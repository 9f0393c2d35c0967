package io.fabwatch.console.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.text.Words;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.ComparisonRequest;
import io.fabwatch.history.Rate;
import io.fabwatch.history.RateRatio;
import io.fabwatch.history.Trend;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A comparison or a baseline, in words and tables. */
public record ComparisonText(Comparison comparison) {
  public static final String METHOD =
      "A rate is jobs that the fabric failed, per 1,000 node-hours of all jobs. A user's own crash"
          + " is no such failure. Intervals are exact, at 95%; those of the ratios by signature and"
          + " by size are widened for the number of rows.";

  public String text() {
    String notes =
        VersionNote.on(comparison).stream()
            .map(note -> "\nNote on " + note.subject() + ": " + note.note() + " " + note.source())
            .collect(joining());
    return String.join("\n", title(), coverageText().scope(), "", finding(), "")
        + CoverageText.warnings(comparison.warnings())
        + Stream.of(groups(), clusters(), signatures(), sizes(), trend(), inService(), leftOut())
            .map(TextTable::text)
            .collect(joining())
        + (notes.isEmpty() ? "" : notes + "\n")
        + "\n"
        + METHOD;
  }

  public CoverageText coverageText() {
    return new CoverageText(comparison.request().selection(), comparison.coverage());
  }

  public String title() {
    ComparisonRequest request = comparison.request();
    if (request.at() != null) {
      return "Fabric failures before and after " + request.at();
    }
    return "Fabric failures on "
        + request.by()
        + " "
        + request.before()
        + (request.isBaseline() ? ": the baseline" : " and " + request.after());
  }

  /** The answer, in a sentence or two. */
  public String finding() {
    RateRatio overall = comparison.overall();
    Rate before = overall.before();
    if (isBaseline()) {
      return String.format(
          Locale.ROOT,
          "The fabric failed %,d of %s: %s per 1,000 node-hours (%s).",
          before.failed(),
          Words.count(before.jobs(), "job"),
          Figures.of(before.value()),
          Figures.interval(before));
    }
    String ratio =
        (before.failed() == 0
                ? "no job failed before, and " + overall.after().failed() + " did after (ratio "
                : "the later rate is "
                    + Figures.of(overall.ratio())
                    + " times the earlier (95% interval: ")
            + Figures.interval(overall)
            + ")";
    int clusters = comparison.clusters().size();
    String colon = clusters > 1 ? ", with " + clusters + " clusters pooled: " : ": ";
    return switch (overall.conclusion()) {
      case LOWER -> "Lower" + colon + ratio + ".";
      case HIGHER -> "Higher" + colon + ratio + ".";
      case NO_CLEAR_CHANGE -> "No clear change" + colon + ratio + ", which chance can explain.";
      case TOO_LITTLE_DATA -> "Too little data" + colon + shortfall(overall);
    };
  }

  private static String shortfall(RateRatio overall) {
    if (overall.before().nodeSeconds() == 0) {
      return "there are no earlier node-hours to compare with.";
    }
    int failed = overall.before().failed() + overall.after().failed();
    if (failed == 0) {
      return "no job failed on either side, so no number of node-hours can show a drop.";
    }
    String more = Figures.whole(Math.ceil(overall.nodeHoursToSettle().orElseThrow()));
    return (overall.after().nodeSeconds() == 0
            ? "there are no later node-hours yet. If no job fails, about "
            : Words.count(failed, "failed job") + " in all. If the later rate holds, about ")
        + more
        + " more node-hours would settle it.";
  }

  public TextTable groups() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(comparison.beforeName(), comparison.overall().before()));
    if (!isBaseline()) {
      rows.add(row(comparison.afterName(), comparison.overall().after()));
    }
    if (comparison.mixed().jobs() > 0) {
      rows.add(row("mixed (not compared)", comparison.mixed()));
    }
    return new TextTable(
        "Rates", headings(requireNonNullElse(comparison.request().by(), "Jobs")), rows);
  }

  public TextTable signatures() {
    return breakdown(
        "By signature",
        "Signature",
        comparison.signatures().stream()
            .map(each -> row(name(each), each.rateRatio(), each.change())));
  }

  public static String name(Comparison.BySignature row) {
    return row.code() == null ? row.signature() : row.signature() + " " + row.code();
  }

  /** Empty for one cluster. */
  public TextTable clusters() {
    return breakdown(
        "By cluster",
        "Cluster",
        comparison.clusters().stream()
            .filter(each -> comparison.clusters().size() > 1)
            .map(each -> row(each.cluster(), each.rateRatio(), each.rateRatio().conclusion())));
  }

  public TextTable sizes() {
    return breakdown(
        "By job size",
        "Nodes",
        comparison.sizes().stream()
            .map(each -> row(each.nodes(), each.rateRatio(), each.rateRatio().conclusion())));
  }

  public TextTable trend() {
    List<List<String>> rows = new ArrayList<>();
    for (Trend.Point point : comparison.trend().points()) {
      if (point.before().jobs() > 0) {
        rows.add(row(point.start() + (isBaseline() ? "" : " before"), point.before()));
      }
      if (point.after().jobs() > 0) {
        rows.add(row(point.start() + " after", point.after()));
      }
    }
    return new TextTable("By " + Words.of(comparison.trend().step()), headings("From"), rows);
  }

  public TextTable inService() {
    return new TextTable(
        "In service now",
        List.of("Cluster", "Attribute", "Value", "#Count", "Nodes"),
        comparison.inService().stream()
            .map(
                each ->
                    List.of(
                        each.cluster(),
                        each.attribute(),
                        each.value(),
                        Figures.whole(each.nodeCount()),
                        each.nodes()))
            .toList());
  }

  public TextTable leftOut() {
    String by = comparison.request().by();
    Map<String, Rate> apart = new LinkedHashMap<>();
    apart.put(by == null ? "Ran across the date" : "Nodes differed in " + by, comparison.mixed());
    apart.put("Nodes had another " + by, comparison.other());
    apart.put("A node's " + by + " was not in the inventory", comparison.unknown());
    return coverageText().leftOut(apart);
  }

  private TextTable breakdown(String title, String subject, Stream<List<String>> rows) {
    return new TextTable(
        title,
        isBaseline()
            ? headings(subject)
            : List.of(
                subject,
                "#Failed before",
                "#Rate",
                "#Failed after",
                "#Rate",
                "#Ratio",
                "#Interval",
                "Change"),
        rows.toList());
  }

  private static List<String> headings(String subject) {
    return List.of(subject, "#Jobs", "#Node-hours", "#Failed", "#Rate", "#Interval");
  }

  private static List<String> row(String name, Rate rate) {
    return List.of(
        name,
        Figures.whole((double) rate.jobs()),
        Figures.hours(rate.nodeHours()),
        Figures.whole(rate.failed()),
        Figures.of(rate.value()),
        Figures.interval(rate));
  }

  private List<String> row(String name, RateRatio rateRatio, Enum<?> change) {
    return isBaseline()
        ? row(name, rateRatio.before())
        : List.of(
            name,
            share(rateRatio.before()),
            Figures.of(rateRatio.before().value()),
            share(rateRatio.after()),
            Figures.of(rateRatio.after().value()),
            Figures.of(rateRatio.ratio()),
            Figures.interval(rateRatio),
            Words.of(change));
  }

  private static String share(Rate rate) {
    return String.format(Locale.ROOT, "%,d of %,d", rate.failed(), rate.jobs());
  }

  private boolean isBaseline() {
    return comparison.request().isBaseline();
  }
}
