package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.fabwatch.core.event.EventClass;
import java.time.Instant;
import java.util.List;

/** The stored events of a period in figures: over time, and their commonest kinds and sources. */
public record EventActivity(
    Instant from,
    Instant to,
    long stepSeconds,
    long total,
    List<Bucket> buckets,
    List<Signature> signatures,
    List<Count> hosts,
    List<Count> jobs) {
  /** Buckets start at multiples of the step, and empty ones are left out. */
  public record Bucket(Instant time, @JsonProperty("class") EventClass eventClass, long count) {}

  /** A rule, with the codes that it read most often. */
  public record Signature(String name, long count, List<String> codes) {}

  /** The events of one host or job. */
  public record Count(String name, long count) {}
}
