package io.fabwatch.core.event;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A line as a shipper hands it over.
 *
 * @param timestamp when the shipper read it
 * @param host where the shipper ran, which need not be where the line was printed
 * @param offset the line's position in {@code file}
 */
public record LogLine(
    @Nullable Instant timestamp,
    @Nullable String cluster,
    @Nullable String host,
    @Nullable String file,
    @Nullable Long offset,
    @Nullable String job,
    @Nullable Integer rank,
    String message) {

  public static LogLine plain(String message) {
    return new LogLine(null, null, null, null, null, null, null, message);
  }

  /** Takes what this line lacks from {@code outer}: a Kafka record's key and headers, or a file. */
  public LogLine within(LogLine outer) {
    return new LogLine(
        timestamp != null ? timestamp : outer.timestamp,
        cluster != null ? cluster : outer.cluster,
        host != null ? host : outer.host,
        file != null ? file : outer.file,
        offset != null ? offset : outer.offset,
        job != null ? job : outer.job,
        rank != null ? rank : outer.rank,
        message);
  }

  /** The part of this record's text that starts {@code start} characters in. */
  public LogLine part(String text, int start) {
    Long at = offset == null ? null : offset + start;
    return new LogLine(timestamp, cluster, host, file, at, job, rank, text);
  }
}
