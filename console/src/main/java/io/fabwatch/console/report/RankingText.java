package io.fabwatch.console.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.text.Words;
import io.fabwatch.history.Ranking;
import java.util.List;
import java.util.Map;

/** The ranking of nodes, in words and a table. */
public record RankingText(Ranking ranking) {
  public static final String TITLE = "Nodes that were the suspect";
  public static final String METHOD =
      "A strike is a job in which the node was the suspect of a node verdict; victims earn none."
          + " Expected is the node's share of its cluster's strikes. Chance is that of any node"
          + " looking this bad by luck, with no one user's strikes counting for more than the"
          + " next's. A node is flagged below 0.01, with at least three strikes that count. A repair ends a node's strikes, and a correction counts in place of its verdict.";

  private static final int SHOWN = 25;

  public String text() {
    String exclude =
        ranking.exclude().entrySet().stream()
            .map(
                each ->
                    "\nOn cluster " + each.getKey() + ":\n  --exclude=" + each.getValue() + "\n")
            .collect(joining());
    return String.join("\n", TITLE, coverageText().scope(), "", finding(), "")
        + CoverageText.warnings(ranking.coverage().warnings())
        + exclude
        + nodes().text()
        + repairs().text()
        + leftOut().text()
        + "\n"
        + METHOD;
  }

  public CoverageText coverageText() {
    return new CoverageText(ranking.selection(), ranking.coverage());
  }

  public long flagged() {
    return ranking.nodes().stream().filter(Ranking.Row::flagged).count();
  }

  public String finding() {
    return (flagged() == 0 ? "None" : Figures.whole((double) flagged()))
        + " of "
        + Words.count(ranking.nodes().size(), "node")
        + (flagged() > 1 ? " were" : " was")
        + " the suspect more often than chance explains.";
  }

  /** All that are flagged, and the worst of the others with anything on their record. */
  public List<Ranking.Row> worst() {
    return ranking.nodes().stream()
        .filter(row -> row.suspected() + row.idleFaults() > 0)
        .limit(Math.max(SHOWN, flagged()))
        .toList();
  }

  public TextTable nodes() {
    return new TextTable(
        "Worst first",
        List.of(
            "Node",
            "Cluster",
            "#Strikes",
            "#Users",
            "#Jobs",
            "#Expected",
            "#Chance",
            "#Idle faults",
            "Last strike",
            "Lemon"),
        worst().stream()
            .map(
                row ->
                    List.of(
                        row.node(),
                        row.cluster(),
                        Figures.whole(row.suspected()),
                        Figures.whole(row.users()),
                        Figures.whole((double) row.jobs()),
                        Figures.of(row.expected()),
                        row.chance() < 1e-4 ? "<0.0001" : Figures.of(row.chance()),
                        Figures.whole(row.idleFaults()),
                        Figures.day(row.lastSuspected()),
                        row.flagged() ? "flagged" : ""))
            .toList());
  }

  /** Only the repairs that did not hold: a node that is mended needs nobody's attention. */
  public TextTable repairs() {
    return new TextTable(
        "Repairs that did not hold",
        List.of(
            "Node",
            "Cluster",
            "Repaired",
            "By",
            "#Strikes before",
            "#Strikes since",
            "#Idle faults since"),
        ranking.nodes().stream()
            .filter(Ranking.Row::failedAgain)
            .map(
                row ->
                    List.of(
                        row.node(),
                        row.cluster(),
                        Figures.day(requireNonNull(row.repair()).time()),
                        requireNonNull(row.repair()).author(),
                        Figures.whole(row.strikesBeforeRepair()),
                        Figures.whole(row.suspected()),
                        Figures.whole(row.idleFaults())))
            .toList());
  }

  public TextTable leftOut() {
    return coverageText().leftOut(Map.of());
  }
}
