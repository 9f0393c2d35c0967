package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.IncidentReport;
import java.time.Duration;
import java.time.Instant;

/** When a fault in the fabric began. It cannot have caused what came before. */
record Onset(Instant time) {
  /** The lines about one fault can be this far apart, and a job's can come before the kernel's. */
  static final Duration SPREAD = Duration.ofSeconds(30);

  /** Clocks differ a little, and schedulers record whole seconds. */
  private static final Duration CLOCK_ERROR = Duration.ofSeconds(10);

  /** Whether neither the job nor its errors had ended by then. */
  boolean reaches(IncidentReport report) {
    Instant earliest = time.minus(CLOCK_ERROR);
    Instant jobEnd = report.jobEnd();
    return report.incident().end().isAfter(earliest)
        && (jobEnd == null || jobEnd.isAfter(earliest));
  }

  /** Whether the incident also began no earlier, so that the fault may explain all of it. */
  boolean precedes(IncidentReport report) {
    return reaches(report) && report.incident().start().isAfter(time.minus(SPREAD));
  }
}
