package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code fabric-wide}: the jobs of several users fail at once, far above the usual rate. */
final class FabricWideVerdict {

  private static final Duration WEEK = Duration.ofDays(7);

  private static final Duration LONGEST = Duration.ofHours(2);
  private static final int GAPS_OF_MEMORY = 3;

  /** Every window of the day is a chance to be wrong, so this test is ten times as strict. */
  private static final double STRICTNESS = 10;

  private FabricWideVerdict() {}

  /** Link faults on many nodes of a job are a symptom too. */
  static boolean isUnexplained(IncidentReport report) {
    Verdict verdict = report.incident().verdict();
    return report.incident().scope() == Incident.Scope.JOB
        && report.incident().concernsFabric()
        && switch (verdict.kind().inOutage()) {
          case SYMPTOM, SYMPTOM_IF_WIDE -> true;
          case SEPARATE ->
              verdict.kind().blamesNodes() && verdict.suspects().size() > FaultyNodeVerdict.FEW;
          case PARENT -> false;
        };
  }

  static long users(Collection<IncidentReport> reports) {
    return reports.stream()
        .map(report -> report.incident().user())
        .filter(Objects::nonNull)
        .distinct()
        .count();
  }

  /**
   * Each surge's incidents.
   *
   * @param reports incidents with no parent, earliest first
   * @param history older ones, which only show the usual rate
   */
  static List<List<IncidentReport>> find(
      List<IncidentReport> reports, List<IncidentReport> history, CorrelationPolicy policy) {
    List<IncidentReport> open = reports.stream().filter(FabricWideVerdict::isUnexplained).toList();
    UsualRate usual = new UsualRate(policy.gap());
    Consumer<IncidentReport> remember =
        report -> user(report).ifPresent(user -> usual.add(user, start(report)));
    history.stream().filter(FabricWideVerdict::isUnexplained).forEach(remember);

    int[] usersAhead = usersWithin(open, policy.gap());
    List<List<IncidentReport>> surges = new ArrayList<>();
    for (int from = 0; from < open.size(); ) {
      Instant time = start(open.get(from));
      if (usersAhead[from] < policy.thresholds().fabricUsers()
          || !isSurge(
              open.subList(from, open.size()),
              usersAhead[from],
              usual.usersPerWindow(time),
              policy)) {
        remember.accept(open.get(from++));
        continue;
      }
      List<IncidentReport> surge = surgeAtStartOf(open.subList(from, open.size()), policy);
      surges.add(surge);
      from += surge.size();
      if (from < open.size()
          && !start(open.get(from)).isBefore(time.plus(LONGEST))
          && start(open.get(from)).isBefore(start(open.get(from - 1)).plus(policy.gap()))) {
        surge.forEach(remember); // It never let up, so it is the usual rate.
      }
    }
    return surges;
  }

  /**
   * Whether so many users in the window that {@code reports} begin with are beyond chance. Lone
   * errors are common and page nobody, so a surge of nothing else must be rare in a whole week.
   */
  private static boolean isSurge(
      List<IncidentReport> reports, int users, double expected, CorrelationPolicy policy) {
    double significance = policy.thresholds().significance();
    if (users <= expected || Significance.ofSurge(expected, users) * STRICTNESS >= significance) {
      return false;
    }
    Instant end = start(reports.get(0)).plus(policy.gap());
    boolean lone =
        reports.stream()
            .takeWhile(report -> start(report).isBefore(end))
            .allMatch(report -> report.incident().verdict().kind() == Verdict.Kind.ISOLATED);
    double errorsInWeek = expected * WEEK.dividedBy(policy.gap());
    return !lone || errorsInWeek * Significance.ofSurge(expected, users - 1) < significance;
  }

  /** For each incident, how many users have one within the window that it starts. */
  private static int[] usersWithin(List<IncidentReport> reports, Duration window) {
    int[] users = new int[reports.size()];
    Map<String, Integer> counts = new HashMap<>();
    for (int from = 0, to = 0; from < reports.size(); from++) {
      for (;
          to < reports.size()
              && start(reports.get(to)).isBefore(start(reports.get(from)).plus(window));
          to++) {
        user(reports.get(to)).ifPresent(user -> counts.merge(user, 1, Integer::sum));
      }
      users[from] = counts.size();
      user(reports.get(from))
          .ifPresent(
              user ->
                  counts.computeIfPresent(user, (name, count) -> count == 1 ? null : count - 1));
    }
    return users;
  }

  /** A parent mutes its children, so it must end when only one user's retries keep it going. */
  private static List<IncidentReport> surgeAtStartOf(
      List<IncidentReport> reports, CorrelationPolicy policy) {
    Instant first = start(reports.get(0));
    Instant previous = first;
    // In the order of access, so the users to forget come first.
    Map<String, Instant> lastByUser = new LinkedHashMap<>(16, 0.75f, true);
    int size = 0;
    for (IncidentReport report : reports) {
      Instant time = start(report);
      user(report).ifPresent(user -> lastByUser.put(user, time));
      Instant horizon = time.minus(policy.gap().multipliedBy(GAPS_OF_MEMORY));
      for (Iterator<Instant> last = lastByUser.values().iterator();
          last.hasNext() && last.next().isBefore(horizon); ) {
        last.remove();
      }
      boolean goesOn =
          time.isBefore(previous.plus(policy.gap()))
              && time.isBefore(first.plus(LONGEST))
              && lastByUser.size() >= policy.thresholds().fabricUsers();
      if (!goesOn && !time.isBefore(first.plus(policy.gap()))) {
        break;
      }
      previous = time;
      size++;
    }
    return reports.subList(0, size);
  }

  private static Optional<String> user(IncidentReport report) {
    return Optional.ofNullable(report.incident().user());
  }

  private static Instant start(IncidentReport report) {
    return report.incident().start();
  }
}
