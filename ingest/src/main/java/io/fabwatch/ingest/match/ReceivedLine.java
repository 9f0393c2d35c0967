package io.fabwatch.ingest.match;

import io.fabwatch.core.event.LogLine;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A line as it reached the parser.
 *
 * @param partition the Kafka partition that it came from, or 0
 * @param sequence unique in that partition or in its file, and growing
 * @param arrived Kafka's timestamp, or the file's modification time
 * @param readFrom the file that holds it, when it was not shipped
 * @param number its line number in that file
 * @param repeatable whether a shipper handled it, and so may have sent it twice
 */
public record ReceivedLine(
    LogLine line,
    int partition,
    long sequence,
    Instant arrived,
    @Nullable String readFrom,
    @Nullable Long number,
    boolean repeatable) {

  /** No record holds more lines than it has bytes. */
  private static final int LINES_PER_RECORD_BITS = 20;

  /** The {@code index}th line of a Kafka record. */
  public static ReceivedLine shipped(
      LogLine line, int partition, long offset, int index, Instant arrived) {
    return new ReceivedLine(
        line, partition, (offset << LINES_PER_RECORD_BITS) + index, arrived, null, null, true);
  }

  String position() {
    return partition + "/" + sequence;
  }
}
