package io.fabwatch.console.html;

import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.List;

/** What jobs and nodes printed and ran on past. */
public final class WarningTable {
  private static final int MOST = 50;
  private static final int TEXT_LIMIT = 300;

  private WarningTable() {}

  /** Nothing, if there is no warning. */
  public static DomContent draw(List<Warning> warnings) {
    return Ui.when(
        !warnings.isEmpty(),
        () ->
            Ui.cardWith(
                "Findings",
                Ui.muted(
                    (warnings.size() > MOST
                            ? MOST + " of " + Ui.number(warnings.size()) + ". "
                            : "")
                        + "These are no incidents, and never page."),
                Ui.table(
                    List.of("Effect", "Finding", "Job", "Nodes", "#Lines"),
                    warnings.stream().limit(MOST).map(WarningTable::row).toList())));
  }

  private static List<DomContent> row(Warning warning) {
    return List.of(
        Ui.badge(Words.of(warning.effect()), warning.slow() ? Ui.Tone.WARN : Ui.Tone.PLAIN),
        each(
            strong(Ui.prose(warning.summary())),
            Ui.logText(Texts.cut(warning.message(), TEXT_LIMIT)),
            p(Ui.prose(warning.advice()))),
        text(Texts.printable(requireNonNullElse(warning.job(), ""))),
        Ui.hostlist(warning.nodes()),
        text(Ui.number(warning.count())));
  }
}
