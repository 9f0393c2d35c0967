package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Fate;
import java.util.Optional;

/** Ranks that gave up waiting for the others at a rendezvous. They exit, but are not the cause. */
final class RendezvousTimeout {
  static final String PHRASE = "timed out waiting for other ranks at a rendezvous";

  private RendezvousTimeout() {}

  /** The first such timeout, unless a rank failed in a way that may explain it. */
  static Optional<ResolvedSummary> unexplained(JobEvidence evidence) {
    return evidence.context.stream()
        .filter(line -> "rendezvous".equals(line.event().details().get("waited_at")))
        .findFirst()
        .filter(timeout -> evidence.deaths.stream().allMatch(death -> mayFollow(death, timeout)));
  }

  private static boolean mayFollow(ResolvedSummary death, ResolvedSummary timeout) {
    return (death.fate() == Fate.EXITED || death.fate() == Fate.ABORTED)
        && !death.precedes(timeout);
  }
}
