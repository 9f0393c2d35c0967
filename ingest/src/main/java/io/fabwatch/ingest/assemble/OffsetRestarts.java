package io.fabwatch.ingest.assemble;

import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.match.MatchedLine;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a new line from passing for a repeat once its source's offsets have started again, as they
 * do in a truncated file and when Fluent Bit restarts. The sign of that is a new line that was
 * shipped later than the last one, at a lower offset.
 */
public final class OffsetRestarts implements LineDeduplication {
  /**
   * A source's last new line.
   *
   * @param restarted whether its offsets have ever started again
   */
  public record Position(long offset, Instant shipped, boolean restarted) {}

  private final LineDeduplication lines;
  private final Table<MessageAssembler.SeenMark> marks;

  OffsetRestarts(LineDeduplication lines, Table<MessageAssembler.SeenMark> marks) {
    this.lines = lines;
    this.marks = marks;
  }

  @Override
  public boolean contains(MatchedLine line) {
    return lines.contains(line) && !isBeyondRestart(line);
  }

  @Override
  public void add(MatchedLine line, Instant now) {
    lines.add(line, now);
    Long offset = line.place().offset();
    if (offset == null || line.moment().source() != TimeSource.SHIPPER) {
      return;
    }
    Instant shipped = line.moment().time();
    Position last = last(line);
    if (last != null
        && (shipped.isBefore(last.shipped())
            || (shipped.equals(last.shipped()) && offset <= last.offset()))) {
      return; // It was overtaken on its way.
    }
    boolean restarted = last != null && (last.restarted() || offset < last.offset());
    marks.put(
        keyOf(line),
        new MessageAssembler.SeenMark(now, "", new Position(offset, shipped, restarted)));
  }

  /** A resend lies at or before the last new line, or keeps the time of its first sending. */
  private boolean isBeyondRestart(MatchedLine line) {
    Long offset = line.place().offset();
    Position last = last(line);
    return last != null
        && last.restarted()
        && offset != null
        && offset > last.offset()
        && line.moment().source() == TimeSource.SHIPPER
        && !line.moment().time().isBefore(last.shipped());
  }

  private @Nullable Position last(MatchedLine line) {
    MessageAssembler.SeenMark mark = marks.get(keyOf(line));
    return mark == null ? null : mark.position();
  }

  private static String keyOf(MatchedLine line) {
    return line.place().source() + Keys.of("position");
  }
}
