package io.fabwatch.console.web;

import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.span;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.Times;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Maintenance windows, and the form that opens one. */
record MaintenanceScreen(ConsoleQueries queries) implements Screen<MaintenanceScreen.View> {
  private static final int ENDED_SHOWN = 50;

  /** Newest first. */
  record View(List<Maintenance> windows) {}

  /** They fill in the form. */
  @Override
  public List<String> parameters() {
    return List.of("cluster", "hosts", "switches", "links", "signatures");
  }

  @Override
  public View load(Request request) throws IOException {
    return new View(
        queries.scanner().maintenance().stream()
            .sorted(comparing(Maintenance::start).reversed())
            .toList());
  }

  @Override
  public PageContent draw(View view, Request request) {
    List<Maintenance> ahead =
        view.windows().stream().filter(window -> window.isAhead(request.now())).toList();
    List<Maintenance> ended =
        view.windows().stream()
            .filter(window -> !window.isAhead(request.now()))
            .limit(ENDED_SHOWN)
            .toList();
    return new PageContent(
        "Maintenance",
        each(h1("Maintenance"), Ui.card("Open a window", opening(request))),
        each(
            Ui.card(
                "Open and planned",
                ahead.isEmpty()
                    ? Ui.empty(
                        "Nothing is muted", "Every incident that deserves a page is delivered.")
                    : windows(ahead, request)),
            Ui.when(!ended.isEmpty(), () -> Ui.card("Ended", windows(ended, request)))));
  }

  private static DomContent opening(Request request) {
    return form(
            Ui.muted(
                "A window mutes the page and keeps the record. If the fault persists when it ends, it pages then."),
            div(
                    given("Hosts", "hosts", "nid[001000-001015]", request),
                    given("Switches", "switches", "x1000c0r3b0", request),
                    given("Links, by either end", "links", "leaf03:6", request),
                    given("Signatures or codes", "signatures", "UNDELIVERABLE", request),
                    given("Cluster", "cluster", "every cluster", request))
                .withClass("fields"),
            div(
                    Controls.field("Reason", input().withName("reason").isRequired())
                        .withClass("field wide"),
                    Controls.field(
                        "Author",
                        input()
                            .withName("author")
                            .isRequired()
                            .withValue(requireNonNullElse(request.user(), ""))
                            .withCondReadonly(request.user() != null)),
                    Controls.field(
                        "Start, if not now", input().withType("datetime-local").withName("start")),
                    Controls.field(
                        "Duration",
                        input()
                            .withName("duration")
                            .withValue("2h")
                            .isRequired()
                            .withPattern("[0-9]+[smhd]")
                            .withTitle(Times.DURATION_FORM)),
                    button("Open the window").withClass("primary"))
                .withClass("fields"))
        .withMethod("post")
        .withAction("/maintenance")
        .withClass("stack");
  }

  private static DomContent given(String label, String name, String example, Request request) {
    return Controls.field(
        label,
        input()
            .withName(name)
            .withPlaceholder(example)
            .withValue(requireNonNullElse(request.text(name), "")));
  }

  private static DomContent windows(List<Maintenance> windows, Request request) {
    Viewer viewer = request.viewer();
    return Ui.table(
        List.of("Covers", "Cluster", "Reason", "Author", "Start", "End", "#"),
        windows.stream()
            .map(
                window ->
                    List.of(
                        span(Texts.printable(
                                Stream.of(
                                        List.of(window.hosts()),
                                        window.switches(),
                                        window.links(),
                                        window.signatures())
                                    .flatMap(List::stream)
                                    .filter(part -> !part.isEmpty())
                                    .collect(joining(", "))))
                            .withClass("mono"),
                        Panels.plain(requireNonNullElse(window.cluster(), "all")),
                        Panels.plain(window.reason()),
                        Panels.plain(window.author()),
                        viewer.moment(window.start()),
                        viewer.moment(window.end()),
                        Ui.when(
                            window.isAhead(request.now()),
                            () ->
                                form(button(window.isOpenAt(request.now()) ? "End now" : "Cancel")
                                        .withClass("small"))
                                    .withMethod("post")
                                    .withAction(
                                        Url.of("maintenance", window.id(), "end").toString()))))
            .toList());
  }
}
