package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Example;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rule or a code: what it means, and where it is seen. */
record SignatureScreen(ConsoleQueries queries, Catalogue catalogue)
    implements Screen<SignatureScreen.View> {
  /** What the catalogue says; all but the name may be unknown. */
  record Entry(
      String name,
      @JsonProperty("class") @Nullable EventClass eventClass,
      @Nullable String meaning,
      @Nullable String advice,
      @Nullable String source,
      List<String> examples) {}

  record View(
      Entry signature,
      EventActivity activity,
      Hits<Incident> incidents,
      Hits<EventQueries.Found> events) {}

  /** The rule with this id, or else the code with this name. */
  static Optional<Entry> entry(Catalogue catalogue, String name) {
    return catalogue
        .rule(name)
        .map(
            rule ->
                new Entry(
                    name,
                    rule.eventClass(),
                    rule.meaning(),
                    rule.advice(),
                    rule.source(),
                    rule.matches().stream().limit(2).map(Example::text).toList()))
        .or(
            () ->
                catalogue.tables().stream()
                    .flatMap(table -> table.codes().stream())
                    .filter(code -> code.name().equals(name))
                    .findFirst()
                    .map(
                        code ->
                            new Entry(
                                name,
                                code.eventClass(),
                                code.meaning(),
                                code.advice(),
                                null,
                                List.of())));
  }

  @Override
  public List<String> parameters() {
    return Request.and(Request.PERIOD, "cluster");
  }

  @Override
  public View load(Request request) throws IOException {
    SearchFilter filter = request.filter(Duration.ofDays(7)).withSignature(request.name());
    return new View(
        entry(catalogue, request.name())
            .orElse(new Entry(request.name(), null, null, null, null, List.of())),
        queries.events().activity(filter, EventQueries.Traits.ANY, EventChart.stepFor(filter)),
        queries.incidents().list(filter, IncidentQueries.Traits.ANY, null, 10),
        queries.events().list(filter, EventQueries.Traits.ANY, null, 5));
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
            Ui.card("In the catalogue", about(entry))),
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

  private static DomContent about(Entry entry) {
    if (entry.meaning() == null && entry.advice() == null && entry.eventClass() == null) {
      return Ui.empty(
          "The catalogue says nothing of this name", "`fabwatch rules list` shows the rules.");
    }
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
