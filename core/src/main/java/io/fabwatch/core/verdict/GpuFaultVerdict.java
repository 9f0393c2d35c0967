package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Teardown;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;

/** {@code node}: a system log reports a fault of a GPU, an NVLink or an NVSwitch. */
final class GpuFaultVerdict {
  /** A driver can take this long to give up on a GPU that the job has already missed. */
  private static final Duration REPORTING_LAG = Duration.ofMinutes(1);

  private GpuFaultVerdict() {}

  /** Unless the fabric was failing first, in which case that gets its hearing before this. */
  static Optional<Finding> diagnose(JobEvidence evidence) {
    List<ResolvedSummary> faults = faults(evidence);
    if (faults.isEmpty()) {
      return Optional.empty();
    }
    ResolvedSummary first = faults.get(0);
    List<ResolvedSummary> longBefore =
        evidence.errors.stream()
            .filter(
                error -> error.event().time().plus(REPORTING_LAG).isBefore(first.event().time()))
            .toList();
    boolean fabricFirst =
        ResolvedSummary.hostsOf(longBefore).size() >= evidence.thresholds.wideNodes()
            || evidence.errorsOf(EventClass.LINK).stream()
                .anyMatch(link -> link.event().system() && link.precedes(first));
    return fabricFirst ? Optional.empty() : late(evidence);
  }

  /** Wherever in the incident the fault came. */
  static Optional<Finding> late(JobEvidence evidence) {
    List<ResolvedSummary> faults = faults(evidence);
    if (faults.isEmpty()) {
      return Optional.empty();
    }
    ResolvedSummary first = faults.get(0);
    SortedSet<String> nodes = ResolvedSummary.hostsOf(faults);
    boolean hurt = FaultyNodeVerdict.mayHurtJob(evidence) && isHurt(evidence, first);
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            List.copyOf(nodes),
            Verdict.Confidence.HIGH,
            hurt,
            "GPU hardware fault on "
                + FaultyNodeVerdict.where(nodes)
                + " ("
                + what(first)
                + ")"
                + FaultyNodeVerdict.effect(evidence, hurt),
            faults,
            List.of(
                evidence.adviceOn(first),
                nodes.isEmpty() ? "" : evidence.scheduler.drain(nodes, "GPU fault"))));
  }

  /** A job can print the same words, but that is only its claim. */
  static List<ResolvedSummary> faults(JobEvidence evidence) {
    return evidence.context.stream()
        .filter(summary -> summary.event().gpuFault() && summary.event().system())
        .toList();
  }

  private static String what(ResolvedSummary fault) {
    String xid = fault.event().details().get("xid");
    String sxid = fault.event().details().get("sxid");
    return (xid != null ? "Xid " + xid + ", " : sxid != null ? "SXid " + sxid + ", " : "")
        + fault.name();
  }

  /** The driver's own lines do not show it, since the job may not have used that GPU. */
  private static boolean isHurt(JobEvidence evidence, ResolvedSummary fault) {
    boolean alreadyEnding =
        evidence.context.stream()
            .anyMatch(line -> Teardown.announcesStop(line.event()) && line.precedes(fault));
    return !alreadyEnding
        && (Stream.concat(evidence.errors.stream(), evidence.context.stream())
                .anyMatch(GpuFaultVerdict::showsHarm)
            || (evidence.job != null && evidence.job.failedSoonAfter(fault.event().time())));
  }

  private static boolean showsHarm(ResolvedSummary line) {
    return line.fate() == Fate.NODE_FAILED
        || (line.event().system()
            ? line.is(EventClass.TRANSPORT)
            : line.fate() != null || line.event().startsIncident());
  }
}
