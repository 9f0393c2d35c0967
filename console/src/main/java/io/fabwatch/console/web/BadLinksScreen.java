package io.fabwatch.console.web;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.fabric.FabricHtml;
import io.fabwatch.console.fabric.FabricText;
import io.fabwatch.console.fabric.LinkRankingData;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.history.History;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.LinkHistory;
import io.fabwatch.history.LinkRanking;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** {@code links}. */
record BadLinksScreen(ConsoleQueries queries) implements Screen<BadLinksScreen.View> {
  record View(LinkRanking ranking) {
    @JsonValue
    JsonNode json() {
      return LinkRankingData.json(ranking);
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
      return new View(new LinkHistory(new History(history)).rank(selection, request.now()));
    }
  }

  @Override
  public DomContent controls(Request request) {
    return HistoryForm.heading(FabricText.RANKING_TITLE, request, false);
  }

  @Override
  public PageContent draw(View view, Request request) {
    return PageContent.still(
        FabricText.RANKING_TITLE,
        HistoryForm.heading(FabricText.RANKING_TITLE, request, true),
        new FabricHtml(request.viewer()).ranking(view.ranking()));
  }

  @Override
  public Optional<Download> download(View view, Request request) {
    return HistoryForm.download(
        request,
        "links",
        () -> FabricHtml.page(view.ranking()),
        () -> LinkRankingData.csv(view.ranking()));
  }
}
