package io.fabwatch.ingest.ship;

import java.time.Duration;

/**
 * How much of the file system a shipper looks at, which bounds its cost however many files there
 * are.
 *
 * @param watched so many files, the most recently written, are looked at in every poll
 * @param scannedPerSecond the others are left to scans, which visit no more than this on average
 */
record Pace(int watched, int scannedPerSecond) {
  static final Pace USUAL = new Pace(500, 6_000);

  /** So few files are scanned in every poll. */
  private static final int FEW = 1_000;

  /** From the start of a scan that visited so many files to the start of the next. */
  Duration pauseAfter(long visited) {
    return visited <= FEW ? Duration.ZERO : Duration.ofSeconds(visited).dividedBy(scannedPerSecond);
  }
}
