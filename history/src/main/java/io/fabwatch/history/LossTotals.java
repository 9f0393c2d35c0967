package io.fabwatch.history;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The running totals of one period of a {@link LossReport}. */
final class LossTotals {
  private record Hurt(JobHarm harm, long day, Loss loss) {}

  private record PartName(String cluster, Verdict.Kind kind, String name) {}

  private static final Comparator<Loss> WORST_FIRST =
      Comparator.comparingLong(Loss::lostSeconds).thenComparingLong(Loss::hurtJobs).reversed();

  final JobSelection selection;
  private final Map<String, Incident> byId;
  private final Map<String, Loss> byCluster = new HashMap<>();
  private final Map<String, Loss> byAccount = new HashMap<>();
  private final NavigableMap<Long, Loss> byDay = new TreeMap<>();
  private final List<Hurt> hurt = new ArrayList<>();

  LossTotals(JobSelection selection, Map<String, Incident> byId) {
    this.selection = selection;
    this.byId = byId;
  }

  void add(FinishedRun run) {
    JobHarm harm =
        run.incidents().isEmpty() ? null : JobHarm.among(run.incidents(), byId).orElse(null);
    Loss loss =
        harm == null
            ? new Loss(1, run.nodeSeconds(), 0, 0)
            : new Loss(1, run.nodeSeconds(), 1, run.nodeSeconds());
    long day = Math.floorDiv(run.job().start().getEpochSecond(), 86_400L);
    byCluster.merge(run.job().cluster(), loss, Loss::plus);
    byAccount.merge(requireNonNullElse(run.job().account(), ""), loss, Loss::plus);
    byDay.merge(day, loss, Loss::plus);
    if (harm != null) {
      hurt.add(new Hurt(harm, day, loss));
    }
  }

  LossPeriod finish(Coverage coverage, ResponseTimes responses) {
    Set<String> causes = hurt.stream().map(each -> each.harm().cause().id()).collect(toSet());
    Predicate<Incident> wanted =
        incident ->
            selection.covers(incident.cluster(), incident.start())
                && selection.holds(incident)
                && (!selection.narrowsJobs() || causes.contains(incident.id()));
    Trend.Step step = Trend.Step.covering(byDay.navigableKeySet());
    return new LossPeriod(
        selection,
        sum(byCluster.values().stream()),
        causes(),
        groups(byCluster),
        groups(byAccount),
        parts(),
        failures(hurt.stream().filter(each -> each.harm().kind().blamesFabric()).toList()),
        responses.toAcknowledge(wanted),
        responses.toRepair(wanted),
        step,
        trend(step),
        coverage);
  }

  private List<LossPeriod.Cause> causes() {
    return hurt.stream().collect(groupingBy(each -> each.harm().kind())).entrySet().stream()
        .map(
            kind ->
                new LossPeriod.Cause(
                    kind.getKey(), lossOf(kind.getValue()), failures(kind.getValue())))
        .sorted(
            comparing(LossPeriod.Cause::loss, WORST_FIRST)
                .thenComparing(cause -> Words.of(cause.kind())))
        .toList();
  }

  private static List<LossPeriod.Group> groups(Map<String, Loss> byName) {
    return byName.entrySet().stream()
        .map(group -> new LossPeriod.Group(group.getKey(), group.getValue()))
        .sorted(
            comparing(LossPeriod.Group::loss, WORST_FIRST).thenComparing(LossPeriod.Group::name))
        .toList();
  }

  private List<LossPeriod.Part> parts() {
    Map<PartName, List<Hurt>> byPart = new HashMap<>();
    for (Hurt each : hurt) {
      Incident cause = each.harm().cause();
      for (String name : partsOf(cause.verdict())) {
        byPart
            .computeIfAbsent(
                new PartName(cause.cluster(), each.harm().kind(), name), key -> new ArrayList<>())
            .add(each);
      }
    }
    List<LossPeriod.Part> parts = new ArrayList<>();
    byPart.forEach(
        (part, jobs) ->
            parts.add(
                new LossPeriod.Part(
                    part.cluster(), part.kind(), part.name(), lossOf(jobs), failures(jobs))));
    parts.sort(
        comparing(LossPeriod.Part::loss, WORST_FIRST)
            .thenComparing(LossPeriod.Part::cluster)
            .thenComparing(LossPeriod.Part::name));
    return parts;
  }

  /** A cable is one part with two ends. With more ends than that, the cable is not known. */
  private static List<String> partsOf(Verdict verdict) {
    List<String> suspects = verdict.suspects().stream().distinct().sorted().toList();
    if (verdict.kind().suspects() == Verdict.Suspects.LINK_ENDS) {
      return suspects.isEmpty() || suspects.size() > 2
          ? List.of()
          : List.of(String.join(" to ", suspects));
    }
    return verdict.kind().blamesEquipment() ? suspects : List.of();
  }

  private List<LossPeriod.Point> trend(Trend.Step step) {
    List<LossPeriod.Point> points = new ArrayList<>();
    if (byDay.isEmpty()) {
      return points;
    }
    Map<LocalDate, List<Hurt>> hurtIn =
        hurt.stream().collect(groupingBy(each -> step.startOf(LocalDate.ofEpochDay(each.day()))));
    for (LocalDate start = step.startOf(LocalDate.ofEpochDay(byDay.firstKey()));
        start.toEpochDay() <= byDay.lastKey();
        start = step.after(start)) {
      points.add(
          new LossPeriod.Point(
              start,
              sum(
                  byDay
                      .subMap(start.toEpochDay(), step.after(start).toEpochDay())
                      .values()
                      .stream()),
              hurtIn.getOrDefault(start, List.of()).stream()
                  .collect(toMap(each -> each.harm().kind(), Hurt::loss, Loss::plus))));
    }
    return points;
  }

  private static int failures(List<Hurt> jobs) {
    return (int) jobs.stream().map(each -> each.harm().cause().id()).distinct().count();
  }

  private static Loss lossOf(List<Hurt> jobs) {
    return sum(jobs.stream().map(Hurt::loss));
  }

  private static Loss sum(Stream<Loss> losses) {
    return losses.reduce(Loss.NONE, Loss::plus);
  }
}
