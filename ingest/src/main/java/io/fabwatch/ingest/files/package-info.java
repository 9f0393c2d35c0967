/** Runs both halves of the parser on files, for the commands that need no servers. */
package io.fabwatch.ingest.files;
