package io.fabwatch.streams.state;

import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.state.ExpiringCounters;
import io.fabwatch.core.state.ExpirySweep;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.assemble.LineDeduplication;
import io.fabwatch.ingest.assemble.MessageAssembler;
import io.fabwatch.ingest.match.MatchedLine;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The lines by which a repeat is known. A source's first lines are remembered for the whole
 * retention; those of a flood only for as long as a shipper may retry.
 *
 * <p>A repeat has its original's offset or, lacking one, its time. So lines are grouped in blocks
 * by those, and a transaction reads each block once and adds one mark to it, however many lines it
 * has.
 */
public final class SeenLines implements LineDeduplication {
  public static final int LINES_PER_SOURCE = 1_000_000;
  static final Duration BRIEFLY = Duration.ofMinutes(10);

  /** Any number of lines can share a time. Those past a block's room get a mark each. */
  static final int BLOCK_LINES = 1024;

  private static final int BLOCK_BYTES = 32 << 10;
  private static final int MOST_LINES_AT_HAND = 50_000;

  private record Place(String source, boolean byOffset, long index) {}

  /** A block as this transaction knows it. */
  private static final class Block {
    final Set<String> ids = new HashSet<>();
    final StringBuilder added = new StringBuilder();
    Instant keptFrom = Instant.MIN;
  }

  private final Table<MessageAssembler.SeenMark> marks;
  private final LineDeduplication single;
  private final ExpiringCounters lines;
  private final int linesPerSource;
  private final Duration retention;
  private final ExpirySweep<MessageAssembler.SeenMark> sweep;
  private final Map<Place, Block> blocks = new HashMap<>();
  private int linesAtHand;

  /** State of format 1 has a mark for every line, in no block. */
  private final boolean strays;

  public SeenLines(
      Table<MessageAssembler.SeenMark> marks,
      Table<ExpiringCounters.Count> lines,
      int linesPerSource,
      CorrelationPolicy policy) {
    this.marks = marks;
    this.linesPerSource = linesPerSource;
    single = new LineDeduplication.OneByOne(marks);
    retention = policy.retention();
    this.lines = new ExpiringCounters(lines, retention, policy.sweepPause());
    sweep = new ExpirySweep<>(marks, policy.sweepPause());
    strays = hasSingleMarks();
  }

  @Override
  public boolean contains(MatchedLine line) {
    Set<String> ids = blockOf(line).ids;
    return ids.contains(line.id())
        || ((strays || ids.size() >= BLOCK_LINES) && single.contains(line));
  }

  /** A mark that is to go early is dated back. */
  @Override
  public void add(MatchedLine line, Instant now) {
    boolean brief =
        retention.compareTo(BRIEFLY) > 0 && !lines.take(line.place().source(), linesPerSource, now);
    Instant keptFrom = brief ? now.minus(retention).plus(BRIEFLY) : now;
    Block block = blockOf(line);
    if (block.ids.size() >= BLOCK_LINES) {
      single.add(line, keptFrom);
      return;
    }
    block.ids.add(line.id());
    block.added.append(line.id());
    block.keptFrom = keptFrom.isAfter(block.keptFrom) ? keptFrom : block.keptFrom;
    linesAtHand++;
  }

  public void flush() {
    blocks.forEach(
        (place, block) -> {
          if (!block.added.isEmpty()) {
            marks.put(
                keyOf(place) + block.added.substring(0, Ids.DIGEST_LENGTH),
                new MessageAssembler.SeenMark(block.keptFrom, block.added.toString()));
          }
        });
    blocks.clear();
    linesAtHand = 0;
  }

  public void expire(Instant now) {
    sweep.step(now, mark -> mark.at().plus(retention).isBefore(now));
    lines.expire(now);
  }

  private Block blockOf(MatchedLine line) {
    if (linesAtHand > MOST_LINES_AT_HAND) {
      flush();
    }
    Long offset = line.place().offset();
    return blocks.computeIfAbsent(
        new Place(
            line.place().source(),
            offset != null,
            offset != null ? offset / BLOCK_BYTES : printed(line)),
        this::read);
  }

  /**
   * A time that is the same in a repeat, as that of a line which was put on its source's clock is
   * not.
   */
  private static long printed(MatchedLine line) {
    MatchedLine.Timing moment = line.moment();
    Instant time = moment.source() == TimeSource.SHIPPER ? moment.time() : moment.lineTime();
    return time == null ? 0 : time.toEpochMilli();
  }

  private Block read(Place place) {
    Block block = new Block();
    marks.scan(
        keyOf(place),
        (key, mark) -> {
          for (int at = 0; at < mark.lines().length(); at += Ids.DIGEST_LENGTH) {
            block.ids.add(mark.lines().substring(at, at + Ids.DIGEST_LENGTH));
          }
        });
    linesAtHand += block.ids.size() + 1;
    return block;
  }

  private static String keyOf(Place place) {
    return place.source()
        + Keys.of(place.byOffset() ? "offset" : "time", Long.toString(place.index()));
  }

  /** Their keys are bare ids. All others start with a cluster, so one probe passes a cluster. */
  private boolean hasSingleMarks() {
    for (var first = marks.page("", 1); !first.isEmpty(); ) {
      String key = first.get(0).getKey();
      if (!key.contains(Keys.of(""))) {
        return true;
      }
      first = marks.page(Keys.after(Keys.prefix(key, 1)), 1);
    }
    return false;
  }
}
