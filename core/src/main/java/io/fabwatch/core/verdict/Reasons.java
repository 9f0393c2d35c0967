package io.fabwatch.core.verdict;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The lines in which a program says why it failed, such as an exception or an assertion. */
final class Reasons {
  /** Enough for a chain of exceptions. */
  private static final int MOST = 3;

  private Reasons() {}

  /** A report of another process's failure, or of a signal, is no reason. */
  static boolean isReason(ResolvedSummary summary) {
    return summary.event().details().containsKey(Event.WHY) && summary.fate() != Fate.TERMINATED;
  }

  /**
   * The reasons that may be those of a death, in order. Their place beside the launcher's report
   * says nothing, since a launcher's lines overtake a rank's, or go to another file.
   */
  static List<ResolvedSummary> of(ResolvedSummary death, JobEvidence evidence) {
    List<ResolvedSummary> candidates =
        evidence.context.stream()
            .filter(Reasons::isReason)
            .filter(reason -> mayBeOneProcess(reason, death))
            .filter(reason -> !isOfLaterLaunch(reason, death))
            .filter(reason -> evidence.errors.isEmpty() || !evidence.errors.get(0).precedes(reason))
            .toList();
    List<ResolvedSummary> fatal =
        candidates.stream().filter(reason -> reason.fate() != null).toList();
    return firstOfEachKind(
        fatal.isEmpty() && !explainsItself(death)
            ? candidates.stream().sorted(comparing(reason -> !isFullDisk(reason)))
            : fatal.stream());
  }

  static boolean explainsItself(ResolvedSummary death) {
    return !RankDeaths.isVague(death) && death.fate() != Fate.MPI_ABORT;
  }

  /** The fatal ones first. */
  static List<ResolvedSummary> among(List<ResolvedSummary> summaries) {
    return firstOfEachKind(
        summaries.stream()
            .filter(Reasons::isReason)
            .sorted(comparing(reason -> reason.fate() == null)));
  }

  /** Such as "ValueError" or "a failed assertion", and never the program's own words. */
  static String name(ResolvedSummary reason) {
    return requireNonNullElse(
        reason.event().code(), requireNonNull(reason.event().details().get(Event.WHY)));
  }

  /** It explains the errors around it, since programs print what failed before they print why. */
  private static boolean isFullDisk(ResolvedSummary reason) {
    return reason.event().signature().equals("fatal.storage-full");
  }

  /** A rank that crashed had started, so a refusal to start that follows is of the next launch. */
  private static boolean isOfLaterLaunch(ResolvedSummary reason, ResolvedSummary death) {
    return reason.is(EventClass.LAUNCHER)
        && death.fate() != Fate.FAILED
        && explainsItself(death)
        && death.precedes(reason);
  }

  private static boolean mayBeOneProcess(ResolvedSummary reason, ResolvedSummary death) {
    return reason.ranks().isEmpty()
        || death.ranks().isEmpty()
        // One rank prints the reason for all, and any of them may be the first to abort.
        || death.fate() == Fate.MPI_ABORT
        || !Collections.disjoint(reason.ranks(), death.ranks());
  }

  private static List<ResolvedSummary> firstOfEachKind(Stream<ResolvedSummary> reasons) {
    Set<String> seen = new HashSet<>();
    return reasons.filter(reason -> seen.add(name(reason))).limit(MOST).toList();
  }
}
