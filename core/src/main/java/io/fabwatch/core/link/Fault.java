package io.fabwatch.core.link;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.text.Ids;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the trouble of one part, up to a long pause or a repair. */
public final class Fault {

  /** Trouble that returns sooner than this is the same fault. */
  static final Duration PAUSE = Duration.ofHours(2);

  /** This many of a fault's troubles are never thinned out. */
  static final int KEPT_WHOLE = 200;

  /** Less than a job's errors may lag, so that each job that was hurt still finds its trouble. */
  private static final Duration THINNED_TO = Duration.ofMinutes(2);

  final Part part;

  /** Earliest first, and never empty. */
  final List<Trouble> troubles;

  /** The repair that ended it. */
  final @Nullable PortEvent repair;

  private final String id;
  private final List<Event> events;
  private final Instant end;
  private final SortedSet<String> cutOff = new TreeSet<>();

  Fault(List<Trouble> troubles, @Nullable PortEvent repair, Set<String> takenIds) {
    this.troubles = List.copyOf(troubles);
    this.repair = repair;
    part = troubles.get(0).part();
    events =
        Stream.concat(
                troubles.stream().flatMap(each -> each.records().stream()),
                Stream.ofNullable(repair))
            .map(PortEvent::event)
            .distinct()
            .toList();
    end = Collections.max(troubles.stream().map(Trouble::last).toList());
    troubles.forEach(trouble -> cutOff.addAll(trouble.hosts()));
    Event first = events.get(0);
    String names = String.join(",", part.suspects());
    id =
        first.time().equals(start()) && !takenIds.contains(first.id())
            ? first.id()
            : Ids.of(start(), "fault", first.id(), names);
  }

  /**
   * The id of its incident. Where it can be, that is the id of its first record, so that the id
   * lasts when the part becomes better known, and leads to its successor when an earlier record
   * arrives.
   */
  public String id() {
    return id;
  }

  /** Its records, which must be kept or forgotten together. The one that began it is first. */
  public List<Event> events() {
    return events;
  }

  /**
   * The records that can go without changing its verdict. They keep a link that flaps all day from
   * filling the heap.
   */
  public List<Event> surplus() {
    List<Event> surplus = new ArrayList<>();
    Instant kept = Instant.MIN;
    for (Trouble trouble :
        troubles.subList(Math.min(KEPT_WHOLE, troubles.size()), troubles.size())) {
      boolean over = trouble.end() != null && trouble.last().plus(THINNED_TO).isBefore(end);
      if (over && trouble.start().minus(THINNED_TO).isBefore(kept)) {
        trouble.records().forEach(record -> surplus.add(record.event()));
      } else {
        kept = trouble.start();
      }
    }
    return surplus;
  }

  public boolean isDown() {
    return troubles.stream().anyMatch(each -> each.end() == null);
  }

  /**
   * For how long after its last record it is too early for silence to mean anything. A counter says
   * nothing until it is next polled.
   */
  public Duration nextPoll() {
    Trouble last = latest();
    return Collections.min(
        List.of(Duration.between(last.record().since(), last.record().time()), PAUSE));
  }

  public boolean isRepaired() {
    return repair != null;
  }

  Instant start() {
    return troubles.get(0).start();
  }

  Instant end() {
    return end;
  }

  /** The nodes whose own links it hit. */
  SortedSet<String> cutOff() {
    return cutOff;
  }

  Trouble latest() {
    return troubles.get(troubles.size() - 1);
  }
}
