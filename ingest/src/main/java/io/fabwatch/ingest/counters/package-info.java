/**
 * Reads snapshots of ports' error counters, keeps what changed, and reports the ports whose
 * counters rise too fast. It also holds the collector that takes a node's snapshot from sysfs.
 */
package io.fabwatch.ingest.counters;
