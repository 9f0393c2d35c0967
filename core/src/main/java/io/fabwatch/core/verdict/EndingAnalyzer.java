package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what ended a job that has no incident. */
public record EndingAnalyzer(CorrelationPolicy policy, Advice advice) {

  /** {@code summaries} are one subject's, earliest first. */
  public Optional<Ending> analyze(List<EventSummary> summaries, Inventories inventories) {
    JobEvidence evidence =
        new JobEvidence(
            summaries,
            null,
            inventories.of(summaries.get(0).first().cluster()),
            policy.thresholds(),
            advice);
    List<ResolvedSummary> cause =
        Stream.of(
                first(evidence, Fate.NODE_FAILED),
                evidence.deaths.isEmpty()
                    ? List.<ResolvedSummary>of()
                    : RankDiedVerdict.cause(evidence),
                first(evidence, Fate.TIME_LIMIT),
                first(evidence, Fate.CANCELLED),
                first(evidence, Fate.KILLED),
                first(evidence, Fate.TERMINATED))
            .filter(allResolved -> !allResolved.isEmpty())
            .findFirst()
            .orElse(List.of());
    if (cause.isEmpty()) {
      return Optional.empty();
    }
    Fate fate = requireNonNull(cause.get(0).fate());
    boolean wholeJob = fate == Fate.TIME_LIMIT || fate == Fate.CANCELLED;
    String job = evidence.subject.isJob() ? evidence.subject.name() : null;
    String summary =
        wholeJob
            ? (job != null ? "Job " + job : "The job") + " " + fate.phrase()
            : RankDiedVerdict.death(evidence, cause);
    return Optional.of(
        new Ending(
            job,
            wholeJob ? List.of() : List.copyOf(ResolvedSummary.hostsOf(cause)),
            summary + ".",
            EvidenceSelector.of(evidence, cause),
            evidence.adviceOn(cause.get(0))));
  }

  private static List<ResolvedSummary> first(JobEvidence evidence, Fate fate) {
    return evidence.context.stream().filter(summary -> summary.fate() == fate).limit(1).toList();
  }
}
