package io.fabwatch.core.verdict;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Teardown;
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
final class JobWideVerdict {
  private static final int MOST_PEERS = 3;

  private JobWideVerdict() {}

  static Optional<Finding> jobWide(JobEvidence evidence) {
    int nodes = ResolvedSummary.hostsOf(evidence.errorsOf(EventClass.TRANSPORT)).size();
    Thresholds least = evidence.thresholds;
    boolean wide =
        nodes >= least.wideNodes()
            || (!evidence.jobNodes.isEmpty()
                && nodes >= least.wideMinNodes()
                && nodes >= least.wideShare() * evidence.jobNodes.size());
    return wide ? Optional.of(finding(evidence, true)) : Optional.empty();
  }

  static Finding isolated(JobEvidence evidence) {
    return finding(evidence, false);
  }

  private static Finding finding(JobEvidence evidence, boolean wide) {
    return new Finding(
        wide ? Verdict.Kind.JOB_WIDE : Verdict.Kind.ISOLATED,
        List.of(),
        Verdict.Confidence.LOW,
        wide && !mayBeFallout(evidence),
        summary(evidence),
        List.of(),
        Stream.concat(
                Stream.of(evidence.adviceOnMostTelling(evidence.errors)),
                missing(evidence).stream())
            .toList());
  }

  /** Peers went away after tasks were told to end, and nothing says who asked for that or why. */
  private static boolean mayBeFallout(JobEvidence evidence) {
    ResolvedSummary first = evidence.errors.get(0);
    return first.reach().showsPeerGone()
        && (evidence.job == null || !evidence.job.failedSoonAfter(evidence.start))
        && evidence.context.stream()
            .anyMatch(
                line ->
                    Teardown.endsTasks(line.event())
                        && !Teardown.announcesStop(line.event())
                        && line.precedes(first));
  }

  private static String summary(JobEvidence evidence) {
    ResolvedSummary first = evidence.errors.get(0);
    long others = evidence.errors.stream().map(ResolvedSummary::name).distinct().count() - 1;
    int nodes = evidence.reporters.size();
    return first.name()
        + (others == 0 ? "" : " and " + Words.count(others, "other kind") + " of error")
        + (nodes > 0 ? " on " + Words.count(nodes, "node") : " on unnamed nodes")
        + (evidence.subject.isJob() ? " of " + evidence.whose() : "")
        + (mayBeFallout(evidence) ? ", after its tasks were told to end" : "")
        + ". The evidence does not single out a cause.";
  }

  private static List<String> missing(JobEvidence evidence) {
    List<String> steps = new ArrayList<>();
    List<Peer> peers =
        evidence.errors.stream().flatMap(summary -> summary.peers().stream()).toList();
    SortedSet<String> gone = new TreeSet<>();
    evidence.errors.stream()
        .filter(summary -> summary.reach().showsPeerGone())
        .flatMap(summary -> summary.peers().stream())
        .filter(Peer::resolved)
        .forEach(peer -> gone.add(peer.name()));
    if (!gone.isEmpty()) {
      steps.add(
          "Peers on "
              + Finding.name(gone)
              + " hung up or refused, so look there for a rank that ended.");
    }
    List<String> named =
        peers.stream().map(Peer::name).filter(name -> !gone.contains(name)).distinct().toList();
    if (!named.isEmpty()) {
      steps.add(
          "The errors name "
              + String.join(", ", named.stream().limit(MOST_PEERS).toList())
              + (named.size() > MOST_PEERS ? " and " + (named.size() - MOST_PEERS) + " more" : "")
              + " as the other end. That is too little to blame a peer, so check both ends.");
    }
    if (evidence.subject.kind() == Subject.Kind.NODE) {
      return steps;
    }
    if (evidence.errors.stream()
        .anyMatch(summary -> summary.hosts().isEmpty() && summary.ranks().isEmpty())) {
      steps.add(
          "Run with " + evidence.scheduler.rankLabels() + ", so that each line shows its rank.");
    }
    if (peers.isEmpty()) {
      steps.add(
          "With libfabric, FI_LOG_LEVEL=warn makes errors name the peer that did not answer.");
    } else if (peers.stream().anyMatch(peer -> !peer.resolved())) {
      steps.add("Import an inventory with the NICs' addresses, so that peers resolve to nodes.");
    }
    if (evidence.job == null) {
      steps.add(
          evidence.scheduler.addRecord(evidence.subject.isJob() ? evidence.subject.name() : null));
    } else if (evidence.errors.stream().noneMatch(summary -> summary.event().system())) {
      steps.add("The kernel logs of the job's nodes would show a link fault or an OOM kill.");
    }
    return steps;
  }
}
