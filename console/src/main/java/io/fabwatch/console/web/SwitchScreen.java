package io.fabwatch.console.web;

import static j2html.TagCreator.each;
import static j2html.TagCreator.text;

import io.fabwatch.console.fabric.ClusterFabric;
import io.fabwatch.console.fabric.FabricHtml;
import io.fabwatch.console.fabric.FabricMap;
import io.fabwatch.console.fabric.FabricReader;
import io.fabwatch.console.html.Ui;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.status.Condition;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.javalin.http.NotFoundResponse;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.List;

/** A switch: what is plugged into it, how that is doing, and what has gone wrong with it. */
record SwitchScreen(ConsoleQueries queries, FabricReader fabrics)
    implements Screen<SwitchScreen.View> {
  /** {@code incidents} are those that suspect the switch or any of its ports. */
  record View(
      String name,
      String cluster,
      Condition condition,
      List<ClusterFabric.Connection> ports,
      List<String> runningJobs,
      List<Maintenance> maintenance,
      List<Repair> repairs,
      Hits<Incident> incidents) {}

  @Override
  public List<String> parameters() {
    return PartPanels.PARAMETERS;
  }

  @Override
  public View load(Request request) throws IOException {
    String given = request.name();
    SearchFilter filter = request.filter(PartPanels.USUAL_PERIOD);
    String cluster =
        filter.cluster() != null
            ? filter.cluster()
            : fabrics
                .clusterOf(given, given, request.now())
                .orElseThrow(
                    () ->
                        new NotFoundResponse(
                            "neither the inventory nor an incident names this switch"));
    ClusterFabric fabric = fabrics.read(cluster, request.now()).get(0);
    String name = fabric.inventory().cabling().switchNamed(given).orElse(given);
    return new View(
        name,
        cluster,
        fabric.faults().ofOwner(name),
        fabric.connections(name),
        fabric.jobs().onSwitch(name),
        fabric.windows().stream()
            .filter(window -> window.namesSwitch(name, fabric.inventory()))
            .toList(),
        queries.actions().repairs().of(cluster, name),
        fabrics.queries().ofSwitch(filter.inCluster(cluster), name, PartPanels.ROWS));
  }

  @Override
  public DomContent controls(Request request) {
    return Controls.heading("Switch " + request.name(), request, "30d");
  }

  @Override
  public PageContent draw(View view, Request request) {
    PartPanels panels = new PartPanels(request, view.cluster());
    long troubled = view.ports().stream().filter(port -> port.condition() != Condition.OK).count();
    return new PageContent(
        view.name(),
        Controls.heading("Switch " + view.name(), request, "30d"),
        each(
            panels.notes(view.maintenance(), view.repairs()),
            panels.stats(
                view.condition(),
                Ui.stat(
                    "Links in trouble",
                    text(Ui.number(troubled)),
                    "Of " + Ui.number(view.ports().size()),
                    troubled > 0 ? Ui.Tone.BAD : Ui.Tone.PLAIN),
                view.incidents().total(),
                view.runningJobs()),
            panels.incidents(view.incidents()),
            panels.jobs(view.runningJobs()),
            Ui.cardWith(
                "Ports",
                panels.actions(view.name(), "switches"),
                view.ports().isEmpty()
                    ? Ui.empty(
                        "The inventory does not know this switch",
                        "`fabwatch inventory` imports the cabling.")
                    : each(
                        new FabricMap(panels.viewer(), null).portCells(view.name(), view.ports()),
                        new FabricHtml(panels.viewer()).connections(view.name(), view.ports())))));
  }
}
