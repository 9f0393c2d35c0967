/** Reads inventory from files and from sysfs. */
package io.fabwatch.ingest.inventory;
