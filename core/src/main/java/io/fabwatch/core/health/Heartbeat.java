package io.fabwatch.core.health;

import java.time.Instant;

/**
 * Proves that records flow: the last stage publishes it when the lines have got that far.
 *
 * @param partition its number; there is one for each partition of the logs and of the last stage
 * @param sent the lines that reached Kafka before this time have passed every stage
 */
public record Heartbeat(int partition, Instant sent) {}
