package io.fabwatch.core.verdict;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.JobStates;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what ended a job that has no incident. */
public record EndingAnalyzer(CorrelationPolicy policy, Advice advice) {

  /**
   * What ended a job that has no incident, if its output says.
   *
   * @param summaries one subject's, earliest first
   * @param run the scheduler's record, if known
   */
  public Optional<Ending> analyze(
      List<EventSummary> summaries, @Nullable Job run, Inventories inventories) {
    JobEvidence evidence =
        new JobEvidence(
            summaries,
            run,
            inventories.of(summaries.get(0).first().cluster()),
            policy.thresholds(),
            advice,
            policy.scheduler());
    return stopped(evidence)
        .or(() -> waitedInVain(evidence))
        .or(() -> death(evidence))
        .or(() -> lostNode(evidence))
        .or(() -> unexplained(evidence));
  }

  private static Optional<Ending> lostNode(JobEvidence evidence) {
    Optional<ResolvedSummary> stop = stop(evidence);
    return first(evidence, Fate.NODE_FAILED)
        .filter(loss -> stop.isEmpty() || !stop.get().precedes(loss))
        .map(loss -> ofRank(evidence, loss));
  }

  /** A job that had to be stopped ran on past its errors, so they are only mentioned. */
  private static Optional<Ending> stopped(JobEvidence evidence) {
    Optional<ResolvedSummary> stop = stop(evidence);
    Fate fate = stop.map(ResolvedSummary::fate).orElseGet(() -> recordedStop(evidence));
    if (fate == null) {
      return Optional.empty();
    }
    Optional<ResolvedSummary> death = evidence.deaths.stream().findFirst();
    // Schedulers cancel a job that is out of memory, and people one that a crash left hanging.
    if (fate == Fate.CANCELLED
        && death
            .filter(first -> first.fate() != Fate.FAILED && !RankDeaths.isVague(first))
            .isPresent()) {
      return Optional.empty();
    }
    String reason = stop.map(line -> line.event().details().get("reason")).orElse("");
    String before = "";
    List<ResolvedSummary> cause = new ArrayList<>(stop.stream().toList());
    Optional<ResolvedSummary> timeout = RendezvousTimeout.unexplained(evidence);
    if (timeout.isPresent()) {
      before = ". Earlier, it " + RendezvousTimeout.PHRASE;
      cause.add(timeout.get());
    } else if (death.isPresent()) {
      before = ". Earlier, " + earlier(death.get()) + ", which may have left it waiting";
      cause.addAll(RankDiedVerdict.cause(evidence));
    }
    return Optional.of(
        ending(
            evidence,
            Set.of(),
            name(evidence)
                + " "
                + fate.phrase()
                + (reason.isEmpty() ? "" : " due to " + reason.toLowerCase(Locale.ROOT))
                + before,
            cause,
            stop.map(evidence::adviceOn).orElse("The scheduler's record says so.")));
  }

  /** A lost node explains the wait, so it is the better answer. */
  private static Optional<Ending> waitedInVain(JobEvidence evidence) {
    return RendezvousTimeout.unexplained(evidence)
        .map(
            timeout ->
                lostNode(evidence)
                    .orElseGet(
                        () ->
                            ending(
                                evidence,
                                Set.of(),
                                name(evidence)
                                    + " "
                                    + RendezvousTimeout.PHRASE
                                    + ". The log does not show what kept them",
                                List.of(timeout),
                                evidence.adviceOn(timeout))));
  }

  private static String earlier(ResolvedSummary death) {
    return death.fate() == Fate.FAILED
        ? "it printed " + Reasons.name(death)
        : "a rank " + requireNonNull(death.fate()).phrase();
  }

  private static Optional<Ending> death(JobEvidence evidence) {
    // An error alone may have been caught, unless the launcher or the scheduler saw a failure too.
    boolean seenToFail =
        JobStates.FAILED.equals(state(evidence))
            || evidence.context.stream()
                .anyMatch(line -> line.fate() != null && line.fate() != Fate.FAILED);
    if (evidence.deaths.isEmpty() || !seenToFail) {
      return Optional.empty();
    }
    List<ResolvedSummary> cause = RankDiedVerdict.cause(evidence);
    return Optional.of(
        ending(
            evidence,
            RankDiedVerdict.hosts(evidence),
            RankDiedVerdict.death(evidence, cause),
            cause,
            RankDiedVerdict.advice(evidence)));
  }

