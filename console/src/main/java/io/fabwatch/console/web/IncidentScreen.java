package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;

import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import io.fabwatch.console.action.IncidentProgress;
import io.fabwatch.console.html.IncidentView;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Impact;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.javalin.http.NotFoundResponse;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One incident, with its parent or children. A void id, as in a page that was sent, shows its
 * successor.
 */
record IncidentScreen(ConsoleQueries queries, Duration gap) implements Screen<IncidentScreen.View> {
  private static final int CHILDREN = 50;

  /**
   * @param maintenance the windows that cover it
   * @param actions oldest first
   * @param repair the one that ended its fault
   * @param failedRepair an earlier one, which it shows not to have held
   */
  record View(
      Incident incident,
      Impact impact,
      @Nullable Incident parent,
      Hits<Incident> children,
      List<Maintenance> maintenance,
      List<Action> actions,
      @Nullable Repair repair,
      @JsonSerialize(using = ApiJson.FailedRepair.class) @Nullable Repair failedRepair) {}

  @Override
  public List<String> parameters() {
    return List.of();
  }

  @Override
  public View load(Request request) throws IOException {
    Incident incident = find(request);
    IncidentProgress progress =
        IncidentProgress.of(incident, request.trails().of(incident), queries.actions().repairs());
    Inventory inventory = queries.inventory().current().of(incident.cluster());
    List<Job> runs =
        queries.jobs().runs(incident.cluster(), incident.jobs(), incident.end().plus(gap));
    return new View(
        incident,
        Impact.of(incident, runs, inventory, gap),
        incident.parent() == null ? null : queries.incidents().byId(incident.parent()).orElse(null),
        queries
            .incidents()
            .list(
                SearchFilter.ANY,
                new IncidentQueries.Traits(null, null, null, null, null, incident.id()),
                null,
                CHILDREN),
        request.muting().windowsOf(incident),
        progress.trail().actions(),
        progress.repair(),
        progress.failedRepair());
  }

  Incident find(Request request) throws IOException {
    return queries
        .incidents()
        .byId(request.name())
        .orElseThrow(
            () ->
                new NotFoundResponse(
                    "no incident has the id "
                        + InvalidField.quoted(request.name())
                        + ". Later evidence may have withdrawn it, or it may not be stored yet"));
  }

  @Override
  public PageContent draw(View view, Request request) {
    return draw(view, request, new FormState(Map.of(), request.user(), null));
  }

  PageContent draw(View view, Request request, FormState form) {
    Incident incident = view.incident();
    Trail trail = new Trail(view.actions());
    Viewer viewer = request.viewer().inCluster(incident.cluster());
    Panels panels = new Panels(viewer);
    TrailPanels done = new TrailPanels(viewer);
    DomContent notes =
        each(
            Ui.when(
                !incident.id().equals(request.name()),
                () ->
                    Ui.note(
                        Ui.Tone.INFO,
                        span(
                            "Later evidence replaced incident "
                                + request.name()
                                + " with this one."))),
            Ui.ifKnown(
                view.parent(),
                parent ->
                    Ui.note(
                        Ui.Tone.WARN,
                        strong("This is part of a larger fault, which pages in its place. "),
                        viewer.link(parent.verdict().summary(), Url.of("incidents", parent.id())))),
            done.standing(incident, trail),
            done.didNotHold(view.failedRepair()),
            done.repaired(view.repair()),
            panels.windows(view.maintenance()));
    DomContent children =
        Ui.when(
            view.children().total() > 0,
            () ->
                panels.incidents(
                    "It explains " + Words.count(view.children().total(), "incident"),
                    "",
                    view.children(),
                    Url.of("incidents").with("parent", incident.id())));
    return new PageContent(
        Words.of(incident.verdict().kind()) + " incident",
        each(
            div(
                    span(a("Incidents").withHref("/incidents"), Ui.muted(" / " + incident.id())),
                    actions(incident, viewer))
                .withClass("heading"),
            new ActionForms(trail.corrected(incident), form).draw()),
        new IncidentView(incident, view.impact(), viewer)
            .draw(notes, each(done.trail(trail), children)));
  }

  private DomContent actions(Incident incident, Viewer viewer) {
    Url events =
        viewer
            .url("events")
            .during(incident.start().minus(gap), incident.end().plus(gap))
            .with(
                "job",
                incident.scope() == Incident.Scope.JOB && !incident.jobs().isEmpty()
                    ? incident.jobs().get(0)
                    : null);
    String suspects = String.join(",", incident.verdict().suspects());
    Verdict.Kind kind = incident.verdict().kind();
    return div(
            a("Events").withHref(events.toString()).withClass("button"),
            a("Vendor case")
                .withHref(Url.of("bundle").with("incident", incident.id()).toString())
                .withClass("button"),
            Ui.when(
                !suspects.isEmpty() && kind.blamesEquipment(),
                () ->
                    a("Mute for maintenance")
                        .withHref(
                            viewer
                                .url("maintenance")
                                .with(maintenanceField(kind.suspects()), suspects)
                                .toString())
                        .withClass("button")))
        .withClass("row");
  }

  private static String maintenanceField(Verdict.Suspects suspects) {
    return switch (suspects) {
      case HOSTS -> "hosts";
      case SWITCHES -> "switches";
      case LINK_ENDS -> "links";
      case NONE, ATTRIBUTES -> throw new IllegalArgumentException(suspects + " is no equipment");
    };
  }
}
