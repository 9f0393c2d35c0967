package io.fabwatch.console.web;

import static j2html.TagCreator.each;

import io.fabwatch.console.html.IncidentTable;
import io.fabwatch.console.html.Ui;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.client.PageCursor;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Incidents, newest first. */
record IncidentsScreen(ConsoleQueries queries) implements Screen<IncidentsScreen.View> {
  /** {@code muted} are the ids of those that a maintenance window covers. */
  record View(
      List<Incident> incidents, List<String> muted, long total, @Nullable PageCursor next) {}

  @Override
  public List<String> parameters() {
    return Request.and(
        Request.FILTER, "kind", "state", "page", "user", "suspect", "parent", "cursor", "limit");
  }

  @Override
  public View load(Request request) throws IOException {
    IncidentQueries.Traits traits =
        new IncidentQueries.Traits(
            request.word("kind", Verdict.Kind.class),
            request.word("state", Incident.State.class),
            request.flag("page"),
            request.text("user"),
            request.text("suspect"),
            request.text("parent"));
    Hits<Incident> hits =
        queries
            .incidents()
            .list(
                queries.jobs().withAllIds(request.filter()),
                traits,
                request.cursor(),
                request.limit(100, 10_000));
    return new View(hits.items(), request.muting().among(hits.items()), hits.total(), hits.next());
  }

  @Override
  public DomContent controls(Request request) {
    return each(
        Controls.heading(
            request.text("parent") == null
                ? "Incidents"
                : "Incidents under " + request.text("parent"),
            request,
            null),
        Controls.filters(
            request,
            "Filter",
            Controls.choice(request, "Verdict", "kind", Verdict.Kind.class),
            Controls.choice(request, "State", "state", Incident.State.class),
            Controls.choice(request, "Deserves a page", "page", List.of("true", "false")),
            Controls.typed(request, "Job", "job"),
            Controls.typed(request, "User", "user"),
            Controls.typed(request, "Node", "host"),
            Controls.typed(request, "Suspect", "suspect"),
            Controls.typed(request, "Signature or code", "signature"),
            Controls.typed(request, "Cluster", "cluster")));
  }

  @Override
  public PageContent draw(View view, Request request) {
    return new PageContent(
        "Incidents",
        controls(request),
        each(
            Ui.card(
                Words.count(view.total(), "incident"),
                view.incidents().isEmpty()
                    ? Ui.empty(
                        "No incident fits",
                        request.url().parameters().isEmpty()
                            ? "None is stored yet. `fabwatch ship FILE` sends a log, and `fabwatch backfill DIR` loads history."
                            : "Try a longer period, or clear a filter.")
                    : IncidentTable.draw(view.incidents(), request.viewer())),
            Controls.pager(request, null, view.next())));
  }
}
