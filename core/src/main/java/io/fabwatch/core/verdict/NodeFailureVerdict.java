package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.incident.Teardown;
import io.fabwatch.core.incident.Triggers;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code node}: the scheduler or the launcher lost a node. */
final class NodeFailureVerdict {
  private NodeFailureVerdict() {}

  /** For an incident that the failure itself began. */
  static Finding alone(JobEvidence evidence) {
    List<ResolvedSummary> losses = losses(evidence).toList();
    return named(evidence, losses).orElseGet(() -> unnamed(evidence, losses));
  }

  static Optional<Finding> diagnose(JobEvidence evidence) {
    return named(evidence, losses(evidence).filter(loss -> isBelieved(evidence, loss)).toList());
  }

  /** The scheduler says that a node failed, but not which, and no error names it. */
  static Optional<Finding> unnamed(JobEvidence evidence) {
    List<ResolvedSummary> notices =
        losses(evidence).filter(loss -> Triggers.isSchedulers(loss.event())).toList();
    return notices.isEmpty() && record(evidence).isEmpty()
        ? Optional.empty()
        : Optional.of(unnamed(evidence, notices));
  }

  private static Finding unnamed(JobEvidence evidence, List<ResolvedSummary> notices) {
    Optional<String> several =
        notices.stream()
            .flatMap(notice -> Stream.ofNullable(notice.event().details().get("nodes")))
            .findFirst();
    return new Finding(
        Verdict.Kind.NODE,
        List.of(),
        record(evidence).isPresent() ? Verdict.Confidence.HIGH : Finding.confidenceIn(notices),
        isUnderJob(evidence, notices),
        several.isPresent()
            ? "Several nodes failed at once; the scheduler's line lists them."
            : "A node failed under " + evidence.whose() + ", but nothing here names it.",
        notices,
        List.of(
            several.isPresent()
                ? "Check the power and the management network that they share."
                : evidence.scheduler.findFailedNode()));
  }

  private static Optional<Finding> named(JobEvidence evidence, List<ResolvedSummary> all) {
    Optional<String> recorded = record(evidence).map(Job::failedNode);
    // The host of Slurm's notice to the job is only the node that announces it.
    List<ResolvedSummary> losses =
        all.stream()
            .filter(loss -> loss.fate() == Fate.NODE_FAILED && !loss.hosts().isEmpty())
            .toList();
    if (losses.isEmpty() && recorded.isEmpty()) {
      return Optional.empty();
    }
    List<String> nodes =
        recorded
            .map(node -> List.of(evidence.inventory.node(node)))
            .orElseGet(() -> List.copyOf(ResolvedSummary.hostsOf(losses)));
    boolean underJob = isUnderJob(evidence, losses);
    return Optional.of(
        new Finding(
            Verdict.Kind.NODE,
            nodes,
            recorded.isPresent() ? Verdict.Confidence.HIGH : Finding.confidenceInHosts(losses),
            underJob,
            "Node "
                + Finding.name(nodes)
                + (underJob ? " failed under " + evidence.whose() : " failed")
                + (recorded.isPresent() ? ", as the scheduler records" : "")
                + (evidence.errors.isEmpty() ? "." : "; the fabric errors follow from its loss."),
            losses.isEmpty() ? all : losses,
            List.of(
                "Read its console and kernel log from just before.",
                evidence.scheduler.drain(nodes, "node failure"))));
  }

  private static Stream<ResolvedSummary> losses(JobEvidence evidence) {
    return evidence.context.stream().filter(summary -> summary.event().nodeFailure());
  }

  /** The job's record, if it says that a node's failure ended the run at about this time. */
  private static Optional<Job> record(JobEvidence evidence) {
    return Optional.ofNullable(evidence.job)
        .filter(Job::lostNode)
        .filter(
            job ->
                job.failedSoonAfter(
                    Stream.concat(evidence.errors.stream(), evidence.context.stream())
                        .filter(summary -> summary.event().startsIncident())
                        .map(summary -> summary.summary().last())
                        .max(Comparator.naturalOrder())
                        .orElse(evidence.start)));
  }

  /** A launcher also loses its daemon to a cancellation, and to the kernel's OOM killer. */
  private static boolean isBelieved(JobEvidence evidence, ResolvedSummary loss) {
    return Triggers.isSchedulers(loss.event())
        || (evidence.deaths.stream()
                .noneMatch(death -> death.fate() == Fate.OOM && death.hosts().equals(loss.hosts()))
            && evidence.context.stream()
                .noneMatch(line -> Teardown.endsTasks(line.event()) && line.precedes(loss)));
  }

  /** The controller sets idle nodes down too, so that line needs a job's record to place it. */
  private static boolean isUnderJob(JobEvidence evidence, List<ResolvedSummary> losses) {
    return FaultyNodeVerdict.mayHurtJob(evidence)
        && (record(evidence).isPresent()
            || losses.stream()
                .anyMatch(
                    loss ->
                        !loss.event().details().containsKey(Event.NODE_STATE)
                            || loss.hosts().stream().anyMatch(evidence.jobNodes::contains)));
  }
}
