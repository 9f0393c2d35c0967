package io.fabwatch.console.web;

import static j2html.TagCreator.p;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.action.ActionReports;
import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.report.ActionReportJson;
import io.fabwatch.console.report.ActionText;
import io.fabwatch.history.CorrectionRate;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;

/** How often operators corrected each kind of verdict. */
record CorrectionsScreen(ConsoleQueries queries) implements Screen<CorrectionsScreen.View> {
  record View(List<CorrectionRate> rates) {
    @JsonValue
    JsonNode json() {
      return ActionReportJson.corrections(rates);
    }
  }

  @Override
  public List<String> parameters() {
    return Request.and(Request.PERIOD, "cluster");
  }

  @Override
  public View load(Request request) throws IOException {
    return new View(
        new ActionReports(queries.scanner(), queries.actions()).corrections(request.filter()));
  }

  @Override
  public DomContent controls(Request request) {
    return Controls.heading(
        "Corrected verdicts",
        request,
        null,
        Controls.foldedFilters(request, Controls.typed(request, "Cluster", "cluster")));
  }

  @Override
  public PageContent draw(View view, Request request) {
    return PageContent.still(
        "Corrected verdicts",
        controls(request),
        view.rates().isEmpty()
            ? Ui.card(
                "By kind of verdict",
                Ui.empty("No incident in this period", "Choose a longer one."))
            : HistoryHtml.card(ActionText.table(view.rates())),
        p(Ui.muted(ActionText.CORRECTIONS_METHOD)));
  }
}
