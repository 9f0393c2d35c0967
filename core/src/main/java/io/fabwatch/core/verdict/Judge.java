package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Policy;
import io.fabwatch.core.incident.Report;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Ids;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a job's burst into an incident. A pure function of the evidence and the inventory. */
public record Judge(Policy policy, Advice advice) {
  /** The first that fits is the verdict. */
  private static final List<Function<Case, Optional<Finding>>> DIAGNOSES =
      List.of(
          FaultyNode::diagnose,
          UnreachableNode::diagnose,
          FaultyNode::unnamed,
          RankDied::diagnose,
          Exhaustion::diagnose,
          Cohort::diagnose,
          Setup::diagnose,
          Spread::jobWide,
          FaultyNode::several);

  /** What ended a job that printed no fabric error. */
  public record Ending(String summary, List<Verdict.Evidence> evidence, String advice) {}

  public Report judge(Burst burst, Incident.State state, Inventories inventories) {
    Event first = burst.first();
    Subject subject = first.subject();
    Case c =
        new Case(
            burst.all(), burst.job(), inventories.of(first.cluster()), policy.thresholds(), advice);
    Finding finding =
        DIAGNOSES.stream()
            .flatMap(diagnosis -> diagnosis.apply(c).stream())
            .findFirst()
            .orElseGet(() -> Spread.isolated(c));
    List<BurstRule> alarms = SiteAlarms.firing(advice.burstRules(), c);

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
            c.reporters.size(),
            burst.rankCount(),
            Hostlist.compress(c.reporters),
            Incident.SignatureCount.sum(
                burst.fabric().stream()
                    .map(
                        s ->
                            new Incident.SignatureCount(
                                s.first().signature(), s.first().code(), s.count()))),
            finding.page() || alarms.stream().anyMatch(BurstRule::page),
            new Verdict(
                finding.kind(),
                finding.suspects(),
                finding.confidence(),
                finding.summary(),
                Timeline.of(c, finding.cause()),
                adviceOf(finding)),
            c.job == null ? null : c.job.user(),
            c.job == null ? null : c.jobNodes.size(),
            alarms.stream().map(BurstRule::id).toList());
    return new Report(incident, Footprints.of(c), c.job == null ? null : c.job.end());
  }

  /** {@code sightings} are one subject's, earliest first, and none is of a fabric event. */
  public Optional<Ending> ending(List<Sighting> sightings, Inventories inventories) {
    Case c =
        new Case(
            sightings,
            null,
            inventories.of(sightings.get(0).first().cluster()),
            policy.thresholds(),
            advice);
    List<Clue> cause =
        Stream.of(
                first(c, Fate.NODE_FAILED),
                c.deaths.isEmpty() ? List.<Clue>of() : RankDied.cause(c),
                first(c, Fate.TIME_LIMIT),
                first(c, Fate.CANCELLED),
                first(c, Fate.KILLED),
                first(c, Fate.TERMINATED))
            .filter(clues -> !clues.isEmpty())
            .findFirst()
            .orElse(List.of());
    if (cause.isEmpty()) {
      return Optional.empty();
    }
    Fate fate = requireNonNull(cause.get(0).fate());
    String summary =
        fate == Fate.TIME_LIMIT || fate == Fate.CANCELLED
            ? (c.subject.isJob() ? "Job " + c.subject.name() : "The job") + " " + fate.phrase()
            : RankDied.death(c, cause);
    return Optional.of(new Ending(summary + ".", Timeline.of(c, cause), c.adviceOn(cause.get(0))));
  }

  private static List<Clue> first(Case c, Fate fate) {
    return c.context.stream().filter(clue -> clue.fate() == fate).limit(1).toList();
  }

  private static String adviceOf(Finding finding) {
    String text = finding.steps().stream().filter(step -> !step.isEmpty()).collect(joining(" "));
    return text.isEmpty() ? "Read the kernel logs of the reporting nodes." : text;
  }
}
