package io.fabwatch.core.link;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.node.Hostlist;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether the fabric's faults can explain one incident of a job or a node. */
final class Harm {

  /** Clocks differ a little, and schedulers record whole seconds. */
  private static final Duration CLOCK_ERROR = Duration.ofSeconds(10);

  final IncidentReport report;
  private final Incident incident;
  private final IncidentReport.Exposure exposure;
  private final Topology topology;
  private final Duration gap;

  /** The earliest that its cause can lie. */
  private final Instant from;

  private @Nullable Set<String> nodes;

  Harm(IncidentReport report, Topology topology, Duration gap) {
    this.report = report;
    this.topology = topology;
    this.gap = gap;
    incident = report.incident();
    exposure = report.exposureOrReporters();
    // Transports retry for minutes before they give up.
    Instant cause = Collections.min(List.of(exposure.onset(), incident.start().minus(gap)));
    Instant started = exposure.jobStart();
    from = started == null ? cause : Collections.max(List.of(cause, started.minus(CLOCK_ERROR)));
  }

  /** Whether a job suffered. A kernel can log a flap that the job on its node survives. */
  boolean hurtsJob() {
    return exposure.job() && (incident.page() || !incident.verdict().kind().blamesNodes());
  }

  /** Whether its own verdict is that one of the fault's nodes failed, at the time of the fault. */
  boolean blamesNodeOf(Fault fault) {
    return !Collections.disjoint(accused(), fault.part.hosts())
        && fault.troubles.stream().anyMatch(trouble -> coincides(trouble, incident.end()));
  }

  boolean isExplainedBy(Fault fault) {
    if (incident.end().plus(gap).isBefore(fault.troubles.get(0).earliest())
        || (!fault.isDown() && fault.end().isBefore(from))) {
      return false;
    }
    if (!exposure.job() && exposure.nodes().isEmpty()) {
      // The subnet manager's own errors, as it asks in vain for what is gone.
      return fault.troubles.stream().anyMatch(trouble -> coincides(trouble, incident.start()));
    }
    Verdict verdict = incident.verdict();
    if (verdict.kind().blamesNodes()) {
      return explainsBlameOnNodes(fault);
    }
    boolean symptom =
        verdict.kind() == Verdict.Kind.HANG
            || verdict.kind().inOutage() == Verdict.InOutage.SYMPTOM;
    if (fault.troubles.stream()
        .noneMatch(trouble -> coincides(trouble, incident.start()) || brokeStart(trouble))) {
      return false; // The usual answer, for which the job's nodes need not be listed.
    }
    boolean ownLink = nodes().stream().anyMatch(node -> isLinkOf(node, fault));
    if (!symptom && !(ownLink && verdict.kind().inOutage() == Verdict.InOutage.SYMPTOM_IF_WIDE)) {
      return false;
    }
    return fault.troubles.stream()
            .anyMatch(
                trouble -> coincides(trouble, incident.start()) || (ownLink && brokeStart(trouble)))
        && (ownLink || liesOnPath(fault));
  }

  /** A node seems at fault when its link is, or when the way to it was cut. */
  private boolean explainsBlameOnNodes(Fault fault) {
    if (!incident.concernsFabric()) {
      return false;
    }
    if (accused().stream().anyMatch(node -> isLinkOf(node, fault))) {
      return fault.troubles.stream()
          .anyMatch(
              trouble -> coincides(trouble, incident.end()) || trouble.isDownAt(incident.start()));
    }
    return exposure.job()
        && incident.page()
        && incident.verdict().confidence() != Verdict.Confidence.HIGH
        && fault.troubles.stream().anyMatch(trouble -> coincides(trouble, incident.start()))
        && liesOnPath(fault);
  }

  /** Whether the trouble began between the earliest cause and {@code until}, while the job ran. */
  private boolean coincides(Trouble trouble, Instant until) {
    Instant jobEnd = report.jobEnd();
    // Where traps do not say which change was the fall, it may have been the second.
    Instant latest = trouble.kind() == Trouble.Kind.TOGGLED ? trouble.last() : trouble.start();
    Instant moment = trouble.start().isBefore(from) ? latest : trouble.earliest();
    return trouble.kind() != Trouble.Kind.LEFT_DOWN
        && !latest.isBefore(from)
        && !moment.isAfter(until.plus(Trouble.SPREAD))
        && (jobEnd == null || !moment.isAfter(jobEnd.plus(CLOCK_ERROR)));
  }

  /** A job that got going with a rail down did not need that rail. */
  private boolean brokeStart(Trouble trouble) {
    Instant started = exposure.jobStart();
    return started != null
        && trouble.isDownAt(incident.start())
        && exposure.onset().isBefore(started.plus(gap));
  }

  private boolean isLinkOf(String node, Fault fault) {
    return fault.cutOff().contains(node)
        || (fault.part instanceof Part.Switches
            && !Collections.disjoint(
                fault.part.switches(), topology.inventory().switches(node, fault.start())));
  }

  /** Traffic is routed round a lost switch or link, so only the moment of its loss does harm. */
  private boolean liesOnPath(Fault fault) {
    if (fault.part instanceof Part.Switches) {
      return fault.part.switches().stream()
          .anyMatch(name -> topology.mayCross(nodes(), name, fault.start()));
    }
    return fault.part.links().stream()
        .anyMatch(link -> !link.toNode() && topology.lieOnBothSides(nodes(), link, fault.start()));
  }

  private List<String> accused() {
    return incident.verdict().kind().blamesNodes() ? incident.verdict().suspects() : List.of();
  }

  private Set<String> nodes() {
    if (nodes == null) {
      nodes = Set.copyOf(Hostlist.expand(exposure.nodes()));
    }
    return nodes;
  }
}
