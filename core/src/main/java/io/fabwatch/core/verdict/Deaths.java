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
final class Deaths {
  /** SIGKILL on this many nodes at once comes from a launcher or a person. */
  private static final int MASS_KILL_NODES = 3;

  private final List<Clue> errors;
  private final List<Clue> context;
  private final @Nullable Clue firstEnd;
  private final List<Clue> teardown;
  private final Map<Integer, List<Clue>> errorsByRank = new HashMap<>();
  private final Map<String, List<Clue>> errorsByHost = new HashMap<>();
  private final @Nullable Clue firstRankless;
  private final @Nullable Clue firstAnonymous;

  Deaths(List<Clue> errors, List<Clue> context) {
    this.errors = errors;
    this.context = context;
    firstEnd =
        context.stream()
            .filter(clue -> clue.fate() != null && clue.fate() != Fate.TERMINATED)
            .findFirst()
            .orElse(null);
    // The first of each source is enough, and keeps a large job's judgement linear.
    Set<String> sources = new HashSet<>();
    teardown =
        context.stream()
            .filter(clue -> clue.fate() == Fate.CANCELLED || clue.fate() == Fate.TIME_LIMIT)
            .filter(clue -> sources.add(clue.event().source()))
            .limit(100)
            .toList();
    for (Clue error : errors) {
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
  List<Clue> find() {
    List<Clue> deaths = context.stream().filter(this::isOwn).toList();
    boolean massKill =
        Clue.hostsOf(deaths.stream().filter(death -> death.fate() == Fate.KILLED).toList()).size()
            >= MASS_KILL_NODES;
    return deaths.stream()
        .filter(death -> !massKill || death.fate() != Fate.KILLED)
        .sorted(comparing((Clue death) -> death.fate() != Fate.OOM).thenComparing(Deaths::isVague))
        .toList();
  }

  /** An exit code or an abort says that a rank ended, but not that it was the first to fail. */
  static boolean isVague(Clue death) {
    return death.fate() == Fate.EXITED || death.fate() == Fate.ABORTED;
  }

  private boolean isOwn(Clue death) {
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
      case NODE_FAILED, TIME_LIMIT, CANCELLED, TERMINATED -> false;
    };
  }

  private boolean inTeardown(Clue death) {
    return teardown.stream().anyMatch(start -> start.precedes(death));
  }

  /**
   * Whether its rank printed a fabric error, in any order: a launcher's line can overtake a rank's.
   */
  private boolean mayHaveReported(Clue death) {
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
  private boolean followsOwnFailure(Clue death) {
    Stream<Clue> ofRank =
        death.ranks().stream().flatMap(rank -> errorsByRank.getOrDefault(rank, List.of()).stream());
    Stream<Clue> ofProcess = errorsOnHostOf(death).filter(error -> mayBeOwn(error, death));
    return Stream.concat(ofRank, ofProcess).anyMatch(error -> error.precedes(death));
  }

  private static boolean mayBeOwn(Clue error, Clue death) {
    return sameProcess(error, death)
        .orElse(death.ranks().isEmpty() ? !error.reach().showsPeerGone() : isRanklessLoss(error));
  }

  private static boolean isRanklessLoss(Clue error) {
    return error.ranks().isEmpty() && error.reach() == Reach.UNREACHABLE;
  }

  /**
   * For two clues of one host; empty if their pids cannot tell. A sighting keeps only its first
   * line's pid, so a difference proves nothing unless that is its only line or the death came
   * first.
   */
  private static Optional<Boolean> sameProcess(Clue error, Clue death) {
    if (pid(death) == null) {
      return Optional.empty();
    }
    if (pid(error) == null) {
      // A process that announced its own death printed no error afterwards.
      return death.precedes(error) ? Optional.of(false) : Optional.empty();
    }
    boolean same = Objects.equals(pid(error), pid(death));
    return same || error.sighting().count() == 1 || death.precedes(error)
        ? Optional.of(same)
        : Optional.empty();
  }

  /**
   * A vague death that is reported late counts only if it is the first, and fits what survivors
   * say.
   */
  private boolean standsOut(Clue death) {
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

  private Stream<Clue> errorsOnHostOf(Clue death) {
    return death.hosts().stream()
        .flatMap(host -> errorsByHost.getOrDefault(host, List.of()).stream());
  }

  private static boolean isAfter(Clue death, @Nullable Clue error) {
    return error != null && error.precedes(death);
  }

  private static @Nullable String pid(Clue clue) {
    String pid = clue.event().details().get("pid");
    return pid == null ? null : pid.replaceFirst("^0+", ""); // Open MPI pads it.
  }
}
