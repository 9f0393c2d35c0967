package io.fabwatch.console.fabric;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.report.TextTable;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.text.Texts;
import io.fabwatch.history.LinkRanking;
import j2html.tags.DomContent;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The tables of the pages about links and switches. */
public record FabricHtml(Viewer viewer) {
  private static final int MOST_ROWS = 200;
  private static final int MOST_NAMED = 6;

  public static Ui.Tone tone(Condition condition) {
    return switch (condition) {
      case OK -> Ui.Tone.PLAIN;
      case CANDIDATE -> Ui.Tone.INFO;
      case ERRING -> Ui.Tone.WARN;
      case DOWN -> Ui.Tone.BAD;
    };
  }

  public static String words(Condition condition) {
    return switch (condition) {
      case OK -> "No fault known";
      case CANDIDATE -> "Candidate";
      case ERRING -> "Erring";
      case DOWN -> "Down";
    };
  }

  /** The ranking as a file to save. */
  public static String page(LinkRanking ranking) {
    return Standalone.page(
        FabricText.RANKING_TITLE,
        new FabricHtml(new Viewer(ZoneOffset.UTC, false, null)).ranking(ranking));
  }

  /** A list rather than a table, so that a phone shows all of each fault. */
  public DomContent faults(List<ClusterFabric.Fault> faults, boolean severalClusters) {
    return each(
        div(each(faults.stream().limit(MOST_ROWS).map(fault -> fault(fault, severalClusters))))
            .withClass("faults"),
        rest(faults.size()));
  }

  public DomContent connections(String switchName, List<ClusterFabric.Connection> connections) {
    return Ui.table(
        List.of("Port", "Goes to", "State", "Running jobs"),
        connections.stream()
            .map(
                each ->
                    List.of(
                        Ui.ifKnown(
                            each.port(),
                            port -> viewer.link(port, viewer.linkUrl(switchName + ":" + port))),
                        each(
                            each.toNode()
                                ? viewer.node(each.peer())
                                : viewer.fabricSwitch(each.peer()),
                            Ui.ifKnown(
                                each.peerPort(), port -> Ui.muted(" " + Texts.printable(port)))),
                        Ui.when(each.condition() != Condition.OK, () -> badge(each.condition())),
                        Ui.few(each.jobs(), MOST_NAMED, viewer::job)))
            .toList());
  }

  public DomContent ranking(LinkRanking ranking) {
    boolean flagged =
        Stream.concat(ranking.links().stream(), ranking.switches().stream())
            .anyMatch(LinkRanking.Row::flagged);
    return each(
        Ui.note(
            flagged ? Ui.Tone.BAD : Ui.Tone.GOOD, Texts.printable(FabricText.headline(ranking))),
        ranked("Links", ranking.links(), Viewer::linkUrl),
        ranked("Switches", ranking.switches(), Viewer::switchUrl));
  }

  private DomContent ranked(
      String title, List<LinkRanking.Row> rows, BiFunction<Viewer, String, Url> page) {
    TextTable table = FabricText.table(title, rows.stream().limit(MOST_ROWS).toList());
    List<List<DomContent>> cells = new ArrayList<>();
    for (List<String> words : table.rows()) {
      LinkRanking.Row row = rows.get(cells.size());
      Url url = page.apply(viewer.inCluster(row.cluster()), row.names().get(0));
      cells.add(
          Stream.concat(
                  Stream.of(viewer.link(words.get(0), url)),
                  words.stream().skip(1).<DomContent>map(cell -> text(Texts.printable(cell))))
              .toList());
    }
    return Ui.when(
        !rows.isEmpty(),
        () -> Ui.card(title, Ui.table(table.headings(), cells), rest(rows.size())));
  }

  private DomContent fault(ClusterFabric.Fault fault, boolean severalClusters) {
    Viewer own = viewer.inCluster(fault.cluster());
    List<String> running = requireNonNullElse(fault.runningJobs(), List.of());
    return div(
        div(
                badge(fault.condition()),
                Ui.when(fault.inMaintenance(), () -> Ui.badge("In maintenance", Ui.Tone.GOOD)),
                Ui.when(fault.condition() == Condition.CANDIDATE, () -> Ui.muted("one link among")),
                Ui.few(
                    fault.parts(), MOST_NAMED, part -> own.suspect(fault.kind().suspects(), part)),
                span(
                        text(
                            (severalClusters ? "on " + Texts.printable(fault.cluster()) + ", " : "")
                                + "since "),
                        viewer.moment(fault.since()))
                    .withClass("muted"))
            .withClass("row"),
        div(own.incident(fault.incident(), fault.summary())),
        Ui.when(
            !running.isEmpty(),
            () ->
                div(
                    Ui.muted("Running jobs that could use it: "),
                    Ui.few(running, MOST_NAMED, own::job))));
  }

  private static DomContent badge(Condition condition) {
    return Ui.badge(words(condition), tone(condition));
  }

  private static DomContent rest(int rows) {
    return Ui.when(
        rows > MOST_ROWS,
        () -> Ui.muted("and " + Ui.number(rows - MOST_ROWS) + " more, which the API lists"));
  }
}
