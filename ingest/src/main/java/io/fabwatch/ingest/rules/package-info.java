/**
 * The catalogue of rules, read from YAML, and the prefilter that spares most lines its regular
 * expressions.
 */
package io.fabwatch.ingest.rules;
