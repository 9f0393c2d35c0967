package io.fabwatch.core.health;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record that could not be used, with the reason. {@code value} is its exact bytes, and {@code
 * time} its own timestamp.
 */
public record DeadLetter(
    String topic,
    int partition,
    long offset,
    Instant time,
    String reason,
    @Nullable ByteBuffer key,
    @Nullable ByteBuffer value,
    List<Header> headers) {

  /** Kafka keeps headers in order, and lets a name repeat. */
  public record Header(String name, @Nullable ByteBuffer value) {}

  /** The same for every delivery of one record. */
  public String id() {
    return topic + "/" + partition + "/" + offset;
  }
}
