package io.fabwatch.console.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.List;
import java.util.function.Predicate;

/** Incidents in a row each. */
public final class IncidentTable {
  private IncidentTable() {}

  public static DomContent draw(List<Incident> incidents, Viewer viewer) {
    return draw(incidents, viewer, incident -> false);
  }

  public static DomContent draw(
      List<Incident> incidents, Viewer viewer, Predicate<Incident> muted) {
    return Ui.table(
        List.of("Started", "Verdict", "What happened", "User", "#Nodes"),
        incidents.stream()
            .map(
                incident ->
                    List.of(
                        viewer.moment(incident.start()),
                        div(
                                badges(incident, viewer),
                                Ui.when(
                                    muted.test(incident), () -> Ui.badge("muted", Ui.Tone.GOOD)))
                            .withClass("row"),
                        viewer.incident(incident.id(), incident.verdict().summary()),
                        text(Texts.printable(requireNonNullElse(incident.user(), ""))),
                        text(Ui.number(incident.nodeCount()))))
            .toList());
  }

  static DomContent badges(Incident incident, Viewer viewer) {
    Trail trail = viewer.trails().of(incident);
    boolean resolved = trail.resolutionOf(incident).isPresent();
    return each(
        Ui.badge(Words.of(incident.verdict().kind()), tone(incident)),
        Ui.ifKnown(
            trail.correction().orElse(null),
            correction -> Ui.badge("corrected: " + Words.of(correction.kind()), Ui.Tone.WARN)),
        Ui.when(incident.page(), () -> Ui.badge("page", Ui.Tone.BAD)),
        Ui.when(incident.parent() != null, () -> Ui.badge("child", Ui.Tone.PLAIN)),
        Ui.when(
            incident.state() == Incident.State.OPEN && !resolved,
            () -> Ui.badge("open", Ui.Tone.INFO)),
        Ui.when(
            resolved || trail.acknowledgement().isPresent(),
            () -> Ui.badge(resolved ? "resolved" : "acknowledged", Ui.Tone.GOOD)));
  }

  /**
   * Red is kept for what deserves on-call, and grey for what is not the fabric's fault or is
   * explained.
   */
  static Ui.Tone tone(Incident incident) {
    if (incident.page()) {
      return Ui.Tone.BAD;
    }
    return incident.parent() != null || !incident.verdict().kind().blamesFabric()
        ? Ui.Tone.PLAIN
        : Ui.Tone.WARN;
  }
}
