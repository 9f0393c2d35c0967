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
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Incidents, newest first. */
record IncidentsScreen(Store store) implements Screen<IncidentsScreen.View> {
  record View(List<Incident> incidents, long total, @Nullable PageCursor next) {}

  @Override
  public List<String> parameters() {
    return Ask.and(
        Ask.FILTER, "kind", "state", "page", "user", "suspect", "parent", "cursor", "limit");
  }

  @Override
  public View load(Ask ask) throws IOException {
    IncidentQueries.Traits traits =
        new IncidentQueries.Traits(
            ask.word("kind", Verdict.Kind.class),
            ask.word("state", Incident.State.class),
            ask.flag("page"),
            ask.text("user"),
            ask.text("suspect"),
            ask.text("parent"));
    Hits<Incident> hits =
        store.incidents().list(ask.filter(), traits, ask.cursor(), ask.limit(100, 10_000));
    return new View(hits.items(), hits.total(), hits.next());
  }

  @Override
  public Page draw(View view, Ask ask) {
    return new Page(
        "Incidents",
        each(
            Controls.heading(
                ask.text("parent") == null ? "Incidents" : "Incidents under " + ask.text("parent"),
                ask,
                null),
            Controls.filters(
                ask,
                "Filter",
                Controls.choice(ask, "Verdict", "kind", Verdict.Kind.class),
                Controls.choice(ask, "State", "state", Incident.State.class),
                Controls.choice(ask, "Deserves a page", "page", List.of("true", "false")),
                Controls.typed(ask, "Job", "job"),
                Controls.typed(ask, "User", "user"),
                Controls.typed(ask, "Node", "host"),
                Controls.typed(ask, "Suspect", "suspect"),
                Controls.typed(ask, "Signature or code", "signature"),
                Controls.typed(ask, "Cluster", "cluster"))),
        each(
            Ui.card(
                Words.count(view.total(), "incident"),
                view.incidents().isEmpty()
                    ? Ui.empty(
                        "No incident fits",
                        ask.url().parameters().isEmpty()
                            ? "None is stored yet. `fabwatch ship FILE` sends a log, and `fabwatch backfill DIR` loads history."
                            : "Try a longer period, or clear a filter.")
                    : IncidentTable.draw(view.incidents(), ask.viewer())),
            Controls.pager(ask, view.next())));
  }
}
