/** Files as lines of text, printed times, and the limits on JSON and YAML. */
package io.fabwatch.ingest.text;
