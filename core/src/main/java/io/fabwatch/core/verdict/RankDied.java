package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;

/**
 * {@code rank-died}: a rank died by itself, and the transport errors are what its survivors print.
 */
final class RankDied {

  private RankDied() {}

  static Optional<Finding> diagnose(Case c) {
    List<Clue> transport = c.errorsOf(EventClass.TRANSPORT);
    if (c.deaths.isEmpty() || transport.isEmpty()) {
      return Optional.empty();
    }
    Clue first = c.deaths.get(0);
    // A job that was already failing to start or running out of something loses ranks to that.
    if (Deaths.isVague(first) && !c.errors.get(0).is(EventClass.TRANSPORT)) {
      return Optional.empty();
    }
    List<Clue> cause = cause(c);
    SortedSet<String> hosts = Clue.hostsOf(cause);
    int victims = Clue.hostsOf(transport).size();
    boolean recorded =
        first.fate() == Fate.OOM && c.job != null && "OUT_OF_MEMORY".equals(c.job.state());
    return Optional.of(
        new Finding(
            Verdict.Kind.RANK_DIED,
            List.copyOf(hosts),
            recorded
                ? Verdict.Confidence.HIGH
                : Deaths.isVague(first) ? Verdict.Confidence.LOW : Finding.confidenceIn(cause),
            false,
            death(c, cause)
                + ". The fabric errors"
                + (victims > 0 ? " on " + Words.count(victims, "node") : "")
                + " are what the surviving ranks print.",
            cause,
            List.of(
                c.adviceOn(first),
                "Nothing here points at the fabric, so no node needs draining.",
                hosts.isEmpty()
                    ? "To learn its node, run with srun --label, or give the launcher's own output too."
                    : "")));
  }

  /** The lines on the first death, and on any other rank that went the same way by itself. */
  static List<Clue> cause(Case c) {
    Clue first = c.deaths.get(0);
    boolean independent = first.fate() == Fate.OOM || first.fate() == Fate.CRASHED;
    List<Clue> alike =
        c.deaths.stream()
            .filter(death -> death.equals(first) || (independent && death.fate() == first.fate()))
            .toList();
    if (!Clue.hostsOf(alike).isEmpty() || !first.ranks().isEmpty()) {
      return alike;
    }
    // slurmstepd says that memory ran out, and only the launcher's line says where.
    return Stream.concat(
            alike.stream(), c.deaths.stream().filter(death -> !death.hosts().isEmpty()).limit(1))
        .toList();
  }

  /** Such as "Rank 3 of job 7 ran out of memory on n1". */
  static String death(Case c, List<Clue> cause) {
    List<Integer> ranks = cause.stream().flatMap(clue -> clue.ranks().stream()).distinct().toList();
    SortedSet<String> hosts = Clue.hostsOf(cause);
    String who =
        ranks.size() == 1
            ? "Rank " + ranks.get(0)
            : ranks.isEmpty() ? "A rank" : Words.count(ranks.size(), "rank");
    return who
        + " of "
        + c.whose()
        + " "
        + requireNonNull(cause.get(0).fate()).phrase()
        + (hosts.isEmpty() ? "" : " on " + Finding.name(hosts));
  }
}
