package io.fabwatch.core.link;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One spell in which a part was down or erring.
 *
 * @param earliest when it may have begun; before {@code start} if only a later poll noticed it
 * @param end null while the part is down
 * @param records those that tell of it, the one that began it first
 * @param hosts the nodes that lost a link by it
 */
record Trouble(
    Part part,
    Kind kind,
    Instant earliest,
    Instant start,
    @Nullable Instant end,
    List<PortEvent> records,
    List<String> hosts) {

  /** The records of one cause can be this far apart. */
  static final Duration SPREAD = Duration.ofSeconds(30);

  static final Comparator<Trouble> EARLIEST_FIRST =
      comparing(Trouble::start)
          .thenComparing(trouble -> trouble.record().event(), Event.EARLIEST_FIRST)
          .thenComparing(trouble -> trouble.part().toString());

  /** How a spell is known. */
  enum Kind {
    /** One record says that it went down, and another will say that it is up. */
    DOWN,
    /** From the first of two changes of state to the second. */
    TOGGLED,
    /** It went down with its switch or node, and did not come back with it. */
    LEFT_DOWN,
    /** It went down, by a source that never says when it is up. */
    DROPPED,
    /** One trap, with nothing to say which way the state changed. */
    CHANGED,
    /** A counter shows that it went down and came back. */
    FLAPPED,
    ERRING;

    boolean isLossOfLink() {
      return this != ERRING && this != CHANGED;
    }
  }

  Trouble(
      Part part,
      Kind kind,
      Instant earliest,
      Instant start,
      @Nullable Instant end,
      List<PortEvent> records) {
    this(part, kind, earliest, start, end, records, part.hosts());
  }

  PortEvent record() {
    return records.get(0);
  }

  /** When it was last known to change. */
  Instant last() {
    return end == null ? start : end;
  }

  boolean isDownAt(Instant time) {
    return !start.isAfter(time) && (end == null || end.isAfter(time));
  }

  boolean beganWith(Trouble other) {
    return !earliest.isAfter(other.start.plus(SPREAD))
        && !other.earliest.isAfter(start.plus(SPREAD));
  }

  /** Whether it was noticed during {@code other}, or may have happened as that began or ended. */
  boolean overlaps(Trouble other) {
    return !other.earliest.isAfter(start.plus(SPREAD))
        && (other.end == null || !earliest.isAfter(other.end.plus(SPREAD)));
  }

  Trouble endedAt(@Nullable Instant time) {
    return new Trouble(part, kind, earliest, start, time, records, hosts);
  }

  Trouble with(Collection<PortEvent> more) {
    return new Trouble(
        part,
        kind,
        earliest,
        start,
        end,
        Stream.concat(records.stream(), more.stream()).toList(),
        hosts);
  }

  Trouble cuttingOff(List<String> nodes) {
    return new Trouble(part, kind, earliest, start, end, records, nodes);
  }
}
