package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.state.Keys;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the few lines that tell an incident's story: its cause, the cascade, and the teardown. */
final class EvidenceSelector {
  private static final int CAUSES = 4;
  private static final int CASCADES = 4;
  private static final int TEARDOWNS = 3;

  private EvidenceSelector() {}

  /** One line of each kind, so that a storm does not crowd out the line that explains it. */
  static List<Verdict.Evidence> of(JobEvidence evidence, List<ResolvedSummary> cause) {
    Set<String> causeKinds = cause.stream().map(EvidenceSelector::kind).collect(Collectors.toSet());
    List<ResolvedSummary> cascade =
        evidence.errors.stream().filter(summary -> !causeKinds.contains(kind(summary))).toList();
    Set<String> causeKeys =
        cause.stream().map(summary -> summary.summary().key()).collect(Collectors.toSet());
    List<ResolvedSummary> teardown =
        evidence.context.stream()
            .filter(summary -> !causeKeys.contains(summary.summary().key()))
            .toList();
    return Stream.of(
            firsts(cause, CAUSES, summary -> kind(summary) + summary.hosts(), Verdict.Role.CAUSE),
            firsts(cascade, CASCADES, EvidenceSelector::kind, Verdict.Role.CASCADE),
            firsts(teardown, TEARDOWNS, EvidenceSelector::kind, Verdict.Role.TEARDOWN))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Verdict.Evidence> firsts(
      List<ResolvedSummary> summaries,
      int most,
      Function<ResolvedSummary, String> sameness,
      Verdict.Role role) {
    Set<String> seen = new HashSet<>();
    return summaries.stream()
        .filter(summary -> seen.add(sameness.apply(summary)))
        .limit(most)
        .map(summary -> Verdict.Evidence.of(summary.event(), role))
        .toList();
  }

  private static String kind(ResolvedSummary summary) {
    return Keys.of(summary.event().signature(), summary.name());
  }
}
