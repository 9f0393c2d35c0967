package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.text;

import io.fabwatch.console.html.IncidentTable;
import io.fabwatch.console.html.TopList;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is on fire now, and what the period held. */
record OverviewScreen(ConsoleQueries queries) implements Screen<OverviewScreen.View> {
  private static final int ROWS = 10;

  /**
   * @param paging open, and deserving on-call, whenever they began
   * @param muted the ids of those that a maintenance window covers
   * @param open the other open incidents that no parent explains
   */
  record View(
      Hits<Incident> paging,
      Set<String> muted,
      Hits<Incident> open,
      IncidentQueries.Summary period,
      EventActivity activity,
      @Nullable Long lagSeconds) {}

  @Override
  public List<String> parameters() {
    return Request.FILTER;
  }

  @Override
  public View load(Request request) throws IOException {
    SearchFilter filter = request.filter(Duration.ofHours(24));
    Hits<Incident> paging = unresolved(queries.incidents().open(filter, true, 5 * ROWS), request);
    Duration lag = queries.lag(request.now());
    return new View(
        paging,
        muted(paging.items(), request.now()),
        unresolved(queries.incidents().open(filter, false, ROWS / 2), request),
        queries.incidents().summary(filter),
        queries.events().activity(filter, EventQueries.Traits.ANY, EventChart.stepFor(filter)),
        lag == null ? null : lag.toSeconds());
  }

  private static Hits<Incident> unresolved(Hits<Incident> open, Request request) {
    List<Incident> left =
        open.items().stream()
            .filter(each -> request.trails().of(each).resolutionOf(each).isEmpty())
            .toList();
    return new Hits<>(left, open.total() - open.items().size() + left.size(), open.next());
  }

  private Set<String> muted(List<Incident> incidents, Instant now) throws IOException {
    List<Maintenance> windows = incidents.isEmpty() ? List.of() : queries.openWindows(now);
    if (windows.isEmpty()) {
      return Set.of();
    }
    Inventories inventories = queries.inventory().current();
    return incidents.stream()
        .filter(
            incident ->
                windows.stream()
                    .anyMatch(
                        window -> window.explains(incident, inventories.of(incident.cluster()))))
        .map(Incident::id)
        .collect(Collectors.toSet());
  }

  @Override
  public PageContent draw(View view, Request request) {
    Viewer viewer = request.viewer();
    Duration lag = view.lagSeconds() == null ? null : Duration.ofSeconds(view.lagSeconds());
    boolean flowing = Layout.toneOf(lag) == Ui.Tone.GOOD;
    long burning = view.paging().total() - view.muted().size();
    Url period =
        request.url().parameters().keySet().stream().anyMatch(Request.PERIOD::contains)
            ? request.url()
            : request.url().with("last", "24h");
    return new PageContent(
        burning > 0 ? "(" + burning + ") Overview" : "Overview",
        Controls.heading(
            "Overview",
            request,
            "24h",
            Controls.foldedFilters(
                request,
                Controls.typed(request, "Cluster", "cluster"),
                Controls.typed(request, "Job", "job"),
                Controls.typed(request, "Node", "host"),
                Controls.typed(request, "Signature or code", "signature"))),
        each(
            Ui.when(
                !flowing,
                () ->
                    Ui.note(
                        Ui.Tone.BAD,
                        Ui.prose(
                            "Records are not flowing, so this page may miss what is happening now. `/health/ready` says why."))),
            Ui.stats(
                Ui.stat(
                    "On fire",
                    text(Ui.number(burning)),
                    view.muted().isEmpty()
                        ? "Open, and deserving on-call"
                        : view.muted().size() + " more in maintenance",
                    burning > 0 ? Ui.Tone.BAD : flowing ? Ui.Tone.GOOD : Ui.Tone.PLAIN),
                Ui.stat("Also open", Ui.number(view.open().total()), "No need to wake anyone"),
                Ui.stat(
                    "Incidents",
                    Ui.number(view.period().incidents()),
                    Ui.number(view.period().paging()) + " deserved a page"),
                Ui.stat("Events", Ui.number(view.activity().total()), "Stored in this period"),
                Ui.stat(
                    "Pipeline lag",
                    text(lag == null ? "Unknown" : Viewer.length(lag)),
                    "From Kafka to this page",
                    flowing ? Ui.Tone.PLAIN : Ui.Tone.BAD)),
            openNow(view, viewer),
            new EventChart(view.activity(), viewer, request.url().at("events")).draw(),
            Ui.columns(
                new Panels(viewer).signatures(view.activity()),
                Panels.ranking(
                    "Suspect nodes",
                    "No incident blames a node",
                    Ui.Tone.BAD,
                    view.period().nodes().stream()
                        .map(node -> new TopList.Entry(viewer.node(node.name()), node.incidents()))
                        .toList()),
                Panels.ranking(
                    "Suspect switches",
                    "No incident blames a switch",
                    Ui.Tone.BAD,
                    view.period().switches().stream()
                        .map(
                            each ->
                                new TopList.Entry(
                                    viewer.link(
                                        each.name(),
                                        period.at("incidents").with("suspect", each.name())),
                                    each.incidents()))
                        .toList()))));
  }

  private static DomContent openNow(View view, Viewer viewer) {
    List<Incident> incidents =
        Stream.concat(view.paging().items().stream(), view.open().items().stream()).toList();
    return Ui.cardWith(
        "Open now",
        a(incidents.isEmpty() ? "Past incidents" : "All open incidents")
            .withHref(
                viewer
                    .url("incidents")
                    .with("state", incidents.isEmpty() ? null : "open")
                    .toString()),
        incidents.isEmpty()
            ? Ui.empty("No incident is open", "One appears here within seconds of its first line.")
            : IncidentTable.draw(
                incidents, viewer, incident -> view.muted().contains(incident.id())));
  }
}
