package io.fabwatch.console.html;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.strong;

import io.fabwatch.console.report.Figures;
import io.fabwatch.console.report.LossText;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.LossPeriod;
import io.fabwatch.history.LossReport;
import j2html.tags.DomContent;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What failures cost, as the content of a console page or of a saved file. */
public final class LossHtml {
  private LossHtml() {}

  public static DomContent of(LossReport report) {
    LossText words = new LossText(report);
    LossPeriod now = report.current();
    LossPlots plots = new LossPlots(words);
    return each(
        section(
                h1(LossText.TITLE),
                p(strong(words.finding())),
                p(Ui.muted(Texts.printable(words.scope()))))
            .withClasses("card", "verdict", "info"),
        HistoryHtml.warnings(words.warnings()),
        Ui.when(now.total().jobs() > 0, () -> stats(words)),
        Ui.when(
            !now.causes().isEmpty(),
            () ->
                Ui.columns(
                    Ui.card("Node-hours lost, by " + Words.of(now.step()), plots.trend()),
                    Ui.card("Share of all node-hours lost, by cause", plots.causes()))),
        each(
            Stream.of(
                    words.causes(),
                    words.parts(),
                    words.clusters(),
                    words.accounts(),
                    words.figures(),
                    words.leftOut())
                .map(HistoryHtml::card)),
        p(Ui.muted(LossText.METHOD)));
  }

  private static DomContent stats(LossText words) {
    LossPeriod now = words.report().current();
    return Ui.stats(
        stat(
            words,
            "Node-hours lost",
            period -> Figures.percent(period.total().share()),
            "In " + Words.count(now.total().hurtJobs(), "job")),
        stat(
            words,
            "Mean time between failures",
            period -> LossText.between(period, period.failures()),
            Words.count(now.failures(), "failure")),
        stat(
            words,
            "Median time to acknowledge",
            period -> LossText.median(period.toAcknowledge()),
            LossText.done(now.toAcknowledge()) + " acknowledged"),
        stat(
            words,
            "Median time to repair",
            period -> LossText.median(period.toRepair()),
            LossText.done(now.toRepair()) + " repaired"));
  }

  private static DomContent stat(
      LossText words, String label, Function<LossPeriod, String> figure, String hint) {
    String before =
        Optional.ofNullable(words.previous())
            .map(figure)
            .filter(text -> !text.equals("-"))
            .map(text -> "; " + text + " before")
            .orElse("");
    return Ui.stat(label, figure.apply(words.report().current()), hint + before);
  }
}
