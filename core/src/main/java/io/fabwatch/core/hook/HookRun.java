package io.fabwatch.core.hook;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What a hook did about one node or job for one incident, or why it did nothing.
 *
 * @param target the node to drain, or the job whose owner to tell
 * @param user the job's owner; null for a drain
 * @param time when it was decided
 * @param ended when its command ended or a person resumed draining; null otherwise
 */
public record HookRun(
    String id,
    Hook hook,
    String cluster,
    String target,
    @Nullable String user,
    String incident,
    Instant incidentStart,
    Instant incidentEnd,
    Instant time,
    Outcome outcome,
    @Nullable Instant ended,
    String detail) {

  /** The commands that a site can name. */
  public static final class Hook extends Word {
    public static final Hook DRAIN = new Hook("drain");
    public static final Hook NOTIFY = new Hook("notify");

    private Hook(String text) {
      super(text);
    }
  }

  /** docs/automation.md explains each. */
  public static final class Outcome extends Word {
    public static final Outcome SKIPPED = new Outcome("skipped");
    public static final Outcome DRY_RUN = new Outcome("dry-run");
    public static final Outcome STARTED = new Outcome("started");
    public static final Outcome DONE = new Outcome("done");
    public static final Outcome FAILED = new Outcome("failed");
    public static final Outcome WITHHELD = new Outcome("withheld");
    public static final Outcome DISMISSED = new Outcome("dismissed");

    private Outcome(String text) {
      super(text);
    }

    /** Whether the command was run, and so may have had its effect. */
    public boolean ranCommand() {
      return this == STARTED || this == DONE || this == FAILED;
    }

    /** Whether another outcome is still to follow. */
    public boolean isPending() {
      return this == STARTED || this == WITHHELD;
    }
  }

  public static final Comparator<HookRun> OLDEST_FIRST =
      Comparator.comparing(HookRun::time).thenComparing(HookRun::id);

  public static HookRun of(
      Hook hook, String target, Incident incident, Instant now, Outcome outcome, String detail) {
    return new HookRun(
        Ids.of(incident.start(), Words.of(hook), target, incident.id()),
        hook,
        incident.cluster(),
        target,
        hook == Hook.NOTIFY ? incident.user() : null,
        incident.id(),
        incident.start(),
        incident.end(),
        now,
        outcome,
        null,
        detail);
  }

  public HookRun endedAs(Outcome result, Instant now, String why) {
    return new HookRun(
        id,
        hook,
        cluster,
        target,
        user,
        incident,
        incidentStart,
        incidentEnd,
        time,
        result,
        now,
        why);
  }

  /**
   * Whether this run has dealt with an incident of its target. Ids move and merge, and not every
   * move leaves a former id, so whatever had begun by then counts too.
   */
  public boolean dealtWith(Incident other) {
    boolean sameId = incident.equals(other.id()) || other.formerIds().contains(incident);
    // The periods are compared as well, because a node's clock may run ahead of ours.
    boolean overlaps = !other.start().isAfter(incidentEnd) && !other.end().isBefore(incidentStart);
    return outcome != Outcome.SKIPPED && (sameId || overlaps || !other.start().isAfter(time));
  }
}
