package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/** {@code setup}: the fabric could not be opened, or its software does not fit together. */
final class Setup {
  private Setup() {}

  static Optional<Finding> diagnose(Case c) {
    List<Clue> cause = c.errorsOf(EventClass.SETUP, EventClass.VERSION);
    if (cause.isEmpty()) {
      return Optional.empty();
    }
    Clue first = cause.get(0);
    SortedSet<String> hosts = Clue.hostsOf(cause);
    // A few ranks that fail to reconnect after a wider transport failure do not explain it.
    if (!first.equals(c.errors.get(0))
        && hosts.size() < Clue.hostsOf(c.errorsOf(EventClass.TRANSPORT)).size()) {
      return Optional.empty();
    }
    return Optional.of(
        new Finding(
            Verdict.Kind.SETUP,
            List.of(),
            Finding.confidenceIn(cause),
            false,
            (first.is(EventClass.VERSION)
                    ? "Fabric software versions do not match"
                    : "The fabric could not be set up")
                + (hosts.isEmpty() ? "" : " on " + Finding.name(hosts))
                + (c.subject.isJob() ? " for " + c.whose() : "")
                + " ("
                + first.event().signature()
                + ").",
            cause,
            List.of(c.adviceOn(first))));
  }
}
