package io.fabwatch.console.html;

import static j2html.TagCreator.a;
import static j2html.TagCreator.code;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;

import io.fabwatch.console.report.ComparisonText;
import io.fabwatch.console.report.CoverageText;
import io.fabwatch.console.report.Figures;
import io.fabwatch.console.report.RankingText;
import io.fabwatch.console.report.TextTable;
import io.fabwatch.console.report.VersionNote;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.Ranking;
import io.fabwatch.history.Rate;
import io.fabwatch.history.RateRatio;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The history reports, as the content of a console page or of a saved file. */
public final class HistoryHtml {
  private static final int PLOTTED = 10;

  private HistoryHtml() {}

  public static DomContent of(Comparison comparison) {
    ComparisonText words = new ComparisonText(comparison);
    RateRatio overall = comparison.overall();
    boolean baseline = comparison.request().isBaseline();
    Ui.Tone tone = baseline ? Ui.Tone.INFO : tone(Words.of(overall.conclusion()));
    return each(
        headline(words.title(), words.finding(), words.coverageText(), tone),
        warnings(comparison.warnings()),
        Ui.when(!baseline, () -> stats(comparison, tone)),
        card(words.groups()),
        card(words.clusters()),
        Ui.when(
            !comparison.trend().points().isEmpty(),
            () ->
                Ui.card(
                    "Failed jobs per 1,000 node-hours, by " + Words.of(comparison.trend().step()),
                    Plots.trend(comparison),
                    details(summary("Figures"), table(words.trend())))),
        Ui.when(
            !Double.isNaN(overall.ratio()),
            () -> Ui.card("The later rate against the earlier", Plots.ratios(ratios(comparison)))),
        card(words.signatures()),
        card(words.sizes()),
        card(words.inService()),
        notes(VersionNote.on(comparison)),
        card(words.leftOut()),
        p(Ui.muted(ComparisonText.METHOD)));
  }

  public static DomContent of(Ranking ranking) {
    return of(ranking, row -> text(Texts.printable(row.node())));
  }

  /** {@code name} draws each node's name. */
  public static DomContent of(Ranking ranking, Function<Ranking.Row, DomContent> name) {
    RankingText words = new RankingText(ranking);
    Ui.Tone tone =
        words.flagged() > 0
            ? Ui.Tone.BAD
            : ranking.nodes().isEmpty() ? Ui.Tone.PLAIN : Ui.Tone.GOOD;
    List<Ranking.Row> struck =
        words.worst().stream().filter(row -> row.suspected() > 0).limit(PLOTTED).toList();
    return each(
        headline(RankingText.TITLE, words.finding(), words.coverageText(), tone),
        warnings(ranking.coverage().warnings()),
        each(ranking.exclude().entrySet().stream().map(e -> exclude(e.getKey(), e.getValue()))),
        Ui.when(!struck.isEmpty(), () -> Ui.card("Strikes", Plots.strikes(struck))),
        Ui.when(!words.worst().isEmpty(), () -> nodes(words, name)),
        card(words.repairs()),
        card(words.leftOut()),
        p(Ui.muted(RankingText.METHOD)));
  }

  static Ui.Tone tone(String outcome) {
    return switch (outcome) {
      case "lower", "better", "gone" -> Ui.Tone.GOOD;
      case "higher", "worse", "new", "flagged" -> Ui.Tone.BAD;
      default -> Ui.Tone.PLAIN;
    };
  }

  private static DomContent headline(
      String title, String finding, CoverageText coverageText, Ui.Tone tone) {
    return section(
            h1(Texts.printable(title)),
            p(strong(finding)),
            p(Ui.muted(Texts.printable(coverageText.scope()))))
        .withClasses("card", "verdict", Words.of(tone));
  }

  static DomContent warnings(List<String> warnings) {
    return each(warnings, warning -> Ui.note(Ui.Tone.WARN, Texts.printable(warning)));
  }

  private static DomContent stats(Comparison comparison, Ui.Tone tone) {
    RateRatio overall = comparison.overall();
    return Ui.stats(
        stat("Failures before", overall.before()),
        stat("Failures after", overall.after()),
        Ui.stat(
            "Ratio",
            text(Figures.of(overall.ratio())),
            "95% interval: " + Figures.interval(overall),
            tone));
  }

  private static DomContent stat(String label, Rate rate) {
    return Ui.stat(
        label + ", per 1,000 node-hours",
        Figures.of(rate.value()),
        "95% interval: " + Figures.interval(rate));
  }

  private static Map<String, RateRatio> ratios(Comparison comparison) {
    Map<String, RateRatio> rows = new LinkedHashMap<>();
    rows.put("All jobs", comparison.overall());
    comparison.signatures().stream()
        .limit(PLOTTED)
        .forEach(row -> rows.put(ComparisonText.name(row), row.rateRatio()));
    comparison.sizes().forEach(row -> rows.put("Job size " + row.nodes(), row.rateRatio()));
    return rows;
  }

  private static DomContent nodes(RankingText words, Function<Ranking.Row, DomContent> name) {
    TextTable table = words.nodes();
    List<Ranking.Row> nodes = words.worst();
    List<List<DomContent>> rows = new ArrayList<>();
    for (int row = 0; row < nodes.size(); row++) {
      List<DomContent> cells = new ArrayList<>(List.of(name.apply(nodes.get(row))));
      for (int i = 1; i < table.headings().size(); i++) {
        cells.add(cell(table.headings().get(i), table.rows().get(row).get(i)));
      }
      rows.add(cells);
    }
    return Ui.card(table.title(), Ui.table(table.headings(), rows));
  }

  private static DomContent exclude(String cluster, String hostlist) {
    String option = "--exclude=" + hostlist;
    return Ui.card(
        "Nodes to keep jobs off, on cluster " + Texts.printable(cluster),
        div(code(Texts.printable(option)), Ui.copyButton("Copy", option)).withClass("row"));
  }

  private static DomContent notes(List<VersionNote> notes) {
    return Ui.when(
        !notes.isEmpty(),
        () ->
            Ui.card(
                "What others have reported",
                each(
                    notes,
                    note ->
                        p(
                            strong(note.subject()),
                            text(": " + note.note() + " "),
                            a("Source").withHref(note.source()).withRel("noreferrer")))));
  }

  public static DomContent card(TextTable textTable) {
    return Ui.when(!textTable.rows().isEmpty(), () -> Ui.card(textTable.title(), table(textTable)));
  }

  private static DomContent table(TextTable textTable) {
    return Ui.table(
        textTable.headings(),
        textTable.rows().stream()
            .map(
                row ->
                    IntStream.range(0, row.size())
                        .mapToObj(i -> cell(textTable.headings().get(i), row.get(i)))
                        .toList())
            .toList());
  }

  private static DomContent cell(String heading, String words) {
    boolean outcome = Set.of("Change", "Lemon").contains(heading) && !words.isEmpty();
    return outcome ? Ui.badge(words, tone(words)) : Ui.value(words);
  }
}
