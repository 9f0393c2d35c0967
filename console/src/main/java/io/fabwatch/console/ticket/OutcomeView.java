package io.fabwatch.console.ticket;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;

import io.fabwatch.console.html.EvidenceTimeline;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.TagCreator;
import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of one run, as a card. */
public record OutcomeView(Viewer viewer) {
  private static final int MOST_FAULTS = 100;

  /** {@code inFull} opens the evidence. */
  public DomContent draw(Outcome outcome, boolean inFull) {
    Incident deciding = outcome.deciding();
    return section(
            div(
                    badge(outcome),
                    viewer.job(outcome.job()),
                    Ui.ifKnown(
                        outcome.run(),
                        run -> each(Ui.muted("started"), viewer.moment(run.start()))),
                    Ui.ifKnown(
                        deciding,
                        incident ->
                            viewer.link("The incident", Url.of("incidents", incident.id()))))
                .withClass("row"),
            p(strong(Texts.printable(outcome.summary()))),
            Ui.when(!outcome.advice().isEmpty(), () -> p(Ui.prose(outcome.advice()))),
            Ui.when(
                !outcome.evidence().isEmpty(),
                () ->
                    details(
                            summary("Evidence"),
                            TagCreator.br(),
                            new EvidenceTimeline(viewer).draw(evidence(outcome)))
                        .withCondOpen(inFull)),
            h2("Faults on its nodes and links"),
            outcome.faults().isEmpty()
                ? Ui.muted(TicketText.noFaults(outcome))
                : faults(outcome.faults()))
        .withClasses("card", "verdict", Words.of(tone(outcome)));
  }

  /** With its parent's cause, which whoever reads the console may see. */
  private static List<Verdict.Evidence> evidence(Outcome outcome) {
    Stream<Verdict.Evidence> causes =
        Stream.ofNullable(outcome.cause())
            .flatMap(parent -> parent.verdict().evidence().stream())
            .filter(line -> line.role() == Verdict.Role.CAUSE);
    return Stream.concat(causes, outcome.evidence().stream()).distinct().toList();
  }

  private static Verdict.@Nullable Kind kind(Outcome outcome) {
    Incident deciding = outcome.deciding();
    return outcome.correction() != null
        ? outcome.correction().kind()
        : deciding == null ? null : deciding.verdict().kind();
  }

  private static DomContent badge(Outcome outcome) {
    Verdict.Kind kind = kind(outcome);
    return Ui.badge(kind == null ? "no incident hurt it" : Words.of(kind), tone(outcome));
  }

  private static Ui.Tone tone(Outcome outcome) {
    Verdict.Kind kind = kind(outcome);
    return kind == null || !kind.blamesFabric()
        ? Ui.Tone.PLAIN
        : kind.blamesEquipment() ? Ui.Tone.BAD : Ui.Tone.WARN;
  }

  private DomContent faults(List<RunFault> faults) {
    return each(
        Ui.table(
            List.of("First seen", "Where", "What", "#Times"),
            faults.stream()
                .limit(MOST_FAULTS)
                .map(
                    fault ->
                        List.of(
                            viewer.moment(fault.time()),
                            span(Texts.printable(fault.part())).withClass("name"),
                            fault.incident() == null
                                ? viewer.signature(fault.what())
                                : viewer.link(fault.what(), Url.of("incidents", fault.incident())),
                            text(Ui.number(fault.count()))))
                .toList()),
        Ui.when(
            faults.size() > MOST_FAULTS,
            () -> Ui.muted("and " + Ui.number(faults.size() - MOST_FAULTS) + " more")));
  }
}