  /** No rank is known to have died by itself, so this says what there is and claims no more. */
  private static Optional<Ending> unexplained(JobEvidence evidence) {
    List<ResolvedSummary> reasons = Reasons.among(evidence.context);
    Optional<ResolvedSummary> end =
        Stream.of(Fate.CANCELLED, Fate.KILLED, Fate.TERMINATED)
            .flatMap(fate -> first(evidence, fate).stream())
            .findFirst();
    if (end.isPresent()) {
      ResolvedSummary last = end.get();
      List<ResolvedSummary> before =
          reasons.stream().filter(reason -> !last.precedes(reason)).toList();
      boolean cancelled = last.fate() == Fate.CANCELLED;
      return Optional.of(
          ending(
              evidence,
              cancelled ? Set.of() : last.hosts(),
              (cancelled
                      ? name(evidence) + " was cancelled"
                      : RankDiedVerdict.fateOf(evidence, List.of(last)))
                  + (before.isEmpty() ? "" : " after " + Reasons.name(before.get(0))),
              Stream.concat(before.stream(), end.stream()).toList(),
              evidence.adviceOn(before.isEmpty() ? last : before.get(0))));
    }
    if (evidence.subject.kind() == Subject.Kind.NODE) {
      return Optional.empty();
    }
    List<ResolvedSummary> shown =
        reasons.isEmpty() ? evidence.context.stream().limit(1).toList() : reasons;
    String printed =
        shown.isEmpty()
            ? "only warnings that healthy jobs print too"
            : reasons.isEmpty() ? "an error" : Reasons.name(reasons.get(0));
    return Optional.of(
        ending(
            evidence,
            Set.of(),
            name(evidence) + " printed " + printed + outcome(evidence),
            shown,
            shown.isEmpty()
                ? "If it failed, give its other output files too."
                : evidence.adviceOn(shown.get(0))));
  }

  private static String outcome(JobEvidence evidence) {
    return switch (state(evidence)) {
      case JobStates.COMPLETED -> ", but the scheduler recorded it as completed";
      case JobStates.FAILED -> ", and the scheduler recorded it as failed";
      default -> ". The log does not show how it ended";
    };
  }

  /** The time limit, or a cancellation of the whole job. Launchers cancel only their own step. */
  private static Optional<ResolvedSummary> stop(JobEvidence evidence) {
    return first(evidence, Fate.TIME_LIMIT)
        .or(
            () ->
                evidence.context.stream()
                    .filter(line -> line.fate() == Fate.CANCELLED && line.event().step() == null)
                    .filter(line -> !"launcher".equals(line.event().details().get("by")))
                    .findFirst());
  }

  private static @Nullable Fate recordedStop(JobEvidence evidence) {
    String state = state(evidence);
    return state.equals(JobStates.TIMEOUT)
        ? Fate.TIME_LIMIT
        : state.equals(JobStates.CANCELLED) ? Fate.CANCELLED : null;
  }

  private static String state(JobEvidence evidence) {
    return evidence.job == null ? "" : requireNonNullElse(evidence.job.state(), "");
  }

  private static Optional<ResolvedSummary> first(JobEvidence evidence, Fate fate) {
    return evidence.context.stream().filter(summary -> summary.fate() == fate).findFirst();
  }

  private static String name(JobEvidence evidence) {
    return evidence.subject.isJob() ? "Job " + evidence.subject.name() : "The job";
  }

  private static Ending ofRank(JobEvidence evidence, ResolvedSummary line) {
    return ending(
        evidence,
        line.hosts(),
        RankDiedVerdict.fateOf(evidence, List.of(line)),
        List.of(line),
        evidence.adviceOn(line));
  }

  private static Ending ending(
      JobEvidence evidence,
      Set<String> suspects,
      String summary,
      List<ResolvedSummary> cause,
      String advice) {
    return new Ending(
        evidence.subject.isJob() ? evidence.subject.name() : null,
        suspects.stream().sorted().toList(),
        summary + ".",
        EvidenceSelector.of(evidence, cause),
        advice);
  }
}
