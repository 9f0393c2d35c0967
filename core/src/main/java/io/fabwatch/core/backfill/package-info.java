/** Correlation of old logs, an hour at a time, and the documents that it produces. */
package io.fabwatch.core.backfill;
