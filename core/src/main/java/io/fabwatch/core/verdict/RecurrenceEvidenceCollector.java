package io.fabwatch.core.verdict;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.incident.NodeFault;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes from a job's evidence what would show that its trouble recurs. */
final class RecurrenceEvidenceCollector {
  private RecurrenceEvidenceCollector() {}

  /** Null unless the verdict blames one node, on the word of that node's own system log. */
  static @Nullable NodeFault nodeFault(JobEvidence evidence, Finding finding) {
    if (finding.kind() != Verdict.Kind.NODE || finding.suspects().size() != 1) {
      return null;
    }
    String node = finding.suspects().get(0);
    List<ResolvedSummary> faults =
        finding.cause().stream()
            .filter(line -> line.event().system() && line.hosts().contains(node))
            .filter(line -> line.is(EventClass.LINK) || line.event().gpuFault())
            .toList();
    if (faults.isEmpty()) {
      return null;
    }
    return new NodeFault(
        node,
        faults.get(0).event().gpuFault(),
        faults.stream()
            .map(line -> evidence.inventory.deviceOf(line.event()))
            .filter(Objects::nonNull)
            .distinct()
            .sorted()
            .toList(),
        timesDown(faults));
  }

  /** One fault can log many lines, but each rule sees a link go down only once. */
  static long timesDown(List<ResolvedSummary> faults) {
    return faults.stream()
        .filter(line -> line.event().system() && line.event().signature().endsWith("-down"))
        .collect(
            groupingBy(
                line ->
                    List.of(
                        line.hosts(),
                        line.event().signature(),
                        String.valueOf(line.event().device()),
                        line.event().details().getOrDefault("pci", "")),
                summingLong(line -> line.summary().count())))
        .values()
        .stream()
        .reduce(1L, Math::max);
  }
}
