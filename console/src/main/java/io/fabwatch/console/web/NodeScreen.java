package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.html.IncidentTable;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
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
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A node: what it is made of, and whether it causes trouble or only suffers it. */
record NodeScreen(ConsoleQueries queries) implements Screen<NodeScreen.View> {
  private static final int ROWS = 10;
  private static final int MOST_BLAMED = 1000;

  /**
   * @param cluster null if nothing is stored of the node
   * @param otherClusters those that have another node of this name
   * @param nics each NIC's attributes now, by device
   * @param blamed the incidents that count as a fault of this node, as they do for its strikes
   * @param blamedEver how many there are in all that is stored, since {@code firstBlamed}
   * @param incidents all in which it is a reporter or a suspect
   */
  record View(
      String node,
      @Nullable String cluster,
      List<String> otherClusters,
      Map<String, Map<String, String>> nics,
      List<Maintenance> maintenance,
      Hits<Incident> blamed,
      long blamedEver,
      @Nullable Instant firstBlamed,
      Hits<Incident> incidents,
      Hits<Job> jobs,
      EventActivity activity,
      Hits<EventQueries.Found> events,
      List<Repair> repairs,
      List<List<String>> links) {}

  @Override
  public List<String> parameters() {
    return Request.and(Request.PERIOD, "cluster");
  }

  @Override
  public View load(Request request) throws IOException {
    String host = requireNonNullElse(Hosts.canonical(request.name()), request.name());
    Inventories inventories = queries.inventory().current();
    Set<String> clusters = new TreeSet<>(queries.parts().clustersOfNode(host));
    inventories.clusters().stream()
        .filter(name -> inventories.of(name).nodes().contains(inventories.of(name).node(host)))
        .forEach(clusters::add);
    String cluster =
        Optional.ofNullable(request.text("cluster"))
            .or(() -> inventories.clusterOf(host))
            .or(() -> clusters.stream().findFirst())
            .orElse(null);
    Inventory inventory = inventories.of(requireNonNullElse(cluster, ""));
    String node = inventory.node(host);
    SearchFilter filter = request.filter(Duration.ofDays(30)).onHost(node).inCluster(cluster);
    List<Incident> ever = blamed(filter.during(null, null), node, request.trails());
    List<Incident> blamed =
        ever.stream()
            .filter(
                incident ->
                    !incident.end().isBefore(filter.from())
                        && !incident.start().isAfter(filter.to()))
            .toList();
    return new View(
        node,
        cluster,
        clusters.stream().filter(name -> !name.equals(cluster)).toList(),
        new TreeMap<>(inventory.nics(node, request.now())),
        request.muting().windows().stream()
            .filter(
                window ->
                    window.isOpenAt(request.now())
                        && (cluster == null || window.isFor(cluster))
                        && window.nodes(inventory).contains(node))
            .toList(),
        new Hits<>(blamed, blamed.size(), null),
        ever.size(),
        ever.isEmpty() ? null : ever.get(ever.size() - 1).start(),
        queries.incidents().list(filter, IncidentQueries.Traits.ANY, null, ROWS),
        queries.jobs().onNode(filter, ROWS),
        queries.events().activity(filter, EventQueries.Traits.ANY, EventChart.stepFor(filter)),
        queries.events().list(filter, EventQueries.Traits.ANY, null, ROWS),
        queries.actions().repairs().of(requireNonNullElse(cluster, ""), node),
        inventory.cabling().links(node, request.now()).stream().map(Link::ends).toList());
  }

  /** An outage's victims are not to blame, and an operator's correction outranks the verdict. */
  private List<Incident> blamed(SearchFilter filter, String node, Trails trails)
      throws IOException {
    Map<String, Incident> candidates = new HashMap<>();
    queries
        .incidents()
        .list(
            filter,
            new IncidentQueries.Traits(null, null, null, null, node, null),
            null,
            MOST_BLAMED)
        .items()
        .forEach(incident -> candidates.put(incident.id(), incident));
    for (Action action : queries.scanner().actions()) {
      Correction correction = action.correction();
      if (correction != null
          && correction.suspects().contains(node)
          && action.incident().cluster().equals(filter.cluster())) {
        queries
            .incidents()
            .byId(action.incident().id())
            .ifPresent(incident -> candidates.put(incident.id(), incident));
      }
    }
    return Incident.withoutRecurrences(trails.corrected(List.copyOf(candidates.values()))).stream()
        .filter(
            incident ->
                incident.parent() == null
                    && incident.verdict().kind().blamesNodes()
                    && incident.verdict().suspects().contains(node))
        .map(incident -> requireNonNull(candidates.get(incident.id())))
        .sorted(Incident.NEWEST_FIRST)
        .toList();
  }

