/** Publishes log lines, inventory, job records and maintenance windows to Kafka. */
package io.fabwatch.ingest.publish;
