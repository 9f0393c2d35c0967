package io.fabwatch.console.ticket;

import io.fabwatch.core.action.Correction;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one run.
 *
 * @param run null if the scheduler's record has not arrived. It has all parts' nodes
 * @param summary the answer in a sentence or two
 * @param incident the one that hurt the run, as it was published
 * @param cause the parent that explains that incident
 * @param correction what an operator found instead
 * @param ending what ended the run, if no incident hurt it and its output says
 * @param faults on its nodes and links while it ran, earliest first
 */
public record Outcome(
    String job,
    @Nullable Job run,
    String summary,
    @Nullable Incident incident,
    @Nullable Incident cause,
    @Nullable Correction correction,
    @Nullable Ending ending,
    List<RunFault> faults) {

  /** The lines that show it. A parent's are left out, since they quote other users' jobs. */
  public List<Verdict.Evidence> evidence() {
    return incident != null
        ? incident.verdict().evidence()
        : ending != null ? ending.evidence() : List.of();
  }

  /** Empty once corrected, since it was meant for another cause. */
  public String advice() {
    if (correction != null) {
      return "";
    }
    Incident deciding = deciding();
    return deciding != null ? deciding.verdict().advice() : ending != null ? ending.advice() : "";
  }

  /** The incident whose verdict is the answer. */
  public @Nullable Incident deciding() {
    return cause != null ? cause : incident;
  }
}
