/**
 * Connects the intakes and the stages into the Kafka Streams topology. Start reading at {@code
 * FabwatchTopology}.
 */
package io.fabwatch.streams.topology;
