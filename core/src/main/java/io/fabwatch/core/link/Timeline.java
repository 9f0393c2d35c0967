package io.fabwatch.core.link;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.link.Trouble.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows one part's state through its changes. Both ends and several sources may report the same
 * change, so only one that alters the state counts.
 */
final class Timeline {

  /** How far back a counter may reach whose record does not say. OpenSM polls this often. */
  private static final Duration USUAL_POLL = Duration.ofMinutes(3);

  private final RepairRecords repairs;
  private final List<Trouble> troubles = new ArrayList<>();

  /** The records of the last trouble besides its own. A list apart, since they can be thousands. */
  private final List<PortEvent> repeats = new ArrayList<>();

  private final List<PortEvent> harmless = new ArrayList<>();
  private @Nullable Trouble current;

  /** Until when a change of state is taken for the link's return after a repair. */
  private Instant awaitedUntil = Instant.MIN;

  /** Takes changes earliest first. */
  Timeline(List<Change> changes, RepairRecords repairs) {
    this.repairs = repairs;
    for (Change change : changes) {
      endIfRepaired(change.time());
      apply(change);
    }
    endIfRepaired(Instant.MAX);
    begin(null);
  }

  List<Trouble> troubles() {
    return troubles;
  }

  /** The records that show no trouble, such as of a link that came up for the first time. */
  List<PortEvent> harmless() {
    return harmless;
  }

  private void apply(Change change) {
    switch (change.state()) {
      case DOWN -> {
        boolean followed = change.record().sourceReportsUp();
        Kind lasting =
            change.record().state() == PortEvent.State.CHANGED ? Kind.TOGGLED : Kind.DOWN;
        Trouble next = spell(change, followed ? lasting : Kind.DROPPED, followed);
        if (isDown() || (!followed && current != null && current.beganWith(next))) {
          repeat(change);
        } else {
          begin(next);
        }
      }
      case UP -> end(change);
      case CHANGED -> {
        if (isDown() || change.time().isBefore(awaitedUntil)) {
          awaitedUntil = Instant.MIN;
          end(change);
        } else {
          boolean bothEnds = change.part().switches().size() > 1;
          begin(spell(change, bothEnds ? Kind.TOGGLED : Kind.CHANGED, bothEnds));
        }
      }
      case FLAPPED, ERRING -> {
        Trouble next =
            spell(
                change,
                change.state() == PortEvent.State.FLAPPED ? Kind.FLAPPED : Kind.ERRING,
                false);
        // The loss of a link moves its error counters too.
        if (current != null && current.kind() == Kind.DOWN && next.overlaps(current)) {
          repeat(change);
        } else if (isDown()) {
          // Traffic flows, so two changes were taken for one.
          end(change);
          begin(next);
        } else {
          begin(next);
        }
      }
      case BLIND, CARRIER, CONGESTED, NOTED, REPAIRED -> harmless.addAll(change.records());
    }
  }

  private static Trouble spell(Change change, Kind kind, boolean lasts) {
    Instant time = change.time();
    Instant since = change.record().since();
    boolean polled = (kind == Kind.FLAPPED || kind == Kind.ERRING) && since.equals(time);
    return new Trouble(
        change.part(),
        kind,
        polled ? time.minus(USUAL_POLL) : since,
        time,
        lasts ? null : time,
        change.records());
  }

  private boolean isDown() {
    return current != null && current.end() == null;
  }

  private void begin(@Nullable Trouble next) {
    if (current != null) {
      troubles.add(current.with(repeats));
    }
    repeats.clear();
    current = next;
  }

  private void repeat(Change change) {
    repeats.addAll(change.records());
  }

  private void end(Change change) {
    if (current != null && isDown()) {
      current = current.endedAt(change.time());
    }
    boolean related = current != null && change.time().isBefore(current.last().plus(Fault.PAUSE));
    (related ? repeats : harmless).addAll(change.records());
  }

  private void endIfRepaired(Instant until) {
    if (current != null && isDown()) {
      Optional<Trouble> repaired = repairs.ending(current.endedAt(until));
      if (repaired.isPresent()) {
        current = repaired.get();
        awaitedUntil = current.last().plus(Fault.PAUSE);
      }
    }
  }
}
