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
final class AttributeHistory {
  /** A node's side from a time on, and the period before it. */
  private record Period(long fromSecond, ComparisonSide side, @Nullable Period earlier) {
    ComparisonSide at(long second) {
      Period period = this;
      while (period.fromSecond > second) {
        period = requireNonNull(period.earlier);
      }
      return period.side;
    }
  }

  private static final Period NEVER_KNOWN =
      new Period(Long.MIN_VALUE, ComparisonSide.UNKNOWN, null);

  private final NodeNumbering numbering;
  private final ComparisonRequest request;

  /** By node. Nodes that changed at the same times share one object. */
  private final Period[] latest;

  AttributeHistory(List<Nic> rows, NodeNumbering numbering, ComparisonRequest request) {
    this.numbering = numbering;
    this.request = request;
    Map<Integer, List<Nic>> byNode =
        rows.stream().collect(groupingBy(row -> numbering.number(row.cluster(), row.node())));
    latest = new Period[byNode.keySet().stream().mapToInt(number -> number + 1).max().orElse(0)];
    Arrays.fill(latest, NEVER_KNOWN);
    Map<Period, Period> shared = new HashMap<>();
    byNode.forEach(
        (number, own) ->
            latest[number] =
                shared.computeIfAbsent(periods(numbering.node(number), own), Function.identity()));
  }

  private Period periods(NodeNumbering.Node node, List<Nic> rows) {
    SortedSet<Instant> changes = new TreeSet<>();
    rows.forEach(row -> changes.add(requireNonNullElse(row.validFrom(), Instant.MIN)));
    Period period = NEVER_KNOWN;
    for (Instant time : changes) {
      ComparisonSide side = sideAt(node, rows, time);
      period = period.side() == side ? period : new Period(time.getEpochSecond(), side, period);
    }
    return period;
  }

  private ComparisonSide sideAt(NodeNumbering.Node node, List<Nic> rows, Instant time) {
    Inventory inventory = numbering.inventory(node.cluster());
    String shared = inventory.attributes(node.name(), null, time).get(request.by());
    if (shared != null) {
      return sideOf(shared);
    }
    // Either nothing is known, or the node's own NICs differ.
    return rows.stream()
        .map(row -> inventory.attributes(node.name(), row.device(), time).get(request.by()))
        .filter(Objects::nonNull)
        .map(
            value ->
                sideOf(value) == ComparisonSide.OTHER ? ComparisonSide.OTHER : ComparisonSide.MIXED)
        .min(Comparator.naturalOrder())
        .orElse(ComparisonSide.UNKNOWN);
  }

  private ComparisonSide sideOf(String value) {
    return value.equals(request.before())
        ? ComparisonSide.BEFORE
        : value.equals(request.after()) ? ComparisonSide.AFTER : ComparisonSide.OTHER;
  }

  /** By what its nodes had when it started. */
  @SuppressWarnings("ReferenceEquality") // Equal histories are one object.
  ComparisonSide of(FinishedRun run) {
    Set<ComparisonSide> sides = EnumSet.noneOf(ComparisonSide.class);
    NodeSet nodes = run.nodes();
    Period previous = null;
    for (int i = 0; i < nodes.size(); i++) {
      Period history = nodes.get(i) < latest.length ? latest[nodes.get(i)] : NEVER_KNOWN;
      if (history != previous) {
        sides.add(history.at(run.job().start().getEpochSecond()));
        previous = history;
      }
    }
    boolean gaps = sides.remove(ComparisonSide.UNKNOWN);
    if (sides.size() > 1 || sides.contains(ComparisonSide.MIXED)) {
      return ComparisonSide.MIXED;
    }
    return gaps || sides.isEmpty() ? ComparisonSide.UNKNOWN : sides.iterator().next();
  }
}
