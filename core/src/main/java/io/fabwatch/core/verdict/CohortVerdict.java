package io.fabwatch.core.verdict;

import static java.util.Comparator.comparing;

import io.fabwatch.core.incident.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** {@code cohort}: one inventory attribute splits the job's failing nodes from its healthy ones. */
final class CohortVerdict {
  /** Ranks that talk sit together, so any failure looks like a cohort of its place. */
  private static final Set<String> PLACES = Set.of("switch", "group");

  /** How the nodes for which an attribute is known divide on one of its values. */
  private record Split(
      String attribute, String value, int known, int failing, int with, int failingWith) {
    double odds() {
      return Significance.ofConcentration(known, with, failing, failingWith);
    }

    String suspect() {
      return attribute + "=" + value;
    }
  }

  private CohortVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    Set<String> failing = evidence.reporters;
    if (failing.size() < evidence.thresholds.cohortNodes()
        || failing.containsAll(evidence.jobNodes)) {
      return Optional.empty();
    }
    List<Split> tried = splits(evidence, failing);
    List<Split> clean =
        tried.stream()
            .filter(
                split ->
                    split.failingWith() >= evidence.thresholds.cohortNodes()
                        && split.failingWith()
                            >= evidence.thresholds.cohortShare() * split.failing())
            // A value under which most nodes are healthy does not split the job.
            .filter(split -> split.failingWith() * 2 >= split.with())
            // Bonferroni's correction, since every value of every attribute had its chance.
            .filter(split -> split.odds() * tried.size() < evidence.thresholds.significance())
            .sorted(comparing(Split::odds).thenComparing(Split::suspect))
            .toList();
    if (clean.isEmpty()) {
      return Optional.empty();
    }
    Split best = clean.get(0);
    List<String> suspects =
        clean.stream().filter(split -> split.odds() == best.odds()).map(Split::suspect).toList();
    return Optional.of(
        new Finding(
            Verdict.Kind.COHORT,
            suspects,
            Verdict.Confidence.MEDIUM,
            false,
            best.failingWith()
                + " of the "
                + best.failing()
                + " failing nodes of "
                + evidence.whose()
                + " have "
                + String.join(" and ", suspects)
                + ", against "
                + (best.with() - best.failingWith())
                + " of its "
                + (best.known() - best.failing())
                + " healthy ones.",
            List.of(evidence.errors.get(0)),
            List.of(
                "Compare those nodes with the healthy ones, or run the job on the healthy kind alone to confirm.",
                evidence.adviceOn(evidence.errors.get(0)))));
  }

  private static List<Split> splits(JobEvidence evidence, Set<String> failing) {
    Map<String, Map<String, List<String>>> nodesByValue = new HashMap<>();
    for (String node : evidence.jobNodes) {
      evidence
          .inventory
          .attributes(node, null, evidence.start)
          .forEach(
              (attribute, value) -> {
                if (!Significance.IDENTIFIERS.contains(attribute) && !PLACES.contains(attribute)) {
                  nodesByValue
                      .computeIfAbsent(attribute, key -> new HashMap<>())
                      .computeIfAbsent(value, key -> new ArrayList<>())
                      .add(node);
                }
              });
    }
    List<Split> splits = new ArrayList<>();
    nodesByValue.forEach(
        (attribute, values) -> {
          List<String> known = values.values().stream().flatMap(List::stream).toList();
          int knownFailing = count(known, failing);
          values.forEach(
              (value, nodes) -> {
                if (values.size() > 1 && nodes.size() >= evidence.thresholds.cohortNodes()) {
                  splits.add(
                      new Split(
                          attribute,
                          value,
                          known.size(),
                          knownFailing,
                          nodes.size(),
                          count(nodes, failing)));
                }
              });
        });
    return splits;
  }

  private static int count(List<String> nodes, Set<String> failing) {
    return (int) nodes.stream().filter(failing::contains).count();
  }
}
