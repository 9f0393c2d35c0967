package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import io.fabwatch.console.fabric.FabricHtml;
import io.fabwatch.console.html.IncidentTable;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.status.Condition;
import io.fabwatch.sinkelastic.query.Hits;
import j2html.tags.DomContent;
import java.time.Duration;
import java.util.List;

/** What the pages of a switch and of a link share. */
record PartPanels(Request request, String cluster) {
  static final int ROWS = 20;
  static final List<String> PARAMETERS = Request.and(Request.PERIOD, "cluster");
  static final Duration USUAL_PERIOD = Duration.ofDays(30);

  private static final int MOST_JOBS = 50;

  Viewer viewer() {
    return request.viewer().inCluster(cluster);
  }

  DomContent stats(Condition condition, DomContent size, long incidents, List<String> jobs) {
    return Ui.stats(
        Ui.stat(
            "Now",
            text(FabricHtml.words(condition)),
            "By the open incidents",
            FabricHtml.tone(condition)),
        size,
        Ui.stat("Incidents", Ui.number(incidents), "In this period"),
        Ui.stat("Running jobs", Ui.number(jobs.size()), "That could be using it"));
  }

  /** {@code field} is the maintenance form's for this sort of part. */
  DomContent actions(String part, String field) {
    return div(
            a("Record a repair")
                .withHref(viewer().url("repairs").with("component", part).toString()),
            a("Mute for maintenance")
                .withHref(viewer().url("maintenance").with(field, part).toString()))
        .withClass("row");
  }

  DomContent notes(List<Maintenance> windows, List<Repair> repairs) {
    return each(
        p(text("In cluster "), strong(Panels.plain(cluster)), text(".")).withClass("muted"),
        new Panels(viewer()).windows(windows),
        new TrailPanels(viewer())
            .repaired(repairs.isEmpty() ? null : repairs.get(repairs.size() - 1)));
  }

  DomContent jobs(List<String> jobs) {
    return Ui.when(
        !jobs.isEmpty(),
        () ->
            Ui.card("Running jobs that could be using it", Ui.few(jobs, MOST_JOBS, viewer()::job)));
  }

  DomContent incidents(Hits<Incident> incidents) {
    return Ui.cardWith(
        "Incidents",
        Ui.when(
            incidents.total() > incidents.items().size(),
            () ->
                Ui.muted(
                    "The latest "
                        + incidents.items().size()
                        + " of "
                        + Ui.number(incidents.total()))),
        incidents.items().isEmpty()
            ? Ui.muted("None in this period.")
            : IncidentTable.draw(incidents.items(), viewer()));
  }
}
