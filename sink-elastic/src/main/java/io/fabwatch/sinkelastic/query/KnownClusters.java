package io.fabwatch.sinkelastic.query;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** The clusters of which anything is stored. Every page offers them, so they are remembered. */
public final class KnownClusters {
  private static final Duration LIFETIME = Duration.ofMinutes(1);

  private record Reading(Instant time, List<String> names) {}

  private final PartQueries parts;
  private volatile Reading last = new Reading(Instant.EPOCH, List.of());

  public KnownClusters(PartQueries parts) {
    this.parts = parts;
  }

  public List<String> names(Instant now) throws IOException {
    Reading known = last;
    return now.isBefore(known.time().plus(LIFETIME)) ? known.names() : read(now);
  }

  /** It looks again before it says no. */
  public boolean has(String name, Instant now) throws IOException {
    return names(now).contains(name) || read(now).contains(name);
  }

  private List<String> read(Instant now) throws IOException {
    List<String> names = List.copyOf(parts.clusters());
    last = new Reading(now, names);
    return names;
  }
}
