package io.fabwatch.console.ticket;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.query.FoundJob;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A job's answer as plain text to paste into a ticket. It quotes no other user's output. */
public record TicketText(JobAnswer answer, ZoneId zone) {
  private static final int LINE_LIMIT = 300;
  private static final int MOST_FAULTS = 20;
  private static final int MOST_LINES = 3;

  public String text() {
    StringJoiner text = new StringJoiner("\n\n");
    arraySummary().ifPresent(text::add);
    answer.outcomes().forEach(outcome -> text.add(paragraph(outcome)));
    leftOut().ifPresent(text::add);
    return text.toString();
  }

  /** How an array's tasks ended, each by its last run. */
  public Optional<String> arraySummary() {
    FoundJob job = answer.job();
    if (!job.isArray()) {
      return Optional.empty();
    }
    Map<String, String> states = new HashMap<>();
    job.runs()
        .forEach(
            run ->
                states.putIfAbsent(
                    run.id(),
                    run.end() == null
                        ? JobStates.RUNNING
                        : requireNonNullElse(run.state(), "ENDED")));
    String counts =
        states.values().stream()
            .collect(groupingBy(state -> state, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .map(state -> state.getValue() + " " + state.getKey())
            .collect(joining(", "));
    return Optional.of(
        "Job "
            + job.id()
            + " on cluster "
            + job.cluster()
            + " is an array. "
            + (states.isEmpty()
                ? "No record of its tasks has arrived."
                : "The scheduler recorded "
                    + Words.count(states.size(), "task")
                    + ": "
                    + counts
                    + ".")
            + (answer.outcomes().isEmpty() ? " None has an incident." : ""));
  }

  public Optional<String> leftOut() {
    return Optional.of(answer.outcomesLeftOut())
        .filter(count -> count > 0)
        .map(
            count ->
                "Not shown: "
                    + Words.count(count, "more run")
                    + (answer.job().isArray() ? ". Ask for a task by its id." : "."));
  }

  private String paragraph(Outcome outcome) {
    StringJoiner text = new StringJoiner("\n").add(outcome.summary());
    Job run = outcome.run();
    row(text, "Job", identity(outcome));
    if (run != null) {
      row(text, "Ran", period(run));
      row(text, "Nodes", Texts.cut(run.nodes(), LINE_LIMIT));
      row(text, "State", requireNonNullElse(run.state(), ""));
    }
    Incident deciding = outcome.deciding();
    if (deciding != null) {
      Verdict verdict = deciding.verdict();
      row(
          text,
          outcome.correction() == null ? "Verdict" : "Was judged",
          Words.of(verdict.kind())
              + (verdict.suspects().isEmpty()
                  ? ""
                  : ": " + Texts.cut(String.join(", ", verdict.suspects()), LINE_LIMIT))
              + " ("
              + Words.of(verdict.confidence())
              + " confidence)");
      row(text, "Incident", deciding.id());
    }
    rows(text, "Evidence", evidence(outcome));
    rows(text, "Faults", faults(outcome));
    row(text, "Next step", outcome.advice());
    return text.toString();
  }

  private String identity(Outcome outcome) {
    Job run = outcome.run();
    return outcome.job()
        + (run == null || run.name() == null ? "" : " (" + run.name().replace('\n', ' ') + ")")
        + (run == null || run.user() == null ? "" : " of " + run.user())
        + " on cluster "
        + answer.job().cluster();
  }

  private String period(Job run) {
    return run.end() == null
        ? "since " + clock(run.start()) + " (" + zone.getId() + ")"
        : clock(run.start())
            + " to "
            + clock(run.end())
            + " ("
            + zone.getId()
            + "), for "
            + Viewer.length(Duration.between(run.start(), run.end()));
  }

  /**
   * The lines that show the cause, or else the first errors. Of a stack, the last line says why.
   */
  private List<String> evidence(Outcome outcome) {
    List<Verdict.Evidence> causes =
        outcome.evidence().stream().filter(line -> line.role() == Verdict.Role.CAUSE).toList();
    return (causes.isEmpty() ? outcome.evidence() : causes)
        .stream()
            .limit(MOST_LINES)
            .map(
                line ->
                    clock(line.time())
                        + (line.host() == null ? "" : " " + line.host())
                        + ": "
                        + Texts.cut(
                            line.message().substring(line.message().lastIndexOf('\n') + 1),
                            LINE_LIMIT))
            .toList();
  }

  private List<String> faults(Outcome outcome) {
    List<RunFault> faults = outcome.faults();
    if (faults.isEmpty()) {
      return List.of(noFaults(outcome));
    }
    List<String> lines = new ArrayList<>();
    faults.stream()
        .limit(MOST_FAULTS)
        .forEach(
            fault ->
                lines.add(
                    clock(fault.time())
                        + " "
                        + Texts.cut(fault.part(), LINE_LIMIT)
                        + ": "
                        + fault.what()
                        + (fault.count() > 1 ? " (" + fault.count() + " times)" : "")));
    if (faults.size() > MOST_FAULTS) {
      lines.add("and " + (faults.size() - MOST_FAULTS) + " more");
    }
    return lines;
  }

  /** Why an outcome lists no fault. */
  public static String noFaults(Outcome outcome) {
    return outcome.run() == null
        ? "Not known, since only the scheduler's record says which nodes it had."
        : "None is on record for its nodes and links while it ran.";
  }

  private String clock(Instant time) {
    return new Viewer(zone, false, null).clock(time);
  }

  private static void row(StringJoiner text, String label, String value) {
    rows(text, label, value.isEmpty() ? List.of() : List.of(value));
  }

  private static void rows(StringJoiner text, String label, List<String> values) {
    for (int i = 0; i < values.size(); i++) {
      text.add(String.format("  %-11s %s", i == 0 ? label : "", values.get(i)));
    }
  }
}
