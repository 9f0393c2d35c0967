/**
 * Reads old logs and records into a spool on disk, sorted by hour, and publishes the history that
 * they give.
 */
package io.fabwatch.backfill.load;
