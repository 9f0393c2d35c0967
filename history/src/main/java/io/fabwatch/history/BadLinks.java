package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.apache.commons.math3.special.Beta;
import org.jspecify.annotations.Nullable;

/** Finds the links, or the switches, that fail more often than the rest of their cluster's. */
final class BadLinks {
  /** The chance of flagging any part of a fabric whose parts are all alike. */
  private static final double ALPHA = 0.01;

  /** Reseating a cable is itself a second fault. */
  private static final int FEWEST_FAULTS = 3;

  private record Part(String cluster, List<String> names) {}

  private record Seen(List<Incident> faults, List<Incident> asCandidate) {}

  private final Repairs repairs;
  private final Instant until;
  private final Map<Part, Seen> parts = new HashMap<>();

  /** A report that ends at {@code until} knows of no later repair. */
  BadLinks(Repairs repairs, @Nullable Instant until) {
    this.repairs = repairs;
    this.until = requireNonNullElse(until, Instant.MAX);
  }

  void add(Incident fault, List<String> names, boolean candidate) {
    Seen seen =
        parts.computeIfAbsent(
            new Part(fault.cluster(), names),
            part -> new Seen(new ArrayList<>(), new ArrayList<>()));
    (candidate ? seen.asCandidate() : seen.faults()).add(fault);
  }

  /**
   * @param population how many such parts a cluster's inventory has
   * @param counted whether a job of a cluster is among those that the report is about
   */
  List<LinkRanking.Row> rank(
      ToLongFunction<String> population, BiPredicate<String, String> counted) {
    List<LinkRanking.Row> rows = new ArrayList<>();
    parts.keySet().stream()
        .collect(groupingBy(Part::cluster))
        .forEach(
            (cluster, own) -> {
              long size = Math.max(own.size(), population.applyAsLong(cluster));
              int all = own.stream().mapToInt(part -> sinceRepair(part, Seen::faults).size()).sum();
              own.forEach(part -> rows.add(row(part, size, all, counted)));
            });
    rows.sort(
        comparing((LinkRanking.Row row) -> !row.flagged())
            .thenComparingInt(row -> -row.faults())
            .thenComparingInt(row -> -row.jobs())
            .thenComparingInt(row -> -row.candidate())
            .thenComparing(row -> row.cluster() + row.names()));
    return rows;
  }

  private LinkRanking.Row row(Part part, long size, int all, BiPredicate<String, String> counted) {
    List<Incident> faults = sinceRepair(part, Seen::faults);
    List<Incident> ever = requireNonNull(parts.get(part)).faults();
    // The binomial's upper tail, as for nodes, with an equal share for each part.
    double tail =
        faults.isEmpty() || size == 1
            ? 1
            : Beta.regularizedBeta(1.0 / size, faults.size(), all - faults.size() + 1);
    double chance = Math.min(1, tail * size);
    return new LinkRanking.Row(
        part.cluster(),
        part.names(),
        faults.size(),
        (int)
            faults.stream()
                .flatMap(fault -> fault.jobs().stream())
                .distinct()
                .filter(job -> counted.test(part.cluster(), job))
                .count(),
        sinceRepair(part, Seen::asCandidate).size(),
        chance,
        faults.size() >= FEWEST_FAULTS && chance < ALPHA,
        ever.stream().anyMatch(fault -> !fault.down().isEmpty()),
        ever.stream().map(Incident::start).max(Comparator.naturalOrder()).orElse(null),
        repair(part).orElse(null),
        ever.size() - faults.size());
  }

  private List<Incident> sinceRepair(Part part, Function<Seen, List<Incident>> which) {
    Instant repaired = repair(part).map(Repair::time).orElse(Instant.MIN);
    return which.apply(requireNonNull(parts.get(part))).stream()
        .filter(fault -> fault.start().isAfter(repaired))
        .toList();
  }

  private Optional<Repair> repair(Part part) {
    return part.names().stream()
        .flatMap(name -> repairs.of(part.cluster(), name).stream())
        .filter(repair -> repair.time().isBefore(until))
        .max(Repair.OLDEST_FIRST);
  }
}
