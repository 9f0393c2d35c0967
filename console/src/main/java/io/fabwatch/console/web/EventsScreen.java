package io.fabwatch.console.web;

import static j2html.TagCreator.each;

import io.fabwatch.console.html.Ui;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.client.PageCursor;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.SearchFilter;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The search for events. */
record EventsScreen(ConsoleQueries queries) implements Screen<EventsScreen.View> {
  /** {@code activity} is only on the first page. */
  record View(
      List<EventQueries.Found> events,
      long total,
      @Nullable PageCursor next,
      @Nullable EventActivity activity) {}

  @Override
  public List<String> parameters() {
    return Request.and(Request.FILTER, "q", "class", "cursor", "limit");
  }

  @Override
  public View load(Request request) throws IOException {
    SearchFilter filter = queries.jobs().withAllIds(request.filter(Duration.ofHours(24)));
    EventQueries.Traits traits =
        new EventQueries.Traits(request.word("class", EventClass.class), request.text("q"));
    Hits<EventQueries.Found> hits =
        queries.events().list(filter, traits, request.cursor(), request.limit(50, 1000));
    return new View(
        hits.items(),
        hits.total(),
        hits.next(),
        request.cursor() != null || hits.total() == 0
            ? null
            : queries.events().activity(filter, traits, EventChart.stepFor(filter)));
  }

  @Override
  public DomContent controls(Request request) {
    return each(
        Controls.heading("Events", request, "24h"),
        Controls.filters(
            request,
            "Search",
            Controls.words(request, "Words", "q"),
            Controls.choice(request, "Class", "class", EventClass.class),
            Controls.typed(request, "Signature or code", "signature"),
            Controls.typed(request, "Node", "host"),
            Controls.typed(request, "Job", "job"),
            Controls.typed(request, "Cluster", "cluster")));
  }

  @Override
  public PageContent draw(View view, Request request) {
    // Still, because rows that move cannot be read.
    return PageContent.still(
        "Events",
        controls(request),
        Ui.ifKnown(
            view.activity(),
            activity -> new EventChart(activity, request.viewer(), request.url()).draw()),
        Ui.card(
            Words.count(view.total(), "event"),
            view.events().isEmpty()
                ? Ui.empty(
                    "No event fits",
                    "Try a longer period or fewer words; a word must match whole. Only lines that a rule recognises are stored.")
                : new Panels(request.viewer()).events(view.events())),
        Controls.pager(request, "24h", view.next()));
  }
}
