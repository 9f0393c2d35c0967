package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.text;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.ingest.text.Times;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Maintenance windows, and the form that opens one. */
record MaintenanceScreen(ConsoleQueries queries) implements Screen<MaintenanceScreen.View> {
  private static final int ENDED_SHOWN = 50;

  /** The windows come newest first. */
  record View(
      List<Maintenance> windows, @Nullable DeliveryStatus delivery, @Nullable Long lagSeconds) {}

  /** They fill in the form. */
  @Override
  public List<String> parameters() {
    return List.of("cluster", "hosts", "switches", "links", "signatures");
  }

  @Override
  public View load(Request request) throws IOException {
    Duration lag = queries.lag(request.now());
    return new View(
        request.muting().windows().stream()
            .sorted(comparing(Maintenance::start).reversed())
            .toList(),
        queries.heartbeats().delivery().orElse(null),
        lag == null ? null : lag.toSeconds());
  }

  @Override
  public DomContent controls(Request request) {
    return controls(request, false);
  }

  /** The form, filled in from a request. After {@code doubts}, it lets its author insist. */
  static DomContent controls(Request request, boolean doubts) {
    return each(h1("Maintenance"), Ui.card("Open a window", opening(request, doubts)));
  }

  /** For a window that Kafka has, and Elasticsearch has not. */
  static PageContent unlisted(Maintenance window, Request request) {
    return PageContent.still(
        "Maintenance",
        div(h1("Maintenance"), a("All windows").withHref("/maintenance").withClass("button"))
            .withClass("heading"),
        Ui.note(
            Ui.Tone.GOOD,
            Ui.prose(
                "The window is recorded, and alert delivery heeds it. It is listed once Elasticsearch has it. Until then, `fabwatch maintenance end "
                    + window.id()
                    + "` ends it.")),
        Ui.card("The new window", windows(List.of(window), request)));
  }

  @Override
  public PageContent draw(View view, Request request) {
    DeliverySummary delivery =
        DeliverySummary.of(
            view.delivery(),
            view.lagSeconds() != null && Layout.isFlowing(Duration.ofSeconds(view.lagSeconds())),
            request);
    List<Maintenance> ahead =
        view.windows().stream().filter(window -> window.isAhead(request.now())).toList();
    List<Maintenance> ended =
        view.windows().stream()
            .filter(window -> !window.isAhead(request.now()))
            .limit(ENDED_SHOWN)
            .toList();
    return new PageContent(
        "Maintenance",
        controls(request),
        each(
            delivery.notes(),
            Ui.card(
                "Open and planned",
                ahead.isEmpty()
                    ? Ui.empty("Nothing is muted", delivery.sentence())
                    : windows(ahead, request)),
            Ui.when(!ended.isEmpty(), () -> Ui.card("Ended", windows(ended, request)))));
  }

  private static DomContent opening(Request request, boolean doubts) {
    FormState state = new FormState(request.url().parameters(), request.user(), null);
    return form(
            Ui.muted(
                "A window mutes the page and keeps the record. If the fault persists when it ends, it pages then."),
            div(
                    given("Hosts", "hosts", "nid[001000-001015]", state),
                    given("Switches", "switches", "x1000c0r3b0", state),
                    given("Links, by either end", "links", "leaf03:6", state),
                    given("Signatures or codes", "signatures", "UNDELIVERABLE", state),
                    Controls.field(
                        "Cluster",
                        state
                            .line("cluster")
                            .withPlaceholder("every cluster")
                            .withList(Controls.CLUSTERS)))
                .withClass("fields"),
            div(
                    Controls.field("Reason", state.line("reason").isRequired())
                        .withClass("field wide"),
                    state.authorField(),
                    Controls.field(
                        "Start in " + request.times().zone().getId() + ", if not now",
                        state.line("start").withType("datetime-local")),
                    Controls.field(
                        "Duration",
                        state
                            .line("duration")
                            .withValue(requireNonNullElse(state.get("duration"), "2h"))
                            .isRequired()
                            .withPattern("[0-9]+[smhd]")
                            .withTitle(Times.DURATION_FORM)),
                    Ui.when(
                        doubts,
                        () ->
                            label(
                                    input().withType("checkbox").withName(MaintenanceRoutes.ANYWAY),
                                    text("Open it anyway"))
                                .withClass("row")),
                    button("Open the window").withClass("primary"))
                .withClass("fields"))
        .withMethod("post")
        .withAction("/maintenance")
        .withClass("stack");
  }

  private static DomContent given(String label, String name, String example, FormState state) {
    return Controls.field(label, state.line(name).withPlaceholder(example));
  }

  private static DomContent windows(List<Maintenance> windows, Request request) {
    Viewer viewer = request.viewer();
    return Ui.table(
        List.of("Covers", "Cluster", "Reason", "Author", "Start", "End", "#"),
        windows.stream()
            .map(
                window ->
                    List.of(
                        Ui.hostlist(
                            Stream.of(
                                    List.of(window.hosts()),
                                    window.switches(),
                                    window.links(),
                                    window.signatures())
                                .flatMap(List::stream)
                                .filter(part -> !part.isEmpty())
                                .collect(joining(","))),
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
