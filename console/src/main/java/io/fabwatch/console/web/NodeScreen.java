package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A node: what it is made of, and whether it causes trouble or only suffers it. */
record NodeScreen(ConsoleQueries queries) implements Screen<NodeScreen.View> {
  private static final int ROWS = 10;

  /**
   * @param nics each NIC's attributes now, by device
   * @param blamed the incidents whose verdict is a fault of this node
   * @param incidents all in which it is a reporter or a suspect
   */
  record View(
      String node,
      Map<String, Map<String, String>> nics,
      List<Maintenance> maintenance,
      Hits<Incident> blamed,
      Hits<Incident> incidents,
      Hits<Job> jobs,
      EventActivity activity,
      Hits<EventQueries.Found> events,
      List<Repair> repairs) {}

  @Override
  public List<String> parameters() {
    return Request.and(Request.PERIOD, "cluster");
  }

  @Override
  public View load(Request request) throws IOException {
    String host = requireNonNullElse(Hosts.canonical(request.name()), request.name());
    Inventories inventories = queries.inventory().current();
    String cluster =
        Optional.ofNullable(request.text("cluster"))
            .or(() -> inventories.clusterOf(host))
            .orElse(null);
    Inventory inventory = inventories.of(requireNonNullElse(cluster, ""));
    String node = inventory.node(host);
    SearchFilter filter = request.filter(Duration.ofDays(30)).onHost(node);
    return new View(
        node,
        new TreeMap<>(inventory.nics(node, request.now())),
        queries.openWindows(request.now()).stream()
            .filter(
                window ->
                    (cluster == null || window.isFor(cluster))
                        && window.nodes(inventory).contains(node))
            .toList(),
        queries
            .incidents()
            .list(
                filter,
                new IncidentQueries.Traits(Verdict.Kind.NODE, null, null, null, node, null),
                null,
                ROWS),
        queries.incidents().list(filter, IncidentQueries.Traits.ANY, null, ROWS),
        queries.jobs().onNode(filter, ROWS),
        queries.events().activity(filter, EventQueries.Traits.ANY, EventChart.stepFor(filter)),
        queries.events().list(filter, EventQueries.Traits.ANY, null, ROWS),
        queries.actions().repairs().of(requireNonNullElse(cluster, ""), node));
  }

  @Override
  public PageContent draw(View view, Request request) {
    Viewer viewer = request.viewer();
    Panels panels = new Panels(viewer);
    Url events =
        viewer
            .url("events")
            .with("host", view.node())
            .during(view.activity().from(), view.activity().to());
    long blamed = view.blamed().total();
    return new PageContent(
        view.node(),
        Controls.heading("Node " + view.node(), request, "30d"),
        each(
            panels.windows(view.maintenance()),
            latestRepair(view, request),
            Ui.stats(
                Ui.stat(
                    "Blamed",
                    text(Ui.number(blamed)),
                    "Incidents whose verdict is this node",
                    blamed > 0 ? Ui.Tone.BAD : Ui.Tone.PLAIN),
                Ui.stat(
                    "Involved", Ui.number(view.incidents().total() - blamed), "Mostly as a victim"),
                Ui.stat("Jobs", Ui.number(view.jobs().total()), "Started on it in this period"),
                Ui.stat("Events", Ui.number(view.activity().total()), "Reported by it")),
            Ui.cardWith(
                "Inventory",
                div(
                        a("Record a repair")
                            .withHref(
                                viewer.url("repairs").with("component", view.node()).toString()),
                        a("Mute for maintenance")
                            .withHref(
                                viewer.url("maintenance").with("hosts", view.node()).toString()))
                    .withClass("row"),
                nics(view.nics())),
            Ui.when(
                blamed > 0,
                () ->
                    panels.incidents(
                        "Blamed on this node",
                        "",
                        view.blamed(),
                        events.at("incidents").with("kind", "node").with("suspect", view.node()))),
            panels.incidents(
                "All its incidents",
                "None in this period.",
                view.incidents(),
                events.at("incidents")),
            new EventChart(view.activity(), viewer, events).draw(),
            Ui.when(
                view.jobs().total() > 0,
                () -> Ui.card("Latest jobs", panels.runs(view.jobs().items()))),
            panels.latestEvents(view.events(), events)));
  }

  private static DomContent latestRepair(View view, Request request) {
    if (view.repairs().isEmpty()) {
      return each();
    }
    Repair latest = view.repairs().get(view.repairs().size() - 1);
    TrailPanels panels = new TrailPanels(request.viewer());
    return view.blamed().items().stream()
            .filter(
                incident ->
                    incident.alone().parent() == null && incident.start().isAfter(latest.time()))
            .map(incident -> request.trails().of(incident).corrected(incident))
            .anyMatch(
                incident ->
                    incident.verdict().kind().blamesNodes()
                        && incident.verdict().suspects().contains(view.node()))
        ? panels.didNotHold(latest)
        : panels.repaired(latest);
  }

  private static DomContent nics(Map<String, Map<String, String>> nics) {
    List<String> attributes =
        nics.values().stream().flatMap(nic -> nic.keySet().stream()).distinct().sorted().toList();
    if (attributes.isEmpty()) {
      return Ui.empty(
          "The inventory does not know this node",
          "`fabwatch inventory` imports NICs, switches and versions.");
    }
    return Ui.table(
        Request.and(List.of("Device"), attributes.toArray(String[]::new)),
        nics.entrySet().stream()
            .map(
                nic ->
                    Stream.concat(
                            Stream.of(nic.getKey().startsWith("#") ? "" : nic.getKey()),
                            attributes.stream().map(nic.getValue()::get))
                        .map(Panels::plain)
                        .toList())
            .toList());
  }
}
