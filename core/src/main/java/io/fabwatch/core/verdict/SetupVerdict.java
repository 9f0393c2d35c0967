package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/** {@code setup}: the fabric could not be opened, or its software does not fit together. */
final class SetupVerdict {
  private SetupVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    List<ResolvedSummary> cause = evidence.errorsOf(EventClass.SETUP, EventClass.VERSION);
    if (cause.isEmpty()) {
      return Optional.empty();
    }
    ResolvedSummary first = cause.get(0);
    SortedSet<String> hosts = ResolvedSummary.hostsOf(cause);
    // A few ranks that fail to reconnect after a wider transport failure do not explain it.
    if (!first.equals(evidence.errors.get(0))
        && hosts.size() < ResolvedSummary.hostsOf(evidence.errorsOf(EventClass.TRANSPORT)).size()) {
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
                + (evidence.subject.isJob() ? " for " + evidence.whose() : "")
                + " ("
                + first.event().signature()
                + ").",
            cause,
            List.of(evidence.adviceOnMostTelling(cause))));
  }
}
