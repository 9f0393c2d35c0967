package io.fabwatch.core.recurrence;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.scheduler.SchedulerAdvice;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.OutageDetector.ParentWithChildren;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Incidents that point at one component, and the verdict on them all.
 *
 * @param anchor the member that gives it its id
 * @param members earliest first
 */
record Recurrence(Incident anchor, List<IncidentReport> members, Verdict verdict, boolean page) {
  /** Its members begin within this long of the first. Trouble that goes on is a new recurrence. */
  static final Duration LONGEST = Duration.ofDays(1);

  private static final int EVIDENCE_LIMIT = 8;

  ParentWithChildren withChildren() {
    List<Incident> children = members.stream().map(IncidentReport::incident).toList();
    Incident first = children.get(0);
    SortedSet<String> nodes = new TreeSet<>();
    children.forEach(child -> nodes.addAll(Hostlist.expand(child.nodes())));
    Incident parent =
        new Incident(
            Ids.of(anchor.start(), "recurrence", anchor.id()),
            first.cluster(),
            Incident.Scope.FABRIC,
            hurtJobs(members),
            null,
            children.stream().anyMatch(child -> child.state() == Incident.State.OPEN)
                ? Incident.State.OPEN
                : Incident.State.CLOSED,
            first.start(),
            end(members),
            nodes.size(),
            children.stream().mapToInt(Incident::rankCount).sum(),
            Hostlist.compress(nodes),
            Incident.SignatureCount.sum(
                children.stream().flatMap(child -> child.signatures().stream())),
            // It pages in its children's place, also where a site's burst rule asks for that.
            page || children.stream().anyMatch(Incident::page),
            verdict,
            null,
            null,
            List.of(),
            List.of(),
            List.of(),
            children.size(),
            null);
    return new ParentWithChildren(parent, children.stream().map(Incident::id).toList());
  }

  static List<String> hurtJobs(List<IncidentReport> members) {
    return members.stream()
        .map(IncidentReport::incident)
        .filter(child -> !child.isHarmless())
        .flatMap(child -> child.jobs().stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** From the first member's start to the last one's end, as in "7 hours". */
  static String span(List<IncidentReport> members) {
    long minutes =
        Duration.between(members.get(0).incident().start(), end(members))
            .plusSeconds(30)
            .toMinutes();
    return minutes < 120
        ? Words.count(Math.max(1, minutes), "minute")
        : Words.count((minutes + 30) / 60, "hour");
  }

  /**
   * The first lines and the latest, which show since when it has gone on and that it still does.
   */
  static List<Verdict.Evidence> firstAndLast(List<Verdict.Evidence> lines) {
    int half = EVIDENCE_LIMIT / 2;
    return lines.size() <= EVIDENCE_LIMIT
        ? lines
        : Stream.concat(lines.stream().limit(half), lines.stream().skip(lines.size() - half))
            .toList();
  }

  static SchedulerAdvice scheduler(List<IncidentReport> members) {
    return new SchedulerAdvice(
        members.stream()
            .flatMap(member -> Schedulers.named(member.scheduler()).stream())
            .findFirst()
            .orElse(null));
  }

  private static Instant end(List<IncidentReport> members) {
    return Collections.max(members.stream().map(member -> member.incident().end()).toList());
  }
}
