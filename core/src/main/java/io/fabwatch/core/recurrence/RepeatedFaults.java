package io.fabwatch.core.recurrence;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.NodeFault;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A node whose own system log reports link faults, or GPU faults, again and again. */
final class RepeatedFaults {
  /** The parent must be there before a second child can page. */
  private static final int FEWEST_PAGING = 2;

  private record Part(String node, boolean gpu) {}

  private RepeatedFaults() {}

  static Stream<Recurrence> find(List<IncidentReport> reports) {
    return reports.stream()
        .filter(report -> report.nodeFault() != null)
        .collect(groupingBy(report -> new Part(fault(report).node(), fault(report).gpu())))
        .values()
        .stream()
        .filter(faults -> faults.size() > 1)
        .map(faults -> faults.stream().sorted(RecurrenceDetector.EARLIEST_FIRST).toList())
        .flatMap(faults -> byDay(faults).stream())
        .map(
            members -> new Recurrence(members.get(0).incident(), members, verdict(members), false));
  }

  /** Each day begins with the first fault that enough others follow. */
  private static List<List<IncidentReport>> byDay(List<IncidentReport> faults) {
    List<List<IncidentReport>> days = new ArrayList<>();
    int from = 0;
    while (from < faults.size()) {
      Instant limit = faults.get(from).incident().start().plus(Recurrence.LONGEST);
      List<IncidentReport> day =
          faults.subList(from, faults.size()).stream()
              .takeWhile(fault -> fault.incident().start().isBefore(limit))
              .toList();
      if (day.size() > 1 && recurs(day)) {
        days.add(day);
        from += day.size();
      } else {
        from++;
      }
    }
    return days;
  }

  private static boolean recurs(List<IncidentReport> faults) {
    return faults.stream().mapToLong(fault -> fault(fault).times()).sum() >= NodeFault.MANY
        || faults.stream().filter(fault -> fault.incident().page()).count() >= FEWEST_PAGING;
  }

  private static Verdict verdict(List<IncidentReport> members) {
    NodeFault first = fault(members.get(0));
    List<String> devices =
        members.stream()
            .flatMap(member -> fault(member).devices().stream())
            .distinct()
            .sorted()
            .toList();
    List<String> hurt = Recurrence.hurtJobs(members);
    String what = first.gpu() ? "GPU hardware fault" : "link fault";
    String repair =
        first.gpu()
            ? "Run the GPUs' diagnostics, and have the part that fails replaced."
            : NodeFault.FLAPPING_ADVICE;
    return new Verdict(
        Verdict.Kind.NODE,
        List.of(first.node()),
        Verdict.Confidence.HIGH,
        first.node()
            + (devices.isEmpty() ? "" : " (" + String.join(", ", devices) + ")")
            + " keeps failing: "
            + Words.count(members.stream().mapToLong(member -> fault(member).times()).sum(), what)
            + " in "
            + Recurrence.span(members)
            + (hurt.isEmpty()
                ? ". No job shows harm yet."
                : ", which broke "
                    + (hurt.size() == 1 ? "job " + hurt.get(0) : hurt.size() + " jobs")
                    + "."),
        Recurrence.firstAndLast(members.stream().flatMap(RepeatedFaults::cause).toList()),
        (repair
                + " "
                + Recurrence.scheduler(members).drain(List.of(first.node()), "repeated " + what))
            .strip());
  }

  private static Stream<Verdict.Evidence> cause(IncidentReport member) {
    return member.incident().verdict().evidence().stream()
        .filter(line -> line.role() == Verdict.Role.CAUSE)
        .limit(1);
  }

  private static NodeFault fault(IncidentReport report) {
    return requireNonNull(report.nodeFault());
  }
}
