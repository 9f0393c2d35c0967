package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;

/** {@code resource}: something ran out before anything else went wrong. */
final class Exhaustion {
  private Exhaustion() {}

  static Optional<Finding> diagnose(Case c) {
    Clue first = c.errors.get(0);
    if (!first.is(EventClass.RESOURCE)) {
      return Optional.empty();
    }
    List<Clue> cause =
        c.errors.stream()
            .takeWhile(clue -> !clue.is(EventClass.TRANSPORT))
            .filter(clue -> clue.is(EventClass.RESOURCE))
            .toList();
    SortedSet<String> hosts = Clue.hostsOf(cause);
    boolean spread = !c.errorsOf(EventClass.TRANSPORT).isEmpty();
    return Optional.of(
        new Finding(
            Verdict.Kind.RESOURCE,
            List.copyOf(hosts),
            Finding.confidenceIn(cause),
            false,
            "A fabric resource ran out"
                + (hosts.isEmpty() ? "" : " on " + Finding.name(hosts))
                + (c.subject.isJob() ? " in " + c.whose() : "")
                + " ("
                + first.event().signature()
                + ")"
                + (spread ? ", and the transport errors came after it." : "."),
            cause,
            List.of(c.adviceOn(first))));
  }
}
