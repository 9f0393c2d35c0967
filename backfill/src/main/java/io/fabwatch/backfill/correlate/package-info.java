/** Runs the live correlators over history, an hour at a time, on a simulated clock. */
package io.fabwatch.backfill.correlate;
