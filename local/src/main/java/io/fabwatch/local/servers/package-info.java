/** The Kafka broker and the Elasticsearch that {@code fabwatch up} runs on one machine. */
package io.fabwatch.local.servers;
