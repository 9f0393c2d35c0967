package io.fabwatch.console.html;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.header;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.incident.Impact;
import io.fabwatch.core.text.Words;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

/** A cell for each node, grouped by switch. */
record NodeMap(Viewer viewer) {
  /** Beyond this many cells the eye sees nothing, so a switch with no suspect becomes one cell. */
  private static final int CELLS = 1024;

  DomContent draw(Impact impact) {
    List<Impact.Switch> switches = impact.switches();
    if (switches.isEmpty()) {
      return Ui.card(
          "Nodes by switch",
          Ui.empty(
              "No line names its node",
              "Rank labels from the launcher and a job record would place them."));
    }
    boolean crowded = switches.stream().mapToInt(each -> each.nodes().size()).sum() > CELLS;
    ContainerTag<?> drawn = div().withClass("switches");
    List<Impact.Switch> folded = new ArrayList<>();
    int cells = 0;
    for (Impact.Switch each : switches) {
      if (!crowded || switches.size() == 1 || (each.holdsSuspect() && cells < CELLS)) {
        drawn.with(whole(each));
        cells += each.nodes().size();
      } else {
        folded.add(each);
      }
    }
    return Ui.cardWith(
        "Nodes by switch",
        div(key("suspect", "Suspect"), key("reporter", "Reporter"), key("silent", "Silent"))
            .withClass("legend"),
        cells == 0 ? each() : drawn,
        Ui.when(
            !folded.isEmpty(),
            () ->
                each(
                    Ui.muted(
                        Ui.number(folded.size())
                            + " switches, one cell each. Pale ones have some reporters, and full ones nothing else."),
                    div(each(folded, NodeMap::asCell)).withClass("cells"))),
        Ui.when(
            switches.stream().allMatch(each -> each.name() == null),
            () -> Ui.muted("The inventory names no switch for these nodes.")),
        Ui.when(
            impact.runs().isEmpty(),
            () -> Ui.muted("With no job record, only the nodes that the lines name are shown.")));
  }

  private DomContent whole(Impact.Switch group) {
    List<Impact.Node> nodes =
        group.nodes().size() <= CELLS
            ? group.nodes()
            : group.nodes().stream()
                .sorted(comparing(Impact.Node::part).reversed())
                .limit(CELLS)
                .toList();
    return section(
            header(strong(nameOf(group)), Ui.muted(afflicted(group) + "/" + group.nodes().size())),
            div(each(nodes, this::cell)).withClass("cells"),
            Ui.when(
                nodes.size() < group.nodes().size(),
                () -> Ui.muted("and " + Ui.number(group.nodes().size() - nodes.size()) + " more")))
        .withClass(group.suspect() ? "switch accused" : "switch");
  }

  /** Only suspects are stops for the Tab key, or it would take a thousand to pass the map. */
  private DomContent cell(Impact.Node node) {
    String label = node.name() + ": " + Words.of(node.part());
    ContainerTag<?> cell =
        viewer.linked()
            ? a().withHref(viewer.url("nodes", node.name()).toString())
                .condAttr(node.part() != Impact.Part.SUSPECT, "tabindex", "-1")
            : span();
    return cell.withClasses("cell", Words.of(node.part())).withTitle(label);
  }

  private static DomContent asCell(Impact.Switch group) {
    long afflicted = afflicted(group);
    String look =
        group.holdsSuspect()
            ? "suspect"
            : afflicted == 0 ? "silent" : afflicted < group.nodes().size() ? "some" : "reporter";
    return span()
        .withClasses("cell", look)
        .withTitle(
            nameOf(group) + ": " + afflicted + " of " + Words.count(group.nodes().size(), "node"));
  }

  private static long afflicted(Impact.Switch group) {
    return group.nodes().size() - group.count(Impact.Part.SILENT);
  }

  private static String nameOf(Impact.Switch group) {
    return requireNonNullElse(group.name(), "Switch unknown");
  }

  private static DomContent key(String look, String label) {
    return span(label).withClasses("key", look);
  }
}
