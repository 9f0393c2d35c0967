package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/** {@code resource}: something ran out before anything else went wrong. */
final class ResourceVerdict {
  private ResourceVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    ResolvedSummary first = evidence.errors.get(0);
    if (!first.is(EventClass.RESOURCE)) {
      return Optional.empty();
    }
    List<ResolvedSummary> cause =
        evidence.errors.stream()
            .takeWhile(summary -> !summary.is(EventClass.TRANSPORT))
            .filter(summary -> summary.is(EventClass.RESOURCE))
            .toList();
    SortedSet<String> hosts = ResolvedSummary.hostsOf(cause);
    boolean spread = !evidence.errorsOf(EventClass.TRANSPORT).isEmpty();
    return Optional.of(
        new Finding(
            Verdict.Kind.RESOURCE,
            List.copyOf(hosts),
            Finding.confidenceIn(cause),
            false,
            "A fabric resource ran out"
                + (hosts.isEmpty() ? "" : " on " + Finding.name(hosts))
                + (evidence.subject.isJob() ? " in " + evidence.whose() : "")
                + " ("
                + first.event().signature()
                + ")"
                + (spread ? ", and the transport errors came after it." : "."),
            cause,
            List.of(evidence.adviceOn(first))));
  }
}
