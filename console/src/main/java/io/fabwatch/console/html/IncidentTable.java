package io.fabwatch.console.html;

import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.List;

/** Incidents in a row each. */
public final class IncidentTable {
  private IncidentTable() {}

  /** Where clusters are mixed, each row names its own. */
  public static DomContent draw(List<Incident> incidents, Viewer viewer) {
    return draw(incidents, viewer, incidents.size());
  }

  /** With all but the first few folded away. */
  public static DomContent draw(List<Incident> incidents, Viewer viewer, int shown) {
    boolean mixed = incidents.stream().map(Incident::cluster).distinct().count() > 1;
    List<List<DomContent>> rows =
        incidents.stream().map(incident -> row(incident, viewer, mixed)).toList();
    if (rows.size() <= shown) {
      return table(rows);
    }
    return each(
        table(rows.subList(0, shown)),
        details(
                summary(Ui.number(rows.size() - shown) + " more"),
                table(rows.subList(shown, rows.size())))
            .withClass("more"));
  }

  private static DomContent table(List<List<DomContent>> rows) {
    return div(Ui.table(List.of("Started", "Verdict", "What happened", "User", "#Nodes"), rows))
        .withClass("incidents");
  }

  private static List<DomContent> row(Incident incident, Viewer viewer, boolean withCluster) {
    return List.of(
        each(
            viewer.moment(incident.start()),
            Ui.when(withCluster, () -> div(Ui.muted(Texts.printable(incident.cluster()))))),
        div(badges(incident, viewer)).withClass("row"),
        viewer.incident(incident.id(), incident.verdict().summary()),
        text(Texts.printable(requireNonNullElse(incident.user(), ""))),
        text(Ui.number(incident.nodeCount())));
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
        Ui.when(viewer.muting().mutes(incident), () -> Ui.badge("muted", Ui.Tone.GOOD)),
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
