package io.fabwatch.core.verdict;

import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.event.WaitReport;
import io.fabwatch.core.verdict.Waits.Wait;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A group in which ranks waited.
 *
 * @param members the job's ranks in the group's order; empty if the lines do not show them
 */
record ProcessGroup(String name, List<Wait> waits, List<Integer> members) {

  static ProcessGroup of(String name, List<Wait> waits, int jobSize) {
    return new ProcessGroup(
        name,
        waits,
        name.equals(Waits.DEFAULT_GROUP)
            ? IntStream.range(0, jobSize).boxed().toList()
            : name.equals(Waits.SOME_GROUP) ? List.of() : members(waits, jobSize));
  }

  /**
   * No line lists a group's members. But frameworks space them evenly, in groups whose size divides
   * the job's, so two members and their numbers in the group give the rest.
   */
  private static List<Integer> members(List<Wait> waits, int jobSize) {
    TreeMap<Integer, Integer> known = new TreeMap<>();
    for (Wait wait : waits) {
      if (wait.groupRank() != null) {
        known.put(wait.groupRank(), wait.rank());
      }
    }
    if (known.size() < 2) {
      return List.of();
    }
    int stride =
        (known.lastEntry().getValue() - known.firstEntry().getValue())
            / (known.lastKey() - known.firstKey());
    int first = known.firstEntry().getValue() - stride * known.firstKey();
    if (stride < 1
        || first < 0
        || known.entrySet().stream().anyMatch(m -> m.getValue() != first + stride * m.getKey())) {
      return List.of();
    }
    long printed = WaitReport.number(waits.get(0).line().event(), WaitReport.MEMBERS).orElse(0L);
    int size =
        IntStream.rangeClosed(known.lastKey() + 1, jobSize)
            .filter(count -> printed > 0 ? count == printed : jobSize % count == 0)
            .filter(count -> first + (long) stride * (count - 1) < jobSize)
            .findFirst()
            .orElse(Math.min(known.lastKey() + 1, jobSize));
    return IntStream.range(0, size).mapToObj(i -> first + stride * i).toList();
  }

  boolean isDefault() {
    return name.equals(Waits.DEFAULT_GROUP);
  }

  /** The waits at the sequence number that most share. */
  List<Wait> atUsualSeq() {
    return largest(waits, wait -> Optional.ofNullable(wait.seq()));
  }

  /** A wait that stands for the group's. */
  Wait usual() {
    return largest(atUsualSeq(), wait -> Optional.ofNullable(wait.op())).get(0);
  }

  /** The members that did not wait in it. */
  List<Integer> absent() {
    var present = waits.stream().map(Wait::rank).collect(Collectors.toSet());
    return members.stream().filter(rank -> !present.contains(rank)).toList();
  }

  /** The largest set of waits that agree on something; of equal ones, that with the lowest rank. */
  static List<Wait> largest(List<Wait> waits, Function<Wait, Object> on) {
    return Collections.max(
        waits.stream().collect(groupingBy(on, LinkedHashMap::new, Collectors.toList())).values(),
        Comparator.comparingInt(List::size));
  }
}
