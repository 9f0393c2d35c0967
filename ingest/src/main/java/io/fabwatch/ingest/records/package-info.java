/**
 * What the readers of inventory and of job records share: tables, JSON with line numbers, and
 * refusals.
 */
package io.fabwatch.ingest.records;
