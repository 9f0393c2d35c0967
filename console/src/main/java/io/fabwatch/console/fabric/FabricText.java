package io.fabwatch.console.fabric;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.fabwatch.console.report.TextTable;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.LinkRanking;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What is down, and the ranking of links, in words. */
public final class FabricText {
  public static final String RANKING_TITLE = "Bad links and switches";

  private static final int MOST_NAMED = 5;

  private FabricText() {}

  public static String of(List<ClusterFabric.Fault> faults, boolean severalClusters) {
    if (faults.isEmpty()) {
      return "No link or switch is known to be down or erring.";
    }
    StringBuilder text = new StringBuilder();
    for (ClusterFabric.Fault fault : faults) {
      text.append(Words.of(fault.condition()))
          .append(fault.inMaintenance() ? " (in maintenance): " : ": ")
          .append(fault.summary().replace('\n', ' '));
      row(text, "Cluster", severalClusters ? fault.cluster() : "");
      row(
          text,
          fault.condition() == Condition.CANDIDATE ? "Candidates" : "Suspects",
          String.join(", ", fault.parts()));
      row(text, "Since", fault.since().truncatedTo(ChronoUnit.SECONDS).toString());
      row(text, "Running", few(requireNonNullElse(fault.runningJobs(), List.of())));
      row(text, "Incident", fault.incident());
      text.append("\n\n");
    }
    long down = faults.stream().filter(fault -> fault.condition() == Condition.DOWN).count();
    return text.append(down)
        .append(" down, ")
        .append(faults.size() - down)
        .append(" erring.")
        .toString();
  }

  public static String of(LinkRanking ranking) {
    return headline(ranking)
        + "\n"
        + table("Links", ranking.links()).text()
        + table("Switches", ranking.switches()).text();
  }

  static String headline(LinkRanking ranking) {
    List<String> flagged =
        Stream.concat(ranking.links().stream(), ranking.switches().stream())
            .filter(LinkRanking.Row::flagged)
            .map(FabricText::name)
            .toList();
    if (ranking.links().isEmpty() && ranking.switches().isEmpty()) {
      return "No link or switch has failed.";
    }
    return flagged.isEmpty()
        ? "No link or switch fails more often than chance explains."
        : few(flagged)
            + (flagged.size() == 1 ? " fails" : " fail")
            + " more often than chance explains.";
  }

  /** The part's name is the first column. */
  static TextTable table(String title, List<LinkRanking.Row> rows) {
    return new TextTable(
        title,
        List.of("Part", "Cluster", "#Faults", "#Jobs hurt", "#Candidate", "Last fault", "Note"),
        rows.stream()
            .map(
                row ->
                    List.of(
                        name(row),
                        row.cluster(),
                        Integer.toString(row.faults()),
                        Integer.toString(row.jobs()),
                        Integer.toString(row.candidate()),
                        row.lastFault() == null
                            ? ""
                            : row.lastFault().truncatedTo(ChronoUnit.SECONDS).toString(),
                        note(row)))
            .toList());
  }

  static String name(LinkRanking.Row row) {
    return String.join(" to ", row.names());
  }

  private static String note(LinkRanking.Row row) {
    Repair repair = row.repair();
    return Stream.of(
            row.flagged() ? "flagged" : "",
            row.down() ? "down" : "",
            repair == null
                ? ""
                : (row.faults() > 0 ? "failed again since its repair after " : "repaired after ")
                    + Words.count(row.faultsBeforeRepair(), "fault"))
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }

  private static String few(List<String> names) {
    return names.stream().limit(MOST_NAMED).collect(joining(", "))
        + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
  }

  private static void row(StringBuilder text, String label, String value) {
    if (!value.isEmpty()) {
      text.append(String.format(Locale.ROOT, "\n  %-12s%s", label, value.replace('\n', ' ')));
    }
  }
}
