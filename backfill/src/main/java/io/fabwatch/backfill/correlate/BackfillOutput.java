package io.fabwatch.backfill.correlate;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.rollup.Rollup;

/** Where a backfill's documents go. Each comes once, in its final form. */
public interface BackfillOutput {
  void event(Event event);

  void rollup(Rollup rollup);

  /** A parent comes before its children. */
  void incident(Incident incident);
}
