package io.fabwatch.core.incident;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What ended a job that has no incident.
 *
 * @param job null if nothing names it
 * @param suspects the hosts that the summary blames
 */
public record Ending(
    @Nullable String job,
    List<String> suspects,
    String summary,
    List<Verdict.Evidence> evidence,
    String advice) {

  public Ending {
    suspects = List.copyOf(suspects);
    evidence = List.copyOf(evidence);
  }
}
