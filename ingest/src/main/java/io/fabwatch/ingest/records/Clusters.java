package io.fabwatch.ingest.records;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.ingest.match.ParseSettings;
import org.jspecify.annotations.Nullable;

/**
 * Decides the cluster of imported rows.
 *
 * <p>Logs rarely name their cluster, but sacct often does. A site that has not named its cluster
 * has only one, so a file about a single cluster is about that one, whatever it calls it.
 */
public record Clusters(String fallback, boolean trustRows) {
  private static final String COLUMN = "cluster";

  /** For a source that covers {@code several} clusters, or else at most one. */
  public static Clusters of(boolean several, String configured) {
    return new Clusters(configured, several || !configured.equals(ParseSettings.DEFAULT_CLUSTER));
  }

  public String of(Sheet.Row row) {
    return named(row.find(COLUMN));
  }

  public String named(@Nullable String name) {
    return trustRows ? requireNonNullElse(name, fallback) : fallback;
  }
}
