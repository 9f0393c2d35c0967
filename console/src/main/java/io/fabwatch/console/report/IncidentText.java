package io.fabwatch.console.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Incidents for a terminal or a ticket. */
public final class IncidentText {
  private static final int LINE_LIMIT = 300;
  private static final int HOSTLIST_LIMIT = 1000;

  private IncidentText() {}

  public static String line(Incident incident) {
    return String.format(
        "%s  %-6s  %-11s  %s  %s  %s",
        second(incident.start()),
        Words.of(incident.state()),
        Words.of(incident.verdict().kind()),
        incident.page() ? "PAGE" : "    ",
        incident.cluster(),
        incident.verdict().summary());
  }

  /**
   * Each incident in full; but under a parent, its jobs in a line each and its idle nodes not at
   * all.
   */
  public static List<String> families(List<Incident> incidents) {
    Map<String, List<Incident>> children =
        incidents.stream()
            .filter(incident -> incident.parent() != null && !incident.jobs().isEmpty())
            .filter(incident -> !incident.isHarmless())
            .collect(groupingBy(incident -> requireNonNull(incident.parent())));
    return incidents.stream()
        .filter(incident -> incident.parent() == null)
        .map(
            incident ->
                full(incident)
                    + children.getOrDefault(incident.id(), List.of()).stream()
                        .map(
                            child ->
                                "\n  Explains    job "
                                    + child.jobs().get(0)
                                    + (child.user() == null ? "" : " of " + child.user())
                                    + ": errors on "
                                    + Words.count(child.nodeCount(), "node"))
                        .collect(joining()))
        .toList();
  }

  public static String ending(Ending ending) {
    StringJoiner text = new StringJoiner("\n").add("no fabric error: " + ending.summary());
    row(text, "Suspects", String.join(", ", ending.suspects()));
    row(text, "Job", requireNonNullElse(ending.job(), ""));
    timeline(text, ending.evidence());
    row(text, "Next step", ending.advice());
    return text.toString();
  }

  static String full(Incident incident) {
    Verdict verdict = incident.verdict();
    StringJoiner text = new StringJoiner("\n");
    text.add(
        Words.of(verdict.kind()) + (incident.page() ? " (page)" : "") + ": " + verdict.summary());
    row(text, "Suspects", String.join(", ", verdict.suspects()));
    row(text, "Confidence", Words.of(verdict.confidence()));
    row(
        text,
        "Job",
        String.join(", ", incident.jobs())
            + (incident.user() == null ? "" : " of " + incident.user()));
    row(
        text,
        "When",
        second(incident.start())
            + (second(incident.end()).equals(second(incident.start()))
                ? ""
                : " to " + second(incident.end())));
    row(text, "Reporters", reporters(incident));
    row(
        text,
        "Errors",
        incident.signatures().stream()
            .map(
                each ->
                    each.count()
                        + " x "
                        + each.signature()
                        + (each.code() == null ? "" : " " + each.code()))
            .collect(joining(", ")));
    row(text, "Site rules", String.join(", ", incident.burstRules()));
    timeline(text, verdict.evidence());
    row(text, "Next step", verdict.advice());
    return text.toString();
  }

  /** Of a message of several lines, the first says who and the last says why. */
  private static void timeline(StringJoiner text, List<Verdict.Evidence> evidence) {
    text.add("  Timeline");
    for (Verdict.Evidence line : evidence) {
      text.add(
          String.format(
              "    %-9s %s%s%s",
              Words.of(line.role()),
              requireNonNullElse(line.file(), "no file"),
              line.line() == null ? "" : ":" + line.line(),
              line.host() == null ? "" : " (" + line.host() + ")"));
      List<String> lines = line.message().lines().toList();
      IntStream.of(0, lines.size() - 1)
          .distinct()
          .filter(i -> !lines.isEmpty())
          .forEach(i -> text.add(" ".repeat(14) + Texts.cut(lines.get(i), LINE_LIMIT)));
    }
  }

  private static String reporters(Incident incident) {
    StringJoiner text = new StringJoiner(", ");
    if (incident.rankCount() > 0) {
      text.add(Words.count(incident.rankCount(), "rank"));
    }
    if (incident.nodeCount() > 0) {
      text.add(
          Words.count(incident.nodeCount(), "node")
              + (incident.jobNodeCount() == null ? "" : " of " + incident.jobNodeCount())
              + ": "
              + Texts.cut(incident.nodes(), HOSTLIST_LIMIT));
    }
    return text.toString();
  }

  static void row(StringJoiner text, String label, String value) {
    if (!value.isEmpty()) {
      text.add(String.format("  %-11s %s", label, value));
    }
  }

  private static String second(Instant time) {
    return time.truncatedTo(ChronoUnit.SECONDS).toString();
  }
}
