package io.fabwatch.core.maintenance;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import java.time.Instant;
import java.util.List;

/** Which incidents the maintenance windows mute at one moment. */
public record Muting(List<Maintenance> windows, Inventories inventories, Instant now) {
  public static final Muting NONE =
      new Muting(List.of(), new Inventories(List.of()), Instant.EPOCH);

  /** The windows that cover an open incident now, or covered a closed one at its end. */
  public List<Maintenance> windowsOf(Incident incident) {
    Instant time = incident.state() == Incident.State.OPEN ? now : incident.end();
    return windows.stream()
        .filter(
            window ->
                window.isOpenAt(time)
                    && window.explains(incident, inventories.of(incident.cluster())))
        .toList();
  }

  public boolean mutes(Incident incident) {
    return !windowsOf(incident).isEmpty();
  }

  /** The ids of those that are muted. */
  public List<String> among(List<Incident> incidents) {
    return incidents.stream().filter(this::mutes).map(Incident::id).toList();
  }
}
