package io.fabwatch.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Which value of one attribute each node had at each time. */
final class Versions {
  /** A node's side from a time on, and the period before it. */
  private record Period(long fromSecond, Side side, @Nullable Period earlier) {
    Side at(long second) {
      Period period = this;
      while (period.fromSecond > second) {
        period = requireNonNull(period.earlier);
      }
      return period.side;
    }
  }

  private static final Period NEVER_KNOWN = new Period(Long.MIN_VALUE, Side.UNKNOWN, null);

  private final Machine machine;
  private final Question question;

  /** By node. Nodes that changed at the same times share one object. */
  private final Period[] latest;

  Versions(List<Nic> rows, Machine machine, Question question) {
    this.machine = machine;
    this.question = question;
    Map<Integer, List<Nic>> byNode =
        rows.stream().collect(groupingBy(row -> machine.number(row.cluster(), row.node())));
    latest = new Period[byNode.keySet().stream().mapToInt(number -> number + 1).max().orElse(0)];
    Arrays.fill(latest, NEVER_KNOWN);
    Map<Period, Period> shared = new HashMap<>();
    byNode.forEach(
        (number, own) ->
            latest[number] =
                shared.computeIfAbsent(periods(machine.node(number), own), Function.identity()));
  }

  private Period periods(Machine.Node node, List<Nic> rows) {
    SortedSet<Instant> changes = new TreeSet<>();
    rows.forEach(row -> changes.add(requireNonNullElse(row.validFrom(), Instant.MIN)));
    Period period = NEVER_KNOWN;
    for (Instant time : changes) {
      Side side = sideAt(node, rows, time);
      period = period.side() == side ? period : new Period(time.getEpochSecond(), side, period);
    }
    return period;
  }

  private Side sideAt(Machine.Node node, List<Nic> rows, Instant time) {
    Inventory inventory = machine.inventory(node.cluster());
    String shared = inventory.attributes(node.name(), null, time).get(question.by());
    if (shared != null) {
      return sideOf(shared);
    }
    // Either nothing is known, or the node's own NICs differ.
    return rows.stream()
        .map(row -> inventory.attributes(node.name(), row.device(), time).get(question.by()))
        .filter(Objects::nonNull)
        .map(value -> sideOf(value) == Side.OTHER ? Side.OTHER : Side.MIXED)
        .min(Comparator.naturalOrder())
        .orElse(Side.UNKNOWN);
  }

  private Side sideOf(String value) {
    return value.equals(question.before())
        ? Side.BEFORE
        : value.equals(question.after()) ? Side.AFTER : Side.OTHER;
  }

  /** By what its nodes had when it started. */
  @SuppressWarnings("ReferenceEquality") // Equal histories are one object.
  Side of(Run run) {
    Set<Side> sides = EnumSet.noneOf(Side.class);
    Nodes nodes = run.nodes();
    Period previous = null;
    for (int i = 0; i < nodes.size(); i++) {
      Period history = nodes.get(i) < latest.length ? latest[nodes.get(i)] : NEVER_KNOWN;
      if (history != previous) {
        sides.add(history.at(run.job().start().getEpochSecond()));
        previous = history;
      }
    }
    boolean gaps = sides.remove(Side.UNKNOWN);
    if (sides.size() > 1 || sides.contains(Side.MIXED)) {
      return Side.MIXED;
    }
    return gaps || sides.isEmpty() ? Side.UNKNOWN : sides.iterator().next();
  }
}
