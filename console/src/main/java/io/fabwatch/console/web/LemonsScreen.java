package io.fabwatch.console.web;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.HistoryJson;
import io.fabwatch.console.report.RankingText;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.history.History;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.Ranking;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** {@code nodes}. */
record LemonsScreen(ConsoleQueries queries) implements Screen<LemonsScreen.View> {
  record View(Ranking ranking) {
    @JsonValue
    JsonNode json() {
      return HistoryJson.of(ranking);
    }
  }

  @Override
  public List<String> parameters() {
    return HistoryForm.FILTERS;
  }

  @Override
  public View load(Request request) throws IOException {
    JobSelection selection = HistoryForm.selection(request);
    try (StoredHistory history = queries.history()) {
      return new View(new History(history).nodes(selection));
    }
  }

  @Override
  public DomContent controls(Request request) {
    return HistoryForm.heading("Lemons", request, false);
  }

  @Override
  public PageContent draw(View view, Request request) {
    // A node's page then covers the period in which its strikes were counted.
    Instant from = view.ranking().coverage().first();
    Instant to = request.time("to");
    return PageContent.still(
        "Lemons",
        HistoryForm.heading("Lemons", request, true),
        HistoryHtml.of(
            view.ranking(),
            row ->
                request
                    .viewer()
                    .link(
                        row.node(),
                        Url.of("nodes", row.node())
                            .with("cluster", row.cluster())
                            .with("from", from)
                            .with("to", to))));
  }

  @Override
  public Optional<Download> download(View view, Request request) {
    return HistoryForm.download(
        request,
        "nodes",
        () -> Standalone.page(RankingText.TITLE, HistoryHtml.of(view.ranking())),
        () -> HistoryCsv.of(view.ranking()));
  }
}
