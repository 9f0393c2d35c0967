package io.fabwatch.console.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static java.util.Comparator.comparing;

import io.fabwatch.console.report.AnalysisReport;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Impact;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;

/** The answer of {@code analyze}: each incident in full, with its children in a row each. */
public record AnswerView(List<Job> jobs, Inventories inventories, Duration gap, ZoneId zone) {
  /** More than this many would make a page that no browser opens and nobody reads. */
  private static final int IN_FULL = 50;

  /** {@code problems} are what the reader should know of how the answer was reached. */
  public DomContent draw(AnalysisReport answer, List<String> problems) {
    Viewer viewer = new Viewer(zone, false, null);
    List<Incident> all = answer.result().incidents();
    List<Incident> roots =
        all.stream()
            .filter(incident -> incident.parent() == null)
            .sorted(comparing(incident -> !incident.page()))
            .toList();
    List<Incident> rest = roots.stream().skip(IN_FULL).toList();
    return each(
        each(problems, problem -> Ui.note(Ui.Tone.WARN, Texts.printable(problem))),
        div(Ui.muted(answer.closingLine()), Ui.copyButton("Copy as text", answer.text()))
            .withClass("heading"),
        each(answer.failedRepairs(), sentence -> Ui.note(Ui.Tone.BAD, Texts.printable(sentence))),
        each(roots.stream().limit(IN_FULL).map(incident -> incident(incident, all, viewer))),
        Ui.when(
            !rest.isEmpty(),
            () ->
                Ui.card(
                    Words.count(rest.size(), "more incident"), IncidentTable.draw(rest, viewer))),
        each(answer.result().endings(), ending -> ending(ending, viewer)),
        WarningTable.draw(answer.result().warnings()),
        Ui.when(
            all.isEmpty()
                && answer.result().endings().isEmpty()
                && answer.result().warnings().isEmpty(),
            () ->
                Ui.card(
                    "No fabric error was recognised",
                    Ui.empty(
                        "That does not show that the fabric was healthy",
                        "If the job failed, run it again with ranks labelled by the launcher and `FI_LOG_LEVEL=warn`, and include its standard error."))));
  }

  private DomContent incident(Incident incident, List<Incident> all, Viewer viewer) {
    List<Incident> children =
        all.stream().filter(child -> incident.id().equals(child.parent())).toList();
    return new IncidentView(
            incident, Impact.of(incident, jobs, inventories.of(incident.cluster()), gap), viewer)
        .draw(
            each(),
            Ui.when(
                !children.isEmpty(),
                () ->
                    Ui.card(
                        "It explains " + Words.count(children.size(), "incident"),
                        IncidentTable.draw(children, viewer))));
  }

  private static DomContent ending(Ending ending, Viewer viewer) {
    return section(
            div(Ui.badge("no fabric error", Ui.Tone.PLAIN)),
            h1(Texts.printable(ending.summary())),
            Ui.when(ending.job() != null, () -> p(Ui.muted("Job " + ending.job()))),
            Ui.when(
                !ending.suspects().isEmpty(),
                () -> p("Suspects: " + String.join(", ", ending.suspects()))),
            p(Ui.prose(ending.advice())),
            new EvidenceTimeline(viewer).draw(ending.evidence()))
        .withClass("card verdict plain");
  }
}
