package io.fabwatch.core.event;

import io.fabwatch.core.text.Word;

/** Where an event's time came from, best first. */
public final class TimeSource extends Word {
  public static final TimeSource SHIPPER = new TimeSource("shipper");
  public static final TimeSource LINE = new TimeSource("line");
  public static final TimeSource NEIGHBOUR = new TimeSource("neighbour");

  /** The end of its job's run. */
  public static final TimeSource JOB = new TimeSource("job");

  /** Its file's modification time. */
  public static final TimeSource FILE = new TimeSource("file");

  /** Kafka's timestamp; or a file's modification time, before job records were consulted. */
  public static final TimeSource ARRIVAL = new TimeSource("arrival");

  private TimeSource(String text) {
    super(text);
  }
}
