package io.fabwatch.console.web;

import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.fabric.ClusterFabric;
import io.fabwatch.console.fabric.FabricReader;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.text.Texts;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.javalin.http.NotFoundResponse;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A link, by either of its ends: where it goes, how it is doing, and what has gone wrong. */
record LinkScreen(ConsoleQueries queries, FabricReader fabrics) implements Screen<LinkScreen.View> {
  /**
   * What a port was cabled to from a time on.
   *
   * @param from null for "always"
   * @param to null for nothing
   */
  record Period(@Nullable Instant from, @Nullable String to, @Nullable String serial) {}

  /**
   * @param ends only the one that was asked for, if the cabling lacks the link
   * @param cabling of the end that was asked for, oldest first
   */
  record View(
      String port,
      String cluster,
      List<String> ends,
      boolean toNode,
      Condition condition,
      List<Period> cabling,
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
    Port given =
        Port.parse(request.name())
            .orElseThrow(
                () ->
                    new NotFoundResponse(
                        "a link is named by one of its ends, as SWITCH:PORT or HOST:DEVICE"));
    SearchFilter filter = request.filter(PartPanels.USUAL_PERIOD);
    String cluster =
        filter.cluster() != null
            ? filter.cluster()
            : fabrics
                .clusterOf(given.owner(), given.toString(), request.now())
                .orElseThrow(
                    () ->
                        new NotFoundResponse(
                            "neither the inventory nor an incident names this port"));
    ClusterFabric fabric = fabrics.read(cluster, request.now()).get(0);
    Cabling cabling = fabric.inventory().cabling();
    Port port = cabling.spelled(given);
    Optional<Link> link = cabling.lastLink(port, request.now());
    List<String> ends = link.map(Link::ends).orElse(List.of(port.toString()));
    Repairs repairs = queries.actions().repairs();
    return new View(
        port.toString(),
        cluster,
        ends,
        link.map(Link::toNode).orElse(false),
        link.map(fabric.faults()::ofLink).orElse(fabric.faults().ofPort(port)),
        periods(cabling, port),
        link.map(fabric.jobs()::onLink).orElse(fabric.jobs().onNodes(List.of(port.owner()))),
        fabric.windows().stream()
            .filter(
                window ->
                    ends.stream()
                        .flatMap(end -> Port.parse(end).stream())
                        .anyMatch(end -> window.covers(end, fabric.inventory())))
            .toList(),
        ends.stream()
            .flatMap(end -> repairs.of(cluster, end).stream())
            .distinct()
            .sorted(Repair.OLDEST_FIRST)
            .toList(),
        fabrics.queries().ofLink(filter.inCluster(cluster), ends, PartPanels.ROWS));
  }

  @Override
  public DomContent controls(Request request) {
    return Controls.heading("Link " + request.name(), request, "30d");
  }

  @Override
  public PageContent draw(View view, Request request) {
    PartPanels panels = new PartPanels(request, view.cluster());
    String name = String.join(" to ", view.ends());
    return new PageContent(
        name,
        Controls.heading("Link " + name, request, "30d"),
        each(
            panels.notes(view.maintenance(), view.repairs()),
            panels.stats(
                view.condition(),
                Ui.stat(
                    "Jobs hurt",
                    Ui.number(
                        view.incidents().items().stream()
                            .flatMap(incident -> incident.jobs().stream())
                            .distinct()
                            .count()),
                    "By the incidents below"),
                view.incidents().total(),
                view.runningJobs()),
            Ui.cardWith(
                "Cabling", panels.actions(view.port(), "links"), cabling(view, panels.viewer())),
            panels.incidents(view.incidents()),
            panels.jobs(view.runningJobs())));
  }

  private static DomContent cabling(View view, Viewer viewer) {
    if (view.ends().size() < 2) {
      return Ui.empty(
          "The cabling does not say what is at the other end", "`fabwatch inventory` imports it.");
    }
    return each(
        Ui.facts(
            end(view.ends().get(0), false, viewer), end(view.ends().get(1), view.toNode(), viewer)),
        Ui.when(
            view.cabling().size() > 1
                || view.cabling().stream().anyMatch(period -> period.serial() != null),
            () ->
                Ui.table(
                    List.of("From", Texts.printable(view.port()) + " went to", "Serial number"),
                    view.cabling().stream()
                        .map(
                            period ->
                                List.of(
                                    period.from() == null
                                        ? text("Always")
                                        : viewer.moment(period.from()),
                                    Panels.plain(requireNonNullElse(period.to(), "Nothing")),
                                    Panels.plain(period.serial())))
                        .toList())));
  }

  private static DomContent end(String text, boolean onNode, Viewer viewer) {
    Port port = Port.parse(text).orElseThrow();
    return Ui.fact(
        onNode ? "Node" : "Switch",
        span(
            onNode ? viewer.node(port.owner()) : viewer.fabricSwitch(port.owner()),
            Panels.plain((onNode ? " " : " port ") + port.name())));
  }

  private static List<Period> periods(Cabling cabling, Port port) {
    List<Period> periods = new ArrayList<>();
    Period before = new Period(null, null, null);
    for (Instant start : cabling.periodStarts()) {
      Optional<Link> link = cabling.link(port, start);
      Period period =
          new Period(
              start.equals(Instant.MIN) ? null : start,
              link.map(found -> found.otherEnd(port).toString()).orElse(null),
              link.flatMap(found -> cabling.serial(port, start)).orElse(null));
      if (!Objects.equals(period.to(), before.to())
          || !Objects.equals(period.serial(), before.serial())) {
        periods.add(period);
        before = period;
      }
    }
    return periods;
  }
}
