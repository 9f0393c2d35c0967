/** The stateless half of the parser: finds the rule for one line and reads its fields. */
package io.fabwatch.ingest.match;
