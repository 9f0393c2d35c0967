package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.html.IncidentTable;
import io.fabwatch.console.html.TopList;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import j2html.tags.DomContent;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cards that several pages show. */
record Panels(Viewer viewer) {
  private static final int MESSAGE_LIMIT = 8000;
  private static final int SUMMARY_LIMIT = 300;

  DomContent signatures(EventActivity activity) {
    return ranking(
        "Top signatures",
        "No events in this period",
        Ui.Tone.INFO,
        activity.signatures().stream()
            .map(
                each ->
                    new TopList.Entry(
                        each(
                            viewer.signature(each.name()),
                            Ui.muted(" " + String.join(", ", each.codes()))),
                        each.count()))
            .toList());
  }

  DomContent hosts(EventActivity activity) {
    return ranking(
        "Top reporters",
        "No event names its node",
        Ui.Tone.INFO,
        activity.hosts().stream()
            .map(each -> new TopList.Entry(viewer.node(each.name()), each.count()))
            .toList());
  }

  DomContent jobs(EventActivity activity) {
    return ranking(
        "Top jobs",
        "No event names its job",
        Ui.Tone.INFO,
        activity.jobs().stream()
            .map(each -> new TopList.Entry(viewer.job(each.name()), each.count()))
            .toList());
  }

  static DomContent ranking(
      String title, String otherwise, Ui.Tone tone, List<TopList.Entry> entries) {
    return Ui.card(title, entries.isEmpty() ? Ui.muted(otherwise) : TopList.draw(entries, tone));
  }

  DomContent incidents(String title, String otherwise, Hits<Incident> incidents, Url all) {
    return Ui.cardWith(
        title,
        more(incidents, all),
        incidents.items().isEmpty()
            ? Ui.muted(otherwise)
            : IncidentTable.draw(incidents.items(), viewer));
  }

  DomContent latestEvents(Hits<EventQueries.Found> events, Url all) {
    return Ui.when(
        events.total() > 0,
        () -> Ui.cardWith("Latest events", more(events, all), events(events.items())));
  }

  static DomContent more(Hits<?> hits, Url all) {
    return Ui.when(
        hits.total() > hits.items().size(),
        () -> a("All " + Ui.number(hits.total())).withHref(all.toString()));
  }

  DomContent events(List<EventQueries.Found> events) {
    boolean mixed = events.stream().map(EventQueries.Found::cluster).distinct().count() > 1;
    return div(Ui.table(
            List.of("Time", "Signature", "Node", "Job", "#Rank", "Message"),
            events.stream()
                .map(
                    event -> {
                      Viewer own = viewer.inCluster(event.cluster());
                      return List.of(
                          each(
                              viewer.moment(event.time()),
                              div(
                                  span(Words.of(event.eventClass()))
                                      .withClasses("key", Words.of(event.eventClass())))),
                          each(
                              viewer.signature(event.signature()),
                              Ui.ifKnown(event.code(), code -> div(Ui.muted(code)))),
                          each(
                              Ui.ifKnown(event.host(), own::node),
                              Ui.when(
                                  mixed,
                                  () ->
                                      div(Ui.muted(Texts.printable(event.cluster())))
                                          .withClass("name"))),
                          Ui.ifKnown(event.job(), own::job),
                          text(Objects.toString(event.rank(), "")),
                          message(event.message()));
                    })
                .toList()))
        .withClass("events");
  }

  /** Of a stack, the last line says why; the rest opens on demand. */
  private static DomContent message(String text) {
    String last = text.substring(text.lastIndexOf('\n') + 1);
    return last.equals(text) && text.length() <= SUMMARY_LIMIT
        ? Ui.logText(text)
        : details(
            summary(Texts.printable(Texts.cut(last, SUMMARY_LIMIT))).withClass("mono"),
            Ui.logText(Texts.cut(text, MESSAGE_LIMIT)));
  }

  DomContent runs(List<Job> runs) {
    return Ui.table(
        List.of(
            "Job", "Name", "User", "Cluster", "Partition", "State", "Started", "Ran for", "Nodes"),
        runs.stream()
            .map(
                run ->
                    List.of(
                        viewer.inCluster(run.cluster()).job(run.id()),
                        plain(run.name()),
                        plain(run.user()),
                        plain(run.cluster()),
                        plain(run.partition()),
                        plain(run.state()),
                        viewer.moment(run.start()),
                        text(
                            run.end() == null
                                ? "still running"
                                : Viewer.length(Duration.between(run.start(), run.end()))),
                        Ui.hostlist(run.nodes())))
            .toList());
  }

  static DomContent plain(@Nullable String text) {
    return text(Texts.printable(requireNonNullElse(text, "")));
  }

  DomContent windows(List<Maintenance> windows) {
    return each(
        windows,
        window ->
            Ui.note(
                Ui.Tone.GOOD,
                a("In maintenance").withHref("/maintenance"),
                text(" until "),
                viewer.moment(window.end()),
                plain(", by " + window.author() + ": " + window.reason())));
  }
}
