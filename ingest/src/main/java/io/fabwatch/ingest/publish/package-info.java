/**
 * Publishes log lines, inventory, job records, maintenance windows, actions and repairs to Kafka.
 */
package io.fabwatch.ingest.publish;
