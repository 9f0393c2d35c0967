package io.fabwatch.alerts.hooks;

import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.RecordedNodeFailure;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.maintenance.Maintenance;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Which nodes an incident could drain, and what speaks against draining one. */
record DrainRules(HookPolicy.Drain policy, Duration maxAge, SiteState site) {

  /** A switch's fault is none, since it would drain all the switch's nodes at once. */
  static boolean isHardwareFault(Verdict verdict) {
    return verdict.confidence() == Verdict.Confidence.HIGH
        && (verdict.kind().blamesNodes() || verdict.kind() == Verdict.Kind.CABLE);
  }

  /** Its suspects, or the node at the end of its cable. */
  List<String> nodes(Incident incident) {
    Verdict verdict = incident.verdict();
    if (verdict.kind().blamesNodes()) {
      return verdict.suspects();
    }
    Inventory inventory = site.inventory(incident);
    return verdict.suspects().stream()
        .flatMap(end -> Port.parse(end).stream())
        .map(Port::owner)
        .filter(owner -> inventory.nodes().contains(owner) && !inventory.cabling().isSwitch(owner))
        .distinct()
        .toList();
  }

  /** Why the node stays in service, if it does. */
  Optional<String> objection(SiteState.Revision revision, String node, Instant now) {
    Incident incident = revision.incident();
    return evidence(revision, node, now)
        .or(() -> parent(incident, node))
        .or(() -> harm(incident))
        .or(() -> window(incident, node, now))
        .or(() -> person(incident, node));
  }

  /**
   * A high confidence is not enough. A job can print a kernel's words into a file whose name gives
   * no job, and those pass for a system log until the file's path is looked at.
   */
  private Optional<String> evidence(SiteState.Revision revision, String node, Instant now) {
    Verdict verdict = revision.incident().verdict();
    Optional<Instant> latest =
        verdict.evidence().stream()
            .filter(line -> line.role() == Verdict.Role.CAUSE && isTrusted(line))
            // The fabric's own record of a cable is written by neither of its ends.
            .filter(line -> verdict.kind() == Verdict.Kind.CABLE || node.equals(line.host()))
            .map(line -> revision.believed(line.time()))
            .max(Comparator.naturalOrder());
    if (latest.isEmpty()) {
      return Optional.of(
          "no line about it is from a log under " + String.join(" or ", policy.systemLogs()));
    }
    return latest
        .filter(time -> time.plus(maxAge).isBefore(now))
        .map(time -> "its fault was too long ago");
  }

  private boolean isTrusted(Verdict.Evidence line) {
    String file = line.file();
    return file == null
        ? RecordedNodeFailure.is(line)
        : !file.contains("/../") && policy.systemLogs().stream().anyMatch(file::startsWith);
  }

  /** A parent that blames the same node only says that its trouble recurs. */
  private Optional<String> parent(Incident incident, String node) {
    boolean stillBlamed =
        site.speaker(incident)
            .map(Incident::verdict)
            .filter(verdict -> incident.parent() == null || verdict.suspects().contains(node))
            .isPresent();
    return stillBlamed
        ? Optional.empty()
        : Optional.of("incident " + incident.parent() + " explains it");
  }

  private Optional<String> harm(Incident incident) {
    return policy.harmlessFaults() || !incident.isHarmless()
        ? Optional.empty()
        : Optional.of("its fault hurt no job");
  }

  /** Unlike a page, a drain does not follow when the window ends. */
  private Optional<String> window(Incident incident, String node, Instant now) {
    Inventory inventory = site.inventory(incident);
    return site.windows().stream()
        .filter(window -> wasOpenSince(incident.start(), window, now))
        .filter(
            window ->
                window.explains(incident, inventory)
                    || (window.isFor(incident.cluster()) && window.nodes(inventory).contains(node)))
        .findFirst()
        .map(window -> "the maintenance window " + window.id() + " covers it");
  }

  private static boolean wasOpenSince(Instant start, Maintenance window, Instant now) {
    return window.isOpenAt(now) || (window.isAhead(start) && !window.start().isAfter(now));
  }

  private Optional<String> person(Incident incident, String node) {
    Trail trail = site.trail(incident);
    if (trail.resolution().isPresent()) {
      return Optional.of("the incident was resolved by hand");
    }
    if (trail.correction().filter(other -> !other.agreesWith(incident.verdict())).isPresent()) {
      return Optional.of("its verdict was corrected");
    }
    boolean repaired =
        site.repairs().ending(incident).isPresent()
            || site.repairs().of(incident.cluster(), node).stream()
                .anyMatch(repair -> !repair.time().isBefore(incident.start()));
    return repaired ? Optional.of("it has been repaired since") : Optional.empty();
  }
}
