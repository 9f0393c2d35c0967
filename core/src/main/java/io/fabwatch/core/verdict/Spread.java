package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** {@code job-wide} and {@code isolated}: no cause is known, so they say what would show one. */
final class Spread {
  private Spread() {}

  static Optional<Finding> jobWide(Case c) {
    int nodes = Clue.hostsOf(c.errorsOf(EventClass.TRANSPORT)).size();
    Thresholds least = c.thresholds;
    boolean wide =
        nodes >= least.wideNodes()
            || (!c.jobNodes.isEmpty()
                && nodes >= least.wideMinNodes()
                && nodes >= least.wideShare() * c.jobNodes.size());
    return wide ? Optional.of(finding(c, true)) : Optional.empty();
  }

  static Finding isolated(Case c) {
    return finding(c, false);
  }

  private static Finding finding(Case c, boolean wide) {
    Clue first = c.errors.get(0);
    return new Finding(
        wide ? Verdict.Kind.JOB_WIDE : Verdict.Kind.ISOLATED,
        List.of(),
        Verdict.Confidence.LOW,
        wide,
        summary(c),
        List.of(),
        Stream.concat(Stream.of(c.adviceOn(first)), missing(c).stream()).toList());
  }

  private static String summary(Case c) {
    Clue first = c.errors.get(0);
    long others = c.errors.stream().map(Clue::name).distinct().count() - 1;
    int nodes = c.reporters.size();
    boolean tornDown =
        c.context.stream().anyMatch(clue -> clue.fate() == Fate.TIME_LIMIT && clue.precedes(first));
    return first.name()
        + (others == 0 ? "" : " and " + Words.count(others, "other kind") + " of error")
        + (nodes > 0 ? " on " + Words.count(nodes, "node") : " on unnamed nodes")
        + (c.subject.isJob() ? " of " + c.whose() : "")
        + (tornDown ? ", after it reached its time limit" : "")
        + ". The evidence does not single out a cause.";
  }

  private static List<String> missing(Case c) {
    List<String> steps = new ArrayList<>();
    List<Peer> peers = c.errors.stream().flatMap(clue -> clue.peers().stream()).toList();
    SortedSet<String> gone = new TreeSet<>();
    c.errors.stream()
        .filter(clue -> clue.reach().showsPeerGone())
        .flatMap(clue -> clue.peers().stream())
        .filter(Peer::resolved)
        .forEach(peer -> gone.add(peer.name()));
    if (!gone.isEmpty()) {
      steps.add(
          "Peers on "
              + Finding.name(gone)
              + " hung up or refused, so look there for a rank that ended.");
    }
    if (c.subject.kind() == Subject.Kind.NODE) {
      return steps;
    }
    if (c.errors.stream().anyMatch(clue -> clue.hosts().isEmpty())) {
      steps.add("Run with srun --label, so that each line shows its rank.");
    }
    if (peers.isEmpty()) {
      steps.add(
          "With libfabric, FI_LOG_LEVEL=warn makes errors name the peer that did not answer.");
    } else if (peers.stream().anyMatch(peer -> !peer.resolved())) {
      steps.add("Import an inventory with the NICs' addresses, so that peers resolve to nodes.");
    }
    if (c.job == null) {
      String id =
          c.subject.isJob() && c.subject.name().matches("[\\d_]+") ? c.subject.name() : "JOBID";
      steps.add(
          "Add the job's record, which gives its size and its nodes' kernel lines: sacct -P -j "
              + id
              + " --format=JobID,User,State,Start,End,NodeList");
    } else if (c.errors.stream().noneMatch(clue -> clue.event().system())) {
      steps.add("The kernel logs of the job's nodes would show a link fault or an OOM kill.");
    }
    return steps;
  }
}
