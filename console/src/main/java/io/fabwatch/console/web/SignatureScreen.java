package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.web.Signatures.Entry;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.rules.CurrentCatalogue;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A rule or a code: what it means, and where it is seen. */
record SignatureScreen(ConsoleQueries queries, CurrentCatalogue rules)
    implements Screen<SignatureScreen.View> {
  private static final int MOST_RULES = 8;

  /** {@code rules} are those that report it, if it is a code. */
  record View(
      Entry signature,
      List<Entry> rules,
      EventActivity activity,
      Hits<Incident> incidents,
      Hits<EventQueries.Found> events) {}

  @Override
  public List<String> parameters() {
    return Request.and(Request.PERIOD, "cluster");
  }

  @Override
  public View load(Request request) throws IOException {
    SearchFilter filter = request.filter(Duration.ofDays(7)).withSignature(request.name());
    EventActivity activity =
        queries.events().activity(filter, EventQueries.Traits.ANY, EventChart.stepFor(filter));
    Signatures signatures = new Signatures(rules.get());
    return new View(
        signatures.find(request.name()).orElse(Entry.unknown(request.name())),
        signatures.reporting(
            request.name(),
            activity.signatures().stream().map(EventActivity.Signature::name).toList()),
        activity,
        queries.incidents().list(filter, IncidentQueries.Traits.ANY, null, 10),
        queries.events().list(filter, EventQueries.Traits.ANY, null, 5));
  }

  @Override
  public DomContent controls(Request request) {
    return Controls.heading(request.name(), request, "7d");
  }

  @Override
  public PageContent draw(View view, Request request) {
    Viewer viewer = request.viewer();
    Panels panels = new Panels(viewer);
    Entry entry = view.signature();
    Url events =
        viewer
            .url("events")
            .with("signature", entry.name())
            .during(view.activity().from(), view.activity().to());
    return new PageContent(
        entry.name(),
        each(
            Controls.heading(entry.name(), request, "7d"),
            Ui.cardWith(
                "In the catalogue",
                a("Vendor case")
                    .withHref(viewer.url("bundle").with("signature", entry.name()).toString()),
                about(entry, view.rules(), viewer))),
        each(
            new EventChart(view.activity(), viewer, events).draw(),
            Ui.when(
                view.activity().total() > 0,
                () ->
                    Ui.columns(
                        panels.signatures(view.activity()),
                        panels.hosts(view.activity()),
                        panels.jobs(view.activity()))),
            panels.incidents(
                "Incidents", "None in this period.", view.incidents(), events.at("incidents")),
            panels.latestEvents(view.events(), events)));
  }

  private static DomContent about(Entry entry, List<Entry> rules, Viewer viewer) {
    if (entry.meaning() == null
        && entry.advice() == null
        && entry.eventClass() == null
        && rules.isEmpty()) {
      return Ui.empty(
          "The catalogue says nothing of this name", "`fabwatch rules list` shows the rules.");
    }
    return each(
        Ui.when(
            entry.meaning() != null || entry.advice() != null || entry.eventClass() != null,
            () -> facts(entry)),
        Ui.when(!rules.isEmpty(), () -> rules(rules, viewer)));
  }

  private static DomContent rules(List<Entry> rules, Viewer viewer) {
    return each(
        rules.stream()
            .limit(MOST_RULES)
            .map(
                rule ->
                    div(
                        p(Ui.muted("Reported by "), viewer.signature(rule.name())),
                        p(
                            Ui.ifKnown(
                                rule.meaning(), meaning -> strong(Ui.prose(meaning), text(" "))),
                            Ui.ifKnown(rule.advice(), Ui::prose)))));
  }

  private static DomContent facts(Entry entry) {
    return Ui.facts(
        Ui.ifKnown(
            entry.eventClass(),
            kind -> Ui.fact("Class", span(Words.of(kind)).withClasses("key", Words.of(kind)))),
        Ui.ifKnown(entry.meaning(), meaning -> Ui.fact("Meaning", Ui.prose(meaning))),
        Ui.ifKnown(entry.advice(), advice -> Ui.fact("Advice", Ui.prose(advice))),
        // A site's rule may give any text as its source.
        Ui.ifKnown(
            entry.source(),
            source ->
                Ui.fact(
                    "Source",
                    source.matches("https?://\\S+") ? a(source).withHref(source) : text(source))),
        each(entry.examples(), example -> Ui.fact("Example", Ui.logText(example))));
  }
}
