/** Follows log files as they grow and rotate, for {@code fabwatch ship}. */
package io.fabwatch.ingest.ship;
