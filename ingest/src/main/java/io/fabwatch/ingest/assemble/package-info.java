/**
 * The stateful half of the parser: drops repeated lines and joins the lines of a message into an
 * event.
 */
package io.fabwatch.ingest.assemble;
