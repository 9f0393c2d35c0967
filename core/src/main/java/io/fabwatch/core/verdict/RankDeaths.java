package io.fabwatch.core.verdict;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Reach;
import io.fabwatch.core.inventory.Peer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the ranks that died by themselves from those that died of the failure or its clean-up. */
final class RankDeaths {
  /** SIGKILL on this many nodes at once comes from a launcher or a person. */
  private static final int MASS_KILL_NODES = 3;

  private final List<ResolvedSummary> errors;
  private final List<ResolvedSummary> context;
  private final @Nullable ResolvedSummary firstEnd;
  private final List<ResolvedSummary> teardown;
  private final Map<Integer, List<ResolvedSummary>> errorsByRank = new HashMap<>();
  private final Map<String, List<ResolvedSummary>> errorsByHost = new HashMap<>();
  private final @Nullable ResolvedSummary firstRankless;
  private final @Nullable ResolvedSummary firstAnonymous;

  RankDeaths(List<ResolvedSummary> errors, List<ResolvedSummary> context) {
    this.errors = errors;
    this.context = context;
    firstEnd =
        context.stream()
            .filter(summary -> summary.fate() != null && summary.fate() != Fate.TERMINATED)
            .filter(summary -> summary.fate() != Fate.FAILED)
            .findFirst()
            .orElse(null);
    // The first of each source is enough, and keeps a large job's judgement linear.
    Set<String> sources = new HashSet<>();
    teardown =
        context.stream()
            .filter(
                summary -> summary.fate() == Fate.CANCELLED || summary.fate() == Fate.TIME_LIMIT)
            .filter(summary -> sources.add(summary.event().source()))
            .limit(100)
            .toList();
    for (ResolvedSummary error : errors) {
      error
          .ranks()
          .forEach(rank -> errorsByRank.computeIfAbsent(rank, key -> new ArrayList<>()).add(error));
      if (!error.event().system()) {
        error
            .hosts()
            .forEach(
                host -> errorsByHost.computeIfAbsent(host, key -> new ArrayList<>()).add(error));
      }
    }
    firstRankless =
        errors.stream()
            .filter(error -> error.ranks().isEmpty() && !error.event().system())
            .findFirst()
            .orElse(null);
    firstAnonymous =
        errors.stream()
            .filter(error -> error.ranks().isEmpty() && error.hosts().isEmpty())
            .findFirst()
            .orElse(null);
  }

  /**
   * Earliest first, since one death brings on others; but nothing brings on running out of memory.
   */
  List<ResolvedSummary> find() {
    List<ResolvedSummary> deaths = context.stream().filter(this::isOwn).toList();
    boolean massKill =
        ResolvedSummary.hostsOf(
                    deaths.stream().filter(death -> death.fate() == Fate.KILLED).toList())
                .size()
            >= MASS_KILL_NODES;
    return deaths.stream()
        .filter(death -> !massKill || death.fate() != Fate.KILLED)
        .sorted(
            comparing((ResolvedSummary death) -> death.fate() != Fate.OOM)
                .thenComparing(RankDeaths::isVague))
        .toList();
  }

  /** An exit code, an abort or an unknown rank's error does not show which rank failed first. */
  static boolean isVague(ResolvedSummary death) {
    return death.fate() == Fate.EXITED
        || death.fate() == Fate.ABORTED
        || (death.fate() == Fate.FAILED && death.ranks().isEmpty());
  }

  private boolean isOwn(ResolvedSummary death) {
    Fate fate = death.fate();
    if (fate == null) {
      return false;
    }
    return switch (fate) {
      case OOM, MISUSE -> true;
      case CRASHED ->
          inTeardown(death)
              ? !mayHaveReported(death)
                  && !errors.isEmpty()
                  && errors.get(0).reach() != Reach.UNREACHABLE
              : !followsOwnFailure(death);
      case KILLED -> !inTeardown(death) && !followsOwnFailure(death);
      case MPI_ABORT ->
          !mayHaveReported(death)
              && !(death.hosts().isEmpty()
                  && isAfter(death, firstRankless)
                  && !firstErrorShowsPeerGone());
      case ABORTED, EXITED ->
          !inTeardown(death)
              && !mayHaveReported(death)
              && (errors.isEmpty() || death.precedes(errors.get(0)) || standsOut(death));
      case FAILED -> !inTeardown(death) && (errors.isEmpty() || leadsToErrors(death));
      case NODE_FAILED, TIME_LIMIT, CANCELLED, TERMINATED -> false;
    };
  }

