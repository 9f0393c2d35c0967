package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.core.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;

/**
 * {@code rank-died}: a rank died by itself, and the transport errors are what its survivors print.
 */
final class RankDiedVerdict {

  private RankDiedVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    List<ResolvedSummary> transport = evidence.errorsOf(EventClass.TRANSPORT);
    if (evidence.deaths.isEmpty() || transport.isEmpty()) {
      return Optional.empty();
    }
    ResolvedSummary first = evidence.deaths.get(0);
    // A job that was already failing to start or running out of something loses ranks to that.
    if (RankDeaths.isVague(first) && !evidence.errors.get(0).is(EventClass.TRANSPORT)) {
      return Optional.empty();
    }
    List<ResolvedSummary> cause = cause(evidence);
    SortedSet<String> hosts = hosts(evidence);
    int victims = ResolvedSummary.hostsOf(transport).size();
    boolean recorded =
        first.fate() == Fate.OOM
            && evidence.job != null
            && JobStates.OUT_OF_MEMORY.equals(evidence.job.state());
    return Optional.of(
        new Finding(
            Verdict.Kind.RANK_DIED,
            List.copyOf(hosts),
            recorded
                ? Verdict.Confidence.HIGH
                : RankDeaths.isVague(first) ? Verdict.Confidence.LOW : Finding.confidenceIn(cause),
            false,
            death(evidence, cause)
                + ". The fabric errors"
                + (victims > 0 ? " on " + Words.count(victims, "node") : "")
                + " are what the surviving ranks print.",
            cause,
            List.of(
                advice(evidence),
                cause.stream().anyMatch(RankDiedVerdict::blamesGpu)
                    ? ""
                    : "Nothing here points at the fabric, so no node needs draining.",
                hosts.isEmpty()
                    ? "To learn its node, run with "
                        + evidence.scheduler.rankLabels()
                        + ", or give the launcher's own output too."
                    : "")));
  }

  /** The lines on the first death, led by those that say why. */
  static List<ResolvedSummary> cause(JobEvidence evidence) {
    List<ResolvedSummary> deaths = firstDeaths(evidence);
    return Stream.concat(Reasons.of(deaths.get(0), evidence).stream(), deaths.stream())
        .distinct()
        .toList();
  }

  /** The nodes of the ranks that died first. */
  static SortedSet<String> hosts(JobEvidence evidence) {
    return ResolvedSummary.hostsOf(firstDeaths(evidence));
  }

  /** The advice on the line that says why, unless the death itself is more telling. */
  static String advice(JobEvidence evidence) {
    ResolvedSummary first = evidence.deaths.get(0);
    return evidence.adviceOn(Reasons.explainsItself(first) ? first : cause(evidence).get(0));
  }

  /** The first death, and any other rank that went the same way by itself. */
  private static List<ResolvedSummary> firstDeaths(JobEvidence evidence) {
    ResolvedSummary first = evidence.deaths.get(0);
    boolean independent = first.fate() == Fate.OOM || first.fate() == Fate.CRASHED;
    List<ResolvedSummary> alike =
        evidence.deaths.stream()
            .filter(death -> death.equals(first) || (independent && death.fate() == first.fate()))
            .toList();
    if (!ResolvedSummary.hostsOf(alike).isEmpty() || !first.ranks().isEmpty()) {
      return alike;
    }
    // A rank says why and slurmstepd says that memory ran out, but only the launcher says where.
    return Stream.concat(
            alike.stream(),
            evidence.deaths.stream()
                .filter(
                    death ->
                        !death.hosts().isEmpty()
                            || (first.fate() == Fate.FAILED && !death.ranks().isEmpty()))
                .limit(1))
        .toList();
  }

  /** Such as "Rank 3 of job 7 aborted on n1 after a failed assertion". */
  static String death(JobEvidence evidence, List<ResolvedSummary> cause) {
    List<ResolvedSummary> deaths = firstDeaths(evidence);
    Fate fate = requireNonNull(deaths.get(0).fate());
    ResolvedSummary lead = cause.get(0);
    String why =
        Reasons.isReason(lead) && (fate == Fate.FAILED || !lead.equals(deaths.get(0)))
            ? (fate == Fate.FAILED ? " with " : " after ") + Reasons.name(lead)
            : "";
    return fateOf(evidence, deaths) + why;
  }

  /** Such as "Rank 3 of job 7 ran out of memory on n1". */
  static String fateOf(JobEvidence evidence, List<ResolvedSummary> deaths) {
    List<Integer> ranks =
        deaths.stream().flatMap(summary -> summary.ranks().stream()).distinct().toList();
    SortedSet<String> hosts = ResolvedSummary.hostsOf(deaths);
    String who =
        ranks.size() == 1
            ? "Rank " + ranks.get(0)
            : ranks.isEmpty() ? "A rank" : Words.count(ranks.size(), "rank");
    return who
        + " of "
        + evidence.whose()
        + " "
        + requireNonNull(deaths.get(0).fate()).phrase()
        + (hosts.isEmpty() ? "" : " on " + Finding.name(hosts));
  }

  private static boolean blamesGpu(ResolvedSummary death) {
    return death.event().gpuFault() || death.event().signature().equals("gpu.hardware-fault");
  }
}