  @Override
  public DomContent controls(Request request) {
    return Controls.heading("Node " + request.name(), request, "30d");
  }

  @Override
  public PageContent draw(View view, Request request) {
    String cluster = view.cluster();
    if (cluster == null) {
      return new PageContent(
          view.node(),
          controls(request),
          Ui.card(
              "Unknown node",
              Ui.empty(
                  "Nothing is stored of a node of this name",
                  "It is in no inventory or job record, and has reported no error.")));
    }
    Viewer viewer = request.viewer().inCluster(cluster);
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
            clusters(view, cluster, request),
            panels.windows(view.maintenance()),
            latestRepair(view, request),
            Ui.stats(
                Ui.stat(
                    "Blamed",
                    text(Ui.number(blamed)),
                    view.blamedEver() > blamed
                        ? "In this period; "
                            + Ui.number(view.blamedEver())
                            + " in all that is stored"
                        : "Incidents whose verdict is this node",
                    blamed > 0 ? Ui.Tone.BAD : Ui.Tone.PLAIN),
                Ui.stat(
                    "Involved", Ui.number(view.incidents().total()), "Incidents, to blame or not"),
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
                nics(view.nics()),
                Ui.when(
                    !view.links().isEmpty(),
                    () ->
                        div(
                            Ui.muted("Links: "),
                            Ui.few(
                                view.links(),
                                view.links().size(),
                                ends ->
                                    viewer.link(
                                        String.join(" to ", ends), viewer.linkUrl(ends.get(1))))))),
            Ui.when(
                view.blamedEver() > 0,
                () ->
                    Ui.cardWith(
                        "Blamed on this node",
                        Ui.when(
                            view.blamedEver() > blamed,
                            () ->
                                a("All " + Ui.number(view.blamedEver()) + " that are stored")
                                    .withHref(
                                        request
                                            .url()
                                            .with("last", null)
                                            .with("to", null)
                                            .with("from", view.firstBlamed())
                                            .toString())),
                        blamed == 0
                            ? Ui.muted("None in this period.")
                            : IncidentTable.draw(view.blamed().items(), viewer, ROWS))),
            panels.incidents(
                "Its incidents in this period",
                "None in this period.",
                view.incidents(),
                events.at("incidents")),
            new EventChart(view.activity(), viewer, events).draw(),
            Ui.when(
                view.jobs().total() > 0,
                () -> Ui.card("Latest jobs", panels.runs(view.jobs().items()))),
            panels.latestEvents(view.events(), events)));
  }

  private static DomContent clusters(View view, String cluster, Request request) {
    DomContent own = each(text("In cluster "), strong(Panels.plain(cluster)), text(". "));
    if (view.otherClusters().isEmpty()) {
      return p(own).withClass("muted");
    }
    return Ui.note(
        Ui.Tone.INFO,
        own,
        text("There is also a node of this name in "),
        Ui.few(
            view.otherClusters(),
            ROWS,
            other -> request.viewer().link(other, request.url().with("cluster", other))),
        text("."));
  }

  private static DomContent latestRepair(View view, Request request) {
    if (view.repairs().isEmpty()) {
      return each();
    }
    Repair latest = view.repairs().get(view.repairs().size() - 1);
    TrailPanels panels = new TrailPanels(request.viewer());
    return view.blamed().items().stream()
            .anyMatch(incident -> incident.start().isAfter(latest.time()))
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
                        .map(value -> Ui.value(requireNonNullElse(value, "")))
                        .toList())
            .toList());
  }
}
