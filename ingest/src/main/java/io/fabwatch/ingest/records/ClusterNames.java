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
public record ClusterNames(String fallback, boolean trustRows) {
  private static final String COLUMN = "cluster";

  /** For a source that covers {@code several} clusters, or else at most one. */
  public static ClusterNames of(boolean several, String configured) {
    return new ClusterNames(
        configured, several || !configured.equals(ParseSettings.DEFAULT_CLUSTER));
  }

  public String of(CsvTable.Row row) {
    return named(row.find(COLUMN));
  }

  public String named(@Nullable String name) {
    return trustRows ? requireNonNullElse(name, fallback) : fallback;
  }
}
