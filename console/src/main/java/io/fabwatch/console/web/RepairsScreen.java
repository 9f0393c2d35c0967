package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.strong;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.action.ActionReports;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.report.ActionReportJson;
import io.fabwatch.core.action.Repair;
import io.fabwatch.history.RepairOutcome;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;

/** The repairs and whether they held, and the form that records one. */
record RepairsScreen(ConsoleQueries queries) implements Screen<RepairsScreen.View> {
  private static final int SHOWN = 200;

  /** Newest first. */
  record View(List<RepairOutcome> repairs) {
    @JsonValue
    JsonNode json() {
      return ActionReportJson.repairs(repairs);
    }
  }

  /** They narrow the list, and fill in the form. */
  @Override
  public List<String> parameters() {
    return List.of("cluster", "component");
  }

  @Override
  public View load(Request request) throws IOException {
    return new View(
        new ActionReports(queries.scanner(), queries.actions())
            .repairs(request.text("cluster"), request.text("component")));
  }

  @Override
  public DomContent controls(Request request) {
    return Ui.card(
        "Record a repair",
        recording(new FormState(request.url().parameters(), request.user(), null), request));
  }

  @Override
  public PageContent draw(View view, Request request) {
    return draw(view, request, new FormState(request.url().parameters(), request.user(), null));
  }

  PageContent draw(View view, Request request, FormState form) {
    String component = request.text("component");
    List<RepairOutcome> shown = view.repairs().stream().limit(SHOWN).toList();
    return PageContent.still(
        "Repairs",
        div(h1("Repairs"), a("Corrected verdicts").withHref("/corrections").withClass("button"))
            .withClass("heading"),
        Ui.card("Record a repair", recording(form, request)),
        Ui.cardWith(
            component == null ? "On record" : "On record for this part",
            component != null
                ? a("All repairs").withHref("/repairs")
                : Ui.when(
                    shown.size() < view.repairs().size(),
                    () ->
                        Ui.muted(
                            "The latest " + SHOWN + " of " + Ui.number(view.repairs().size()))),
            shown.isEmpty()
                ? Ui.empty(
                    "No repair is on record",
                    "A new serial number in the inventory is listed here too.")
                : ol(each(shown, outcome -> entry(outcome, request.viewer()))).withClass("trail")));
  }

  static DomContent recording(FormState state, Request request) {
    return form(
            state.message(),
            Ui.muted(
                "A repair ends the part's open fault and its strikes. It cannot be changed or deleted."),
            div(
                    Controls.field(
                            "Component",
                            state
                                .line("component")
                                .withPlaceholder("a node, a switch, or a cable's end")
                                .isRequired())
                        .withClass("field wide"),
                    Controls.field(
                        "Cluster",
                        state
                            .line("cluster")
                            .withList(Controls.CLUSTERS)
                            .withPlaceholder("the part's")),
                    Controls.field(
                        "Time in " + request.times().zone().getId() + ", if not now",
                        state.line("time").withType("datetime-local")))
                .withClass("fields"),
            state.textField("Text: what was done", false),
            div(state.authorField(), button("Record the repair").withClass("primary"))
                .withClass("fields"))
        .withMethod("post")
        .withAction("/repairs")
        .withId("repair")
        .withClass("stack");
  }

  private static DomContent entry(RepairOutcome outcome, Viewer viewer) {
    Repair repair = outcome.repair();
    return li(
        div(
                strong(Panels.plain(repair.component())),
                Panels.plain(
                    (repair.cluster() == null ? "" : "in " + repair.cluster() + ", ")
                        + "by "
                        + repair.author()),
                viewer.moment(repair.time()),
                Ui.ifKnown(
                    outcome.failedAgain(),
                    incident ->
                        each(
                            Ui.badge("did not hold", Ui.Tone.BAD),
                            viewer.link("failed again", Url.of("incidents", incident.id())))))
            .withClass("row"),
        TrailPanels.written(repair.text()));
  }
}
