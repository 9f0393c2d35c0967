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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.special.Beta;
import org.jspecify.annotations.Nullable;

/** Finds the nodes that are the suspect more often than their share of the work explains. */
final class Lemons {
  /** The chance of flagging any node of a healthy cluster. */
  private static final double ALPHA = 0.01;

  /** One fault can hit two jobs before anyone drains the node. */
  private static final int FEWEST_STRIKES = 3;

  /** What one node, or a whole cluster, ran and was blamed for. */
  private static final class Totals {
    final List<FinishedRun> strikes = new ArrayList<>();
    long jobs;
    long seconds;
    int counted;
    int idleFaults;
    int strikesBeforeRepair;
    @Nullable Repair repair;

    /** The work that it is judged by, which is that since its repair. */
    long judgedJobs;

    long judgedSeconds;

    boolean wasRepairedSince(Instant time) {
      return repair != null && !repair.time().isBefore(time);
    }
  }

  private record Tested(double tail, Ranking.Row row) {}

  private final NodeNumbering numbering;
  private final Repairs repairs;
  private final Instant until;
  private final List<Totals> tallies = new ArrayList<>();

  /** A report that ends at {@code until} knows of no later repair. */
  Lemons(NodeNumbering numbering, Repairs repairs, @Nullable Instant until) {
    this.numbering = numbering;
    this.repairs = repairs;
    this.until = requireNonNullElse(until, Instant.MAX);
  }

  void add(FinishedRun run) {
    NodeSet nodes = run.nodes();
    long seconds = run.nodeSeconds() / Math.max(1, nodes.size());
    for (int i = 0; i < nodes.size(); i++) {
      Totals tally = tally(nodes.get(i));
      tally.jobs++;
      tally.seconds += seconds;
      if (!tally.wasRepairedSince(run.end())) {
        tally.judgedJobs++;
        tally.judgedSeconds += seconds;
      }
    }
    if (!run.incidents().isEmpty()) {
      // A peer outside the job, such as a file server, has no share of the work to be judged by.
      run.incidents().stream()
          .flatMap(this::suspects)
          .distinct()
          .filter(suspect -> nodes.any(node -> node == suspect))
          .forEach(node -> strike(node, run));
    }
  }

  private void strike(int node, FinishedRun run) {
    Totals tally = tally(node);
    if (run.incidents().stream()
        .filter(incident -> suspects(incident).anyMatch(suspect -> suspect == node))
        .allMatch(incident -> tally.wasRepairedSince(incident.start()))) {
      tally.strikesBeforeRepair++;
    } else {
      tally.strikes.add(run);
    }
  }

  void addIdle(Incident incident) {
    suspects(incident)
        .map(this::tally)
        .filter(tally -> !tally.wasRepairedSince(incident.start()))
        .forEach(tally -> tally.idleFaults++);
  }

  /** Other verdicts blame the job or a version, and a parent blames the fabric. */
  private Stream<Integer> suspects(Incident incident) {
    return !incident.verdict().kind().blamesNodes() || incident.parent() != null
        ? Stream.empty()
        : incident.verdict().suspects().stream()
            .map(host -> numbering.number(incident.cluster(), host));
  }

  private Totals tally(int node) {
    while (tallies.size() <= node) {
      NodeNumbering.Node next = numbering.node(tallies.size());
      Totals tally = new Totals();
      tally.repair =
          repairs.of(next.cluster(), next.name()).stream()
              .filter(repair -> repair.time().isBefore(until))
              .max(Repair.OLDEST_FIRST)
              .orElse(null);
      tallies.add(tally);
    }
    return tallies.get(node);
  }

  List<Ranking.Row> rank() {
    Map<String, Totals> clusters = new HashMap<>();
    for (int node = 0; node < tallies.size(); node++) {
      Totals own = tallies.get(node);
      Totals all = clusters.computeIfAbsent(numbering.node(node).cluster(), name -> new Totals());
      own.counted = counted(own.strikes);
      all.judgedJobs += own.judgedJobs;
      all.judgedSeconds += own.judgedSeconds;
      all.counted += own.counted;
    }
    long tested = tallies.stream().filter(tally -> tally.jobs > 0).count();
    return IntStream.range(0, tallies.size())
        .filter(node -> tally(node).jobs > 0 || tally(node).idleFaults > 0)
        .mapToObj(
            node ->
                test(node, requireNonNull(clusters.get(numbering.node(node).cluster())), tested))
        .sorted(
            comparing((Tested each) -> !each.row().flagged())
                .thenComparingDouble(Tested::tail)
                .thenComparingInt(each -> -each.row().suspected())
                .thenComparingInt(each -> -each.row().idleFaults())
                .thenComparing(each -> each.row().cluster())
                .thenComparing(each -> each.row().node()))
        .map(Tested::row)
        .toList();
  }

  /**
   * One user cannot make a lemon: the user with the most strikes counts for as many as the next.
   */
  private static int counted(List<FinishedRun> strikes) {
    List<Integer> byUser =
        strikes.stream()
            .filter(run -> !run.user().isEmpty())
            .collect(groupingBy(FinishedRun::user))
            .values()
            .stream()
            .map(List::size)
            .sorted(Comparator.reverseOrder())
            .toList();
    return byUser.isEmpty()
        ? strikes.size()
        : strikes.size() - byUser.get(0) + (byUser.size() > 1 ? byUser.get(1) : 1);
  }

  private Tested test(int number, Totals all, long tested) {
    Totals own = tally(number);
    // Some faults come with each start and some with time; the node gets the kinder of the two.
    double share =
        Math.max(
            (double) own.judgedJobs / Math.max(1, all.judgedJobs),
            (double) own.judgedSeconds / Math.max(1, all.judgedSeconds));
    // The binomial's upper tail, in the form that keeps its precision when it is tiny.
    double tail =
        own.counted == 0
            ? 1
            : Beta.regularizedBeta(share, own.counted, all.counted - own.counted + 1);
    double chance = Math.min(1, tail * Math.max(1, tested));
    NodeNumbering.Node node = numbering.node(number);
    return new Tested(
        tail,
        new Ranking.Row(
            node.cluster(),
            node.name(),
            own.strikes.size(),
            (int)
                own.strikes.stream()
                    .map(FinishedRun::user)
                    .filter(u -> !u.isEmpty())
                    .distinct()
                    .count(),
            own.jobs,
            own.seconds / 3600.0,
            share * all.counted,
            chance,
            own.counted >= FEWEST_STRIKES && chance < ALPHA,
            own.idleFaults,
            own.strikes.stream().map(FinishedRun::end).max(Comparator.naturalOrder()).orElse(null),
            own.repair,
            own.strikesBeforeRepair));
  }
}
