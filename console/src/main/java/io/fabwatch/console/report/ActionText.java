package io.fabwatch.console.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.fabwatch.console.action.IncidentProgress;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.CorrectionRate;
import io.fabwatch.history.RepairOutcome;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Actions, repairs and corrected verdicts in words. */
public final class ActionText {
  public static final String CORRECTIONS_METHOD =
      "An incident is reviewed once anyone has acted on it, and corrected if its latest correction"
          + " differs from its verdict in kind or suspects. A wrong verdict that nobody reviewed"
          + " counts as right. An outage's children and a recurrence count only if they were reviewed.";

  private ActionText() {}

  public static String headline(Action action) {
    if (action.correction() != null) {
      return "Corrected to " + action.correction().text();
    }
    if (action.type() == Action.Type.ACKNOWLEDGE) {
      return "Acknowledged";
    }
    return action.type() == Action.Type.RESOLVE ? "Resolved" : "Note";
  }

  /** An incident in full, and then all that was done about it. */
  public static String of(Incident incident, IncidentProgress progress) {
    StringJoiner text = new StringJoiner("\n").add(IncidentText.full(incident));
    IncidentText.row(text, "Id", incident.id());
    progress
        .trail()
        .correction()
        .ifPresent(said -> IncidentText.row(text, "Correction", said.text()));
    if (progress.failedRepair() != null) {
      IncidentText.row(text, "Repair", Repairs.didNotHold(progress.failedRepair()));
    }
    progress.trail().actions().forEach(action -> text.add(of(action)));
    if (progress.repair() != null) {
      text.add(of(progress.repair()));
    }
    return text.toString();
  }

  public static String of(Action action) {
    return entry(action.time(), headline(action) + " by " + action.author(), action.text());
  }

  public static String of(Repair repair) {
    return entry(
        repair.time(),
        "Repair of "
            + repair.component()
            + " in "
            + requireNonNullElse(repair.cluster(), "any cluster")
            + " by "
            + repair.author(),
        repair.text());
  }

  public static String of(RepairOutcome outcome) {
    Incident again = outcome.failedAgain();
    return of(outcome.repair())
        + (again == null ? "" : "\n  It did not hold: see incident " + again.id() + ".");
  }

  public static String of(List<CorrectionRate> rates) {
    return table(rates).text().stripLeading() + "\n" + CORRECTIONS_METHOD;
  }

  public static TextTable table(List<CorrectionRate> rates) {
    return new TextTable(
        "By kind of verdict",
        List.of("Verdict", "#Incidents", "#Reviewed", "#Corrected", "#Share", "Corrected to"),
        rates.stream()
            .map(
                rate ->
                    List.of(
                        Words.of(rate.kind()),
                        Figures.whole(rate.incidents()),
                        Figures.whole(rate.reviewed()),
                        Figures.whole((double) rate.corrected()),
                        String.format(Locale.ROOT, "%.1f%%", 100 * rate.rate()),
                        rate.correctedTo().entrySet().stream()
                            .map(to -> to.getValue() + " " + Words.of(to.getKey()))
                            .collect(joining(", "))))
            .toList());
  }

  /** Each line of a user's text is marked, so that none can pass for an entry. */
  private static String entry(Instant time, String headline, String text) {
    return time.truncatedTo(ChronoUnit.SECONDS)
        + "  "
        + headline
        + text.lines().map("\n  | "::concat).collect(joining());
  }
}
