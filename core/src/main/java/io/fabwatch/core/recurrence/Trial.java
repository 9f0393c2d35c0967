package io.fabwatch.core.recurrence;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.LoneError;
import io.fabwatch.core.inventory.Component;
import java.time.Instant;

/**
 * A lone error as a draw from its job's nodes. It is a hit for each component that holds its peer,
 * and a miss for the others that the job ran on.
 *
 * @param number its place in time among all trials
 * @param millis its time, at hand for the inner loops
 */
record Trial(int number, long millis, IncidentReport report) {
  Trial(int number, IncidentReport report) {
    this(number, report.incident().start().toEpochMilli(), report);
  }

  LoneError error() {
    return requireNonNull(report.loneError());
  }

  Instant time() {
    return report.incident().start();
  }

  String user() {
    return requireNonNull(report.incident().user());
  }

  Component peer() {
    return error().peer().get(0);
  }

  int jobSize() {
    return requireNonNull(report.incident().jobNodeCount());
  }

  /** The chance of this hit in a healthy fabric; for a peer that is not placed, its least value. */
  double chanceOf(Component component) {
    int nodes = 1;
    if (error().placed() && component.level() != Component.Level.NODE) {
      for (LoneError.Share share : error().spread()) {
        if (share.component().equals(component)) {
          nodes = share.nodes();
        }
      }
    }
    return (double) nodes / jobSize();
  }
}
