package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.text;
import static java.util.Comparator.comparing;

import io.fabwatch.console.fabric.ClusterFabric;
import io.fabwatch.console.fabric.FabricHtml;
import io.fabwatch.console.fabric.FabricMap;
import io.fabwatch.console.fabric.FabricReader;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.text.Texts;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What is down now, and the map of each cluster's fabric. */
record FabricScreen(FabricReader fabrics) implements Screen<FabricScreen.View> {
  /** {@code ports} holds the switches that the page draws port by port. */
  record ClusterMap(
      String cluster,
      long links,
      List<ClusterFabric.Switch> switches,
      Map<String, List<ClusterFabric.Connection>> ports) {}

  record View(List<ClusterFabric.Fault> faults, List<ClusterMap> maps) {}

  @Override
  public List<String> parameters() {
    return List.of("cluster", "job");
  }

  @Override
  public View load(Request request) throws IOException {
    List<ClusterFabric> clusters = fabrics.read(request.text("cluster"), request.now());
    return new View(
        ClusterFabric.openFaults(clusters),
        clusters.stream()
            // A site's clusters are rarely all on one screen, so those in trouble come first.
            .sorted(comparing(cluster -> cluster.faults().incidents().isEmpty()))
            .map(FabricScreen::map)
            .filter(map -> !map.switches().isEmpty())
            .toList());
  }

  @Override
  public DomContent controls(Request request) {
    return div(
            h1("Fabric"),
            div(
                    Controls.foldedFilters(
                        request,
                        Controls.typed(request, "Cluster", "cluster"),
                        Controls.typed(request, "Mark a running job", "job")),
                    a("Bad links")
                        .withHref(request.viewer().url("links").toString())
                        .withClass("button"))
                .withClass("row"))
        .withClass("heading");
  }

  @Override
  public PageContent draw(View view, Request request) {
    Viewer viewer = request.viewer();
    boolean several = view.maps().size() > 1;
    long down = view.faults().stream().filter(fault -> fault.condition() == Condition.DOWN).count();
    long erring = view.faults().size() - down;
    return new PageContent(
        "Fabric",
        controls(request),
        each(
            Ui.stats(
                Ui.stat(
                    "Down",
                    text(Ui.number(down)),
                    "By the fabric's own records",
                    down > 0 ? Ui.Tone.BAD : Ui.Tone.PLAIN),
                Ui.stat(
                    "Erring",
                    text(Ui.number(erring)),
                    "Or down a moment ago",
                    erring > 0 ? Ui.Tone.WARN : Ui.Tone.PLAIN),
                Ui.stat(
                    "Switches",
                    Ui.number(view.maps().stream().mapToInt(map -> map.switches().size()).sum()),
                    "In the inventory"),
                Ui.stat(
                    "Links",
                    Ui.number(view.maps().stream().mapToLong(ClusterMap::links).sum()),
                    "With both ends known")),
            Ui.card(
                "Down or erring now",
                view.faults().isEmpty()
                    ? Ui.empty(
                        "No fault is known",
                        "Links and switches show here when the subnet manager's or the switches' logs, or port counters, are shipped.")
                    : new FabricHtml(viewer).faults(view.faults(), several)),
            Ui.when(
                view.maps().isEmpty(),
                () ->
                    Ui.card(
                        "Map",
                        Ui.empty(
                            "The inventory names no switch",
                            "`ibnetdiscover | fabwatch inventory -` imports the cabling."))),
            each(
                view.maps(),
                map ->
                    new FabricMap(viewer.inCluster(map.cluster()), request.text("job"))
                        .draw(
                            several ? "Map of " + Texts.printable(map.cluster()) : "Map",
                            map.switches(),
                            map.ports()))));
  }

  private static ClusterMap map(ClusterFabric cluster) {
    List<ClusterFabric.Switch> switches = cluster.switches();
    Map<String, List<ClusterFabric.Connection>> ports = new TreeMap<>();
    FabricMap.detailed(switches, cluster.faults())
        .forEach(name -> ports.put(name, cluster.connections(name)));
    return new ClusterMap(cluster.name(), cluster.layout().linkCount(), switches, ports);
  }
}
