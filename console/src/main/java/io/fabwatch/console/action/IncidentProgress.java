package io.fabwatch.console.action;

import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import org.jspecify.annotations.Nullable;

/**
 * What has been done about one incident. Repairs are those of its corrected suspects.
 *
 * @param repair the one that ended its fault
 * @param failedRepair an earlier one, which this incident shows not to have held
 */
public record IncidentProgress(
    Trail trail, @Nullable Repair repair, @Nullable Repair failedRepair) {
  public static IncidentProgress of(Incident incident, Trail trail, Repairs repairs) {
    Incident counted = trail.corrected(incident);
    Repair failed = repairs.notHeld(counted).orElse(null);
    return new IncidentProgress(
        trail,
        repairs.ending(counted).filter(repair -> !repair.equals(failed)).orElse(null),
        failed);
  }
}
