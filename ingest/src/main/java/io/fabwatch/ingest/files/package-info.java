/** Reads logs and maintenance windows from files, for the commands that need no servers. */
package io.fabwatch.ingest.files;
