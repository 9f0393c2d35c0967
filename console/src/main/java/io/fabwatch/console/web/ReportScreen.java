package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.html.LossHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.LossJson;
import io.fabwatch.console.report.LossText;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.history.History;
import io.fabwatch.history.InvalidComparison;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.LossReport;
import io.fabwatch.ingest.text.BadInput;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code report}. */
record ReportScreen(ConsoleQueries queries) implements Screen<ReportScreen.View> {
  private static final String TITLE = "Report";

  record View(LossReport report) {
    @JsonValue
    JsonNode json() {
      return LossJson.of(report);
    }
  }

  @Override
  public List<String> parameters() {
    return HistoryForm.FILTERS;
  }

  @Override
  public View load(Request request) throws IOException {
    JobSelection selection = HistoryForm.selection(request);
    try (StoredHistory history =
        new StoredHistory(queries.scanner().elastic(), queries.scanner().indices(), true)) {
      return new View(new History(history).losses(selection, request.now()));
    } catch (InvalidComparison e) {
      throw new BadInput(e.withoutOptions());
    }
  }

  @Override
  public PageContent draw(View view, Request request) {
    return PageContent.still(TITLE, controls(request), LossHtml.of(view.report()));
  }

  @Override
  public DomContent controls(Request request) {
    return each(HistoryForm.heading(TITLE, request, true), periods(request));
  }

  @Override
  public Optional<Download> download(View view, Request request) {
    return HistoryForm.download(
        request,
        "report",
        () -> Standalone.page(LossText.TITLE, LossHtml.of(view.report())),
        () -> HistoryCsv.of(view.report()));
  }

  /** Their addresses hold dates, so that a copied one does not drift. */
  private static DomContent periods(Request request) {
    LocalDate tomorrow = request.now().atZone(request.times().zone()).toLocalDate().plusDays(1);
    return div(div(
                each(
                    Stream.of(7, 30, 90)
                        .map(
                            days ->
                                period(
                                    days + " days", request, tomorrow.minusDays(days), tomorrow))),
                period("All", request, null, null))
            .withClass("segments"))
        .withClass("row");
  }

  private static DomContent period(
      String label, Request request, @Nullable LocalDate from, @Nullable LocalDate to) {
    Url url = request.url().with("from", from).with("to", to);
    return a(label)
        .withHref(url.toString())
        .condAttr(url.equals(request.url()), "aria-current", "true");
  }
}
