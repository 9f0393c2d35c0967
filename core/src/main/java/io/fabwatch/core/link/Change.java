package io.fabwatch.core.link;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/**
 * One thing that happened to a part.
 *
 * @param records those that tell of it, the most telling first
 */
record Change(Part part, PortEvent.State state, List<PortEvent> records) {

  static final Comparator<Change> EARLIEST_FIRST =
      comparing(change -> change.record().event(), Event.EARLIEST_FIRST);

  Change(Part part, PortEvent record) {
    this(part, record.state(), List.of(record));
  }

  PortEvent record() {
    return records.get(0);
  }

  Instant time() {
    return record().time();
  }

  boolean isWithin(Duration distance, Change other) {
    return Duration.between(time(), other.time()).abs().compareTo(distance) <= 0;
  }

  Change of(Part other) {
    return new Change(other, state, records);
  }
}
