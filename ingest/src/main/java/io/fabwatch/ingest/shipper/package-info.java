/**
 * Unwraps a log line from the record in which a shipper sent it. {@code RecordReader} decides which
 * format a record has.
 */
package io.fabwatch.ingest.shipper;
