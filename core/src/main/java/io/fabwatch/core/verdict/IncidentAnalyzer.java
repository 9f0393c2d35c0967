package io.fabwatch.core.verdict;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Ids;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Turns a job's burst into an incident. A pure function of the evidence and the inventory. */
public record IncidentAnalyzer(CorrelationPolicy policy, Advice advice) {
  /** The first that fits is the verdict. */
  private static final List<Function<JobEvidence, Optional<Finding>>> DIAGNOSES =
      List.of(
          GpuFaultVerdict::diagnose,
          FaultyNodeVerdict::diagnose,
          NodeFailureVerdict::diagnose,
          UnreachableNodeVerdict::diagnose,
          NodeFailureVerdict::unnamed,
          HangVerdict::diagnose,
          RankDiedVerdict::diagnose,
          ResourceVerdict::diagnose,
          MissingNicVerdict::diagnose,
          CohortVerdict::diagnose,
          SetupVerdict::diagnose,
          JobWideVerdict::jobWide,
          FaultyNodeVerdict::several,
          GpuFaultVerdict::late);

  public IncidentReport analyze(Burst burst, Incident.State state, Inventories inventories) {
    Event first = burst.first();
    Subject subject = first.subject();
    JobEvidence evidence =
        new JobEvidence(
            burst.all(),
            burst.job(),
            inventories.of(first.cluster()),
            policy.thresholds(),
            advice,
            policy.scheduler());
    Finding finding =
        first.nodeFailure()
            ? NodeFailureVerdict.alone(evidence)
            : DIAGNOSES.stream()
                .flatMap(diagnosis -> diagnosis.apply(evidence).stream())
                .findFirst()
                .orElseGet(() -> JobWideVerdict.isolated(evidence));
    List<BurstRule> alarms = BurstRuleMatcher.firing(advice.burstRules(), evidence);
    Set<String> reporters = ResolvedSummary.hostsOf(GpuFaultVerdict.faults(evidence));
    reporters.addAll(evidence.reporters);

    Incident incident =
        new Incident(
            Ids.of(first.time(), subject.key(first.cluster()), first.time().toString()),
            first.cluster(),
            subject.kind() == Subject.Kind.NODE ? Incident.Scope.FABRIC : Incident.Scope.JOB,
            subject.isJob() ? List.of(subject.name()) : List.of(),
            null,
            state,
            first.time(),
            burst.end(),
            reporters.size(),
            burst.rankCount(),
            Hostlist.compress(reporters),
            Incident.SignatureCount.sum(burst.fabric().stream().map(Incident.SignatureCount::of)),
            finding.page() || alarms.stream().anyMatch(BurstRule::page),
            new Verdict(
                finding.kind(),
                finding.suspects(),
                finding.confidence(),
                finding.summary(),
                EvidenceSelector.of(evidence, finding.cause()),
                adviceOf(finding)),
            evidence.job == null ? null : evidence.job.user(),
            evidence.job == null ? null : evidence.jobNodes.size(),
            alarms.stream().map(BurstRule::id).toList());
    return new IncidentReport(
        incident,
        SwitchEvidenceCollector.of(evidence),
        evidence.job == null ? null : evidence.job.end(),
        evidence.scheduler.name(),
        RecurrenceEvidenceCollector.nodeFault(evidence, finding),
        exposure(burst, evidence),
        RecurrenceEvidenceCollector.loneError(evidence, finding));
  }

  private static IncidentReport.Exposure exposure(Burst burst, JobEvidence evidence) {
    Set<String> nodes = new HashSet<>(evidence.jobNodes);
    nodes.addAll(evidence.reporters);
    nodes.addAll(ResolvedSummary.hostsOf(evidence.context));
    evidence.errors.stream()
        .flatMap(error -> error.accused().stream())
        .filter(Peer::resolved)
        .forEach(peer -> nodes.add(peer.name()));
    return new IncidentReport.Exposure(
        evidence.subject.isJob() || !burst.first().system(),
        Hostlist.compress(nodes),
        burst.onset(),
        evidence.job == null ? null : evidence.job.start());
  }

  private static String adviceOf(Finding finding) {
    String text = finding.steps().stream().filter(step -> !step.isEmpty()).collect(joining(" "));
    return text.isEmpty() ? "Read the kernel logs of the reporting nodes." : text;
  }
}
