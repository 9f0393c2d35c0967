package io.fabwatch.console.fabric;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.header;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.status.OpenFaults;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fabric from its top switches down to its leaves. A small one shows every port. In a large one
 * each switch is a cell, and only those in trouble show their ports.
 *
 * @param job the job whose nodes are marked, if one was asked for
 */
public record FabricMap(Viewer viewer, @Nullable String job) {
  /** Beyond this many ports the eye sees nothing. */
  private static final int MOST_PORTS = 2000;

  private static final int MOST_TROUBLED = 12;

  private static final Comparator<ClusterFabric.Switch> WORST_FIRST =
      comparing(ClusterFabric.Switch::condition)
          .reversed()
          .thenComparingInt(ClusterFabric.Switch::level);

  /** The switches whose ports are drawn: all, or the worst few that a fault names. */
  public static List<String> detailed(List<ClusterFabric.Switch> switches, OpenFaults faults) {
    if (switches.stream().mapToInt(FabricMap::ports).sum() <= MOST_PORTS) {
      return switches.stream().map(ClusterFabric.Switch::name).toList();
    }
    return switches.stream()
        .filter(each -> faults.names(each.name()))
        .sorted(WORST_FIRST)
        .limit(MOST_TROUBLED)
        .map(ClusterFabric.Switch::name)
        .toList();
  }

  public DomContent draw(
      String title,
      List<ClusterFabric.Switch> switches,
      Map<String, List<ClusterFabric.Connection>> ports) {
    boolean whole = ports.size() == switches.size();
    Map<Integer, List<ClusterFabric.Switch>> levels =
        switches.stream()
            .collect(groupingBy(ClusterFabric.Switch::level, LinkedHashMap::new, toList()));
    List<ClusterFabric.Switch> detailed =
        switches.stream()
            .filter(each -> ports.containsKey(each.name()))
            .sorted(WORST_FIRST)
            .toList();
    return Ui.cardWith(
        title,
        legend(whole),
        Ui.when(
            !whole && !detailed.isEmpty(),
            () -> band("Switches in trouble", tiles(detailed, ports))),
        each(
            levels.entrySet(),
            level ->
                band(
                    levelName(level.getKey(), levels.size())
                        + ": "
                        + Words.count(level.getValue().size(), "switch"),
                    whole ? tiles(level.getValue(), ports) : groups(level.getValue()))));
  }

  public DomContent portCells(String switchName, List<ClusterFabric.Connection> connections) {
    return div(each(connections, each -> port(switchName, each))).withClass("cells");
  }

  private DomContent legend(boolean whole) {
    return div(
            key("state-down", "Down"),
            key("state-erring", "Erring"),
            key("state-candidate", "Candidate"),
            Ui.when(!whole, () -> key("state-idle link-down", "A link in trouble")),
            Ui.ifKnown(job, id -> key("state-chosen", "Job " + Texts.printable(id))),
            key("state-busy", job == null ? "Runs a job" : "Other jobs"),
            key("state-idle", "No fault known"))
        .withClass("legend");
  }

  private static DomContent band(String title, DomContent content) {
    return div(h3(title), content).withClass("band");
  }

  private DomContent tiles(
      List<ClusterFabric.Switch> switches, Map<String, List<ClusterFabric.Connection>> ports) {
    return div(each(switches, each -> tile(each, ports.getOrDefault(each.name(), List.of()))))
        .withClass("switches");
  }

  private DomContent tile(ClusterFabric.Switch own, List<ClusterFabric.Connection> connections) {
    return section(
            header(
                viewer.fabricSwitch(own.name()),
                own.condition() == Condition.OK
                    ? Ui.muted(Texts.printable(own.group()))
                    : Ui.badge(
                        FabricHtml.words(own.condition()), FabricHtml.tone(own.condition()))),
            portCells(own.name(), connections),
            Ui.when(
                !own.jobs().isEmpty(),
                () -> div(Ui.few(own.jobs(), 3, this::marker)).withClass("tile-jobs")))
        .withClass(own.condition() == Condition.OK ? "switch" : "switch accused");
  }

  private DomContent marker(String id) {
    return a(Texts.printable(id))
        .withHref(viewer.url("fabric").with("job", id).toString())
        .withTitle("Mark this job on the map");
  }

  private DomContent groups(List<ClusterFabric.Switch> switches) {
    Map<String, List<ClusterFabric.Switch>> groups =
        switches.stream()
            .collect(groupingBy(ClusterFabric.Switch::group, LinkedHashMap::new, toList()));
    if (groups.size() == 1) {
      return div(each(switches, this::switchCell)).withClass("cells");
    }
    return div(each(
            groups.entrySet(),
            group ->
                section(
                        header(
                            strong(
                                group.getKey().isEmpty()
                                    ? "No group"
                                    : Texts.printable(group.getKey()))),
                        div(each(group.getValue(), this::switchCell)).withClass("cells"))
                    .withClass("switch")))
        .withClass("switches");
  }

  private DomContent switchCell(ClusterFabric.Switch own) {
    boolean byLink = own.condition() == Condition.OK && own.worstLink() != Condition.OK;
    return cell(
        viewer.switchUrl(own.name()),
        look(own.condition(), own.jobs()) + (byLink ? " link-" + Words.of(own.worstLink()) : ""),
        own.name() + (byLink ? ", a link" : ""),
        worst(own),
        own.jobs());
  }

  private DomContent port(String switchName, ClusterFabric.Connection own) {
    return cell(
        own.port() == null
            ? viewer.url("nodes", own.peer())
            : viewer.linkUrl(switchName + ":" + own.port()),
        look(own.condition(), own.jobs()) + (own.toNode() ? "" : " trunk"),
        own.port() == null
            ? own.peer()
            : "Port " + own.port() + " to " + own.peer() + ":" + own.peerPort(),
        own.condition(),
        own.jobs());
  }

  /** Only trouble is a stop for the Tab key, or it would take thousands to pass the map. */
  private static DomContent cell(
      Url url, String look, String name, Condition condition, List<String> jobs) {
    String label =
        name
            + (condition == Condition.OK ? "" : ": " + Words.of(condition))
            + (jobs.isEmpty()
                ? ""
                : jobs.size() == 1
                    ? "; job " + jobs.get(0)
                    : "; " + Words.count(jobs.size(), "job"));
    return a().withHref(url.toString())
        .condAttr(condition == Condition.OK, "tabindex", "-1")
        .withClass("cell " + look)
        .withTitle(Texts.printable(label));
  }

  private String look(Condition condition, List<String> jobs) {
    if (condition != Condition.OK) {
      return "state-" + Words.of(condition);
    }
    return jobs.isEmpty()
        ? "state-idle"
        : job != null && jobs.contains(job) ? "state-chosen" : "state-busy";
  }

  private static String levelName(int level, int levels) {
    return level == 0
        ? "Leaves"
        : level == 1 ? "Spines" : levels == 3 ? "Core" : "Level " + (level + 1);
  }

  private static Condition worst(ClusterFabric.Switch own) {
    return own.condition().orWorse(own.worstLink());
  }

  private static int ports(ClusterFabric.Switch own) {
    return Math.max(own.links(), own.nodes());
  }

  private static DomContent key(String look, String label) {
    return span(label).withClass("key " + look);
  }
}
