package io.fabwatch.alerts.hooks;

import io.fabwatch.core.incident.Incident;
import java.time.Instant;
import java.util.Optional;

/** One hook's part in the planning. */
interface HookDecider {
  /** Whether a revision is worth a decision once the hold is over. */
  boolean concerns(Incident incident);

  /** Time has passed and the history may have changed since the last decision. */
  void beginStep();

  /**
   * Records its decisions on an incident, up to the first that starts a command, and returns that
   * command. It is asked again until it returns none.
   */
  Optional<Invocation> decide(SiteState.Revision revision, Instant now);
}
