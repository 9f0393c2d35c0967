package io.fabwatch.core.link;

import io.fabwatch.core.event.PortEvent;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The repairs that operators recorded, earliest first. */
record RepairRecords(List<PortEvent> records) {

  /** The first repair of a part at or after {@code from}, and no later than {@code until}. */
  Optional<PortEvent> of(Part part, Instant from, Instant until) {
    return records.stream()
        .filter(repair -> !repair.time().isBefore(from) && !repair.time().isAfter(until))
        .filter(
            repair -> part.goesBy(repair.event().details().getOrDefault(PortEvent.COMPONENT, "")))
        .findFirst();
  }

  /** The trouble as a repair cut it short, if one did. */
  Optional<Trouble> ending(Trouble trouble) {
    return of(trouble.part(), trouble.start(), trouble.end() == null ? Instant.MAX : trouble.end())
        .map(repair -> trouble.endedAt(repair.time()).with(List.of(repair)));
  }
}
