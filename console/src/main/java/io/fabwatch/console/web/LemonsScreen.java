package io.fabwatch.console.web;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.HistoryJson;
import io.fabwatch.console.report.RankingText;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.history.History;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.Ranking;
import java.io.IOException;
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
  public PageContent draw(View view, Request request) {
    return PageContent.still(
        "Lemons", HistoryForm.heading("Lemons", request, true), HistoryHtml.of(view.ranking()));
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
