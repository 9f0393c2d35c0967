package io.fabwatch.history;

import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether a repair has held.
 *
 * @param failedAgain the first incident that blames the part after it, and before its next repair
 */
public record RepairOutcome(Repair repair, @Nullable Incident failedAgain) {
  /** Newest first. The incidents should have their corrections applied. */
  public static List<RepairOutcome> of(Repairs repairs, List<Incident> incidents) {
    Map<Repair, Incident> failures = new HashMap<>();
    Incident.withoutRecurrences(incidents).stream()
        .sorted(Incident.NEWEST_FIRST)
        .forEach(
            incident ->
                repairs.notHeld(incident).ifPresent(repair -> failures.put(repair, incident)));
    return repairs.all().stream()
        .sorted(Repair.OLDEST_FIRST.reversed())
        .map(repair -> new RepairOutcome(repair, failures.get(repair)))
        .toList();
  }
}
