package io.fabwatch.streams.state;

/**
 * A record for a stage. Java seals types only within a package, so each of the domain's records
 * travels in a wrapper. Kafka holds the record alone.
 */
public interface StageInput {
  Object value();

  /** What its shuffle partitions by. The rows that it leads to begin with the same. */
  String key();
}
