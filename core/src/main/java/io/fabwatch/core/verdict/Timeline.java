package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.state.Keys;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the few lines that tell an incident's story: its cause, the cascade, and the teardown. */
final class Timeline {
  private static final int CAUSES = 4;
  private static final int CASCADES = 4;
  private static final int TEARDOWNS = 3;

  private Timeline() {}

  /** One line of each kind, so that a storm does not crowd out the line that explains it. */
  static List<Verdict.Evidence> of(Case c, List<Clue> cause) {
    Set<String> causeKinds = cause.stream().map(Timeline::kind).collect(Collectors.toSet());
    List<Clue> cascade =
        c.errors.stream().filter(clue -> !causeKinds.contains(kind(clue))).toList();
    Set<String> causeKeys =
        cause.stream().map(clue -> clue.sighting().key()).collect(Collectors.toSet());
    List<Clue> teardown =
        c.context.stream().filter(clue -> !causeKeys.contains(clue.sighting().key())).toList();
    return Stream.of(
            firsts(cause, CAUSES, clue -> kind(clue) + clue.hosts(), Verdict.Role.CAUSE),
            firsts(cascade, CASCADES, Timeline::kind, Verdict.Role.CASCADE),
            firsts(teardown, TEARDOWNS, Timeline::kind, Verdict.Role.TEARDOWN))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Verdict.Evidence> firsts(
      List<Clue> clues, int most, Function<Clue, String> sameness, Verdict.Role role) {
    Set<String> seen = new HashSet<>();
    return clues.stream()
        .filter(clue -> seen.add(sameness.apply(clue)))
        .limit(most)
        .map(clue -> Verdict.Evidence.of(clue.event(), role))
        .toList();
  }

  private static String kind(Clue clue) {
    return Keys.of(clue.event().signature(), clue.name());
  }
}