  /**
   * Programs also print errors that they survive, so one must not explain away a peer's silence. A
   * rank that goes on to report a fabric error has survived.
   */
  private boolean leadsToErrors(ResolvedSummary error) {
    ResolvedSummary first = errors.get(0);
    return !first.precedes(error)
        && error.ranks().stream().noneMatch(errorsByRank::containsKey)
        && (firstErrorShowsPeerGone()
            || (!error.ranks().isEmpty() && first.reach() != Reach.UNREACHABLE));
  }

  private boolean inTeardown(ResolvedSummary death) {
    return teardown.stream().anyMatch(start -> start.precedes(death));
  }

  /**
   * Whether its rank printed a fabric error, in any order: a launcher's line can overtake a rank's.
   */
  private boolean mayHaveReported(ResolvedSummary death) {
    return death.ranks().stream().anyMatch(errorsByRank::containsKey)
        || errorsOnHostOf(death)
            .anyMatch(
                error ->
                    sameProcess(error, death)
                        .orElse(error.ranks().isEmpty() || death.ranks().isEmpty()))
        || (isAfter(death, firstAnonymous)
            && !requireNonNull(firstAnonymous).reach().showsPeerGone());
  }

  /**
   * Stricter, for deaths that are rarely fallout: the dead rank's neighbours on its node report its
   * loss too, so the same host is not enough where the error shows a peer gone.
   */
  private boolean followsOwnFailure(ResolvedSummary death) {
    Stream<ResolvedSummary> ofRank =
        death.ranks().stream().flatMap(rank -> errorsByRank.getOrDefault(rank, List.of()).stream());
    Stream<ResolvedSummary> ofProcess =
        errorsOnHostOf(death).filter(error -> mayBeOwn(error, death));
    return Stream.concat(ofRank, ofProcess).anyMatch(error -> error.precedes(death));
  }

  private static boolean mayBeOwn(ResolvedSummary error, ResolvedSummary death) {
    return sameProcess(error, death)
        .orElse(death.ranks().isEmpty() ? !error.reach().showsPeerGone() : isRanklessLoss(error));
  }

  private static boolean isRanklessLoss(ResolvedSummary error) {
    return error.ranks().isEmpty() && error.reach() == Reach.UNREACHABLE;
  }

  /**
   * For two summaries of one host; empty if their pids cannot tell. A summary keeps only its first
   * line's pid, so a difference proves nothing unless that is its only line or the death came
   * first.
   */
  private static Optional<Boolean> sameProcess(ResolvedSummary error, ResolvedSummary death) {
    if (pid(death) == null) {
      return Optional.empty();
    }
    if (pid(error) == null) {
      // A process that announced its own death printed no error afterwards.
      return death.precedes(error) ? Optional.of(false) : Optional.empty();
    }
    boolean same = Objects.equals(pid(error), pid(death));
    return same || error.summary().count() == 1 || death.precedes(error)
        ? Optional.of(same)
        : Optional.empty();
  }

  /**
   * A vague death that is reported late counts only if it is the first, and fits what survivors
   * say.
   */
  private boolean standsOut(ResolvedSummary death) {
    boolean insideMpi = death.event().details().containsKey("call");
    if (insideMpi
        || !death.equals(firstEnd)
        || death.ranks().size() > 1
        || death.hosts().isEmpty()) {
      return false;
    }
    List<String> named =
        errors.stream()
            .flatMap(error -> error.peers().stream())
            .filter(Peer::resolved)
            .map(Peer::name)
            .toList();
    return firstErrorShowsPeerGone()
        && firstAnonymous == null
        && (named.isEmpty() || !Collections.disjoint(named, death.hosts()));
  }

  private boolean firstErrorShowsPeerGone() {
    return errors.get(0).reach().showsPeerGone();
  }

  private Stream<ResolvedSummary> errorsOnHostOf(ResolvedSummary death) {
    return death.hosts().stream()
        .flatMap(host -> errorsByHost.getOrDefault(host, List.of()).stream());
  }

  private static boolean isAfter(ResolvedSummary death, @Nullable ResolvedSummary error) {
    return error != null && error.precedes(death);
  }

  private static @Nullable String pid(ResolvedSummary summary) {
    String pid = summary.event().details().get("pid");
    return pid == null ? null : pid.replaceFirst("^0+", ""); // Open MPI pads it.
  }
}
