package io.fabwatch.console.web;

import io.fabwatch.console.html.Ui;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.client.PageCursor;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The search for events. */
record EventsScreen(Store store) implements Screen<EventsScreen.View> {
  /** {@code activity} is only on the first page. */
  record View(
      List<EventQueries.Found> events,
      long total,
      @Nullable PageCursor next,
      @Nullable EventActivity activity) {}

  @Override
  public List<String> parameters() {
    return Ask.and(Ask.FILTER, "q", "class", "cursor", "limit");
  }

  @Override
  public View load(Ask ask) throws IOException {
    SearchFilter filter = ask.filter(Duration.ofHours(24));
    EventQueries.Traits traits =
        new EventQueries.Traits(ask.word("class", EventClass.class), ask.text("q"));
    Hits<EventQueries.Found> hits =
        store.events().list(filter, traits, ask.cursor(), ask.limit(50, 1000));
    return new View(
        hits.items(),
        hits.total(),
        hits.next(),
        ask.cursor() != null || hits.total() == 0
            ? null
            : store.events().activity(filter, traits, EventChart.stepFor(filter)));
  }

  @Override
  public Page draw(View view, Ask ask) {
    // Still, because rows that move cannot be read.
    return Page.still(
        "Events",
        Controls.heading("Events", ask, "24h"),
        Controls.filters(
            ask,
            "Search",
            Controls.words(ask, "Words in the message", "q"),
            Controls.choice(ask, "Class", "class", EventClass.class),
            Controls.typed(ask, "Signature or code", "signature"),
            Controls.typed(ask, "Node", "host"),
            Controls.typed(ask, "Job", "job"),
            Controls.typed(ask, "Cluster", "cluster")),
        Ui.ifKnown(
            view.activity(), activity -> new EventChart(activity, ask.viewer(), ask.url()).draw()),
        Ui.card(
            Words.count(view.total(), "event"),
            view.events().isEmpty()
                ? Ui.empty(
                    "No event fits",
                    "Try a longer period or fewer words; a word must match whole. Only lines that a rule recognises are stored.")
                : new Panels(ask.viewer()).events(view.events())),
        Controls.pager(ask, view.next()));
  }
}
