package io.fabwatch.core.verdict;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.WaitReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.incident.Verdict.Confidence;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.Stragglers.Reason;
import io.fabwatch.core.verdict.Waits.Wait;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;

/** {@code hang}: a collective timed out, and no fault or death explains it. */
final class HangVerdict {
  private static final int RANKS_NAMED = 8;
  private static final String RECORD_NEXT_TIME =
      "To record every rank's collectives next time, set TORCH_NCCL_TRACE_BUFFER_SIZE=2000 and"
          + " TORCH_NCCL_DUMP_ON_TIMEOUT=1.";

  private HangVerdict() {}

  static Optional<Finding> diagnose(JobEvidence evidence) {
    // A closed connection says that a peer has gone, and the waits may say which.
    if (!evidence.hung() || !evidence.errors.stream().allMatch(e -> e.reach().showsPeerGone())) {
      return Optional.empty();
    }
    if (!evidence.deaths.isEmpty()) {
      return Optional.of(afterDeath(evidence));
    }
    List<ResolvedSummary> others =
        Stream.concat(evidence.errors.stream(), evidence.context.stream()).toList();
    Stragglers.Result found = new Stragglers(evidence.waits, evidence.ranks, others).find();
    return RasReport.of(evidence.waits)
        .filter(
            ras ->
                evidence.waits.waiting.isEmpty()
                    || (!ras.lines().isEmpty() && evidence.ranks.hosts(found.ranks()).isEmpty()))
        .map(ras -> byRas(evidence, ras))
        .or(() -> Optional.of(byWaits(evidence, found)));
  }

  private static Finding afterDeath(JobEvidence evidence) {
    List<ResolvedSummary> cause = RankDiedVerdict.cause(evidence);
    return new Finding(
        Verdict.Kind.RANK_DIED,
        List.copyOf(RankDiedVerdict.hosts(evidence)),
        Finding.confidenceIn(cause),
        false,
        RankDiedVerdict.death(evidence, cause) + ". The other ranks timed out waiting for it.",
        cause,
        List.of(
            RankDiedVerdict.advice(evidence),
            "The timeouts and the aborts after them are fallout, and do not point at the fabric."));
  }

  private static Finding byRas(JobEvidence evidence, RasReport ras) {
    List<String> hosts =
        ras.lines().stream()
            .flatMap(line -> line.peers().stream())
            .map(Peer::name)
            .distinct()
            .sorted()
            .toList();
    return new Finding(
        Verdict.Kind.HANG,
        hosts,
        hosts.isEmpty() ? Confidence.LOW : Confidence.MEDIUM,
        false,
        hung(evidence)
            + ". NCCL RAS reports that "
            + ras.finding()
            + (hosts.isEmpty() ? "." : ": see " + Finding.name(hosts) + "."),
        ras.lines().isEmpty() ? evidence.waits.of(WaitReport.RAS_MISMATCH) : ras.lines(),
        List.of(
            "While the job lives, take the stacks of the processes that are behind or silent."));
  }

  private static Finding byWaits(JobEvidence evidence, Stragglers.Result found) {
    SortedSet<String> hosts = evidence.ranks.hosts(found.ranks());
    boolean guessed = found.ranks().stream().anyMatch(evidence.ranks::isGuess);
    ProcessGroup group = found.group();
    ResolvedSummary timeout = group != null ? group.usual().line() : evidence.waits.lines.get(0);
    String who =
        ranks(found.ranks())
            + (hosts.isEmpty() ? "" : (guessed ? ", probably on " : " on ") + Finding.name(hosts))
            + (guessed ? "," : "");
    return new Finding(
        Verdict.Kind.HANG,
        List.copyOf(hosts),
        hosts.isEmpty() || guessed ? Confidence.LOW : Confidence.MEDIUM,
        false,
        hung(evidence) + (group == null ? "" : where(group)) + ". " + explain(evidence, found, who),
        Stream.concat(found.proof().stream().limit(2), Stream.of(timeout)).toList(),
        List.of(
            advice(found.reason()),
            hosts.isEmpty() && !found.ranks().isEmpty()
                ? "To learn the node, give the job's record, or run with NCCL_DEBUG=INFO."
                : ""));
  }

  private static String hung(JobEvidence evidence) {
    return (evidence.subject.isJob() ? "Job " + evidence.subject.name() : "The job") + " hung";
  }

  private static String where(ProcessGroup group) {
    Wait wait = group.usual();
    Duration waited = WaitReport.waited(wait.line().event());
    return " in "
        + (wait.op() == null ? "a collective" : wait.op())
        + (wait.seq() == null ? "" : " number " + wait.seq())
        + (group.isDefault() || group.name().isEmpty() ? "" : " of process group " + group.name())
        + (WaitReport.printsTimeout(wait.line().event())
            ? ", which timed out after " + waited.toSeconds() + " s"
            : "");
  }

  private static String explain(JobEvidence evidence, Stragglers.Result found, String who) {
    int waiting = evidence.waits.waiting.size();
    String others = Words.count(waiting, "rank") + " waited";
    return switch (found.reason()) {
      case OTHER_CALL -> who + " entered " + callOf(evidence, found) + " instead.";
      case OTHER_GROUP -> who + " entered a collective of another group instead.";
      case NEVER_ENTERED ->
          who + " never entered it" + (waiting == 0 ? "." : ", while " + others + ".");
      case STUCK ->
          who + " had a stuck watchdog, as when a CUDA call or Python's lock never returns.";
      case SILENT ->
          who + " reported no timeout, and so seemingly never entered it; " + others + ".";
      case SPLIT ->
          "The ranks entered different collectives, and no majority shows which was meant.";
      case ALL_WAITED -> allWaited(evidence, found) + " waited, so no rank stands out.";
      case PARTIAL ->
          "The log is too partial to tell which rank held it up: "
              + (evidence.waits.ambiguous()
                  ? "it numbers ranks only within groups, and several groups waited."
                  : "it shows the wait of "
                      + Words.count(waiting, "rank")
                      + (evidence.ranks.sizeKnown() ? " of " + evidence.ranks.size() : "")
                      + ".");
    };
  }

  private static String allWaited(JobEvidence evidence, Stragglers.Result found) {
    ProcessGroup group = found.group();
    if (group != null
        && !group.isDefault()
        && !group.members().isEmpty()
        && group.absent().isEmpty()) {
      return "All "
          + Words.count(group.members().size(), "rank")
          + " that the log shows in that group";
    }
    return "All "
        + Words.count(evidence.ranks.size(), "rank")
        + (evidence.ranks.sizeKnown() ? "" : " that the log shows");
  }

  private static String callOf(JobEvidence evidence, Stragglers.Result found) {
    return found.ranks().stream()
        .flatMap(rank -> Stream.ofNullable(evidence.waits.waiting.get(rank)))
        .map(Stragglers::call)
        .distinct()
        .limit(2)
        .collect(joining(" or "));
  }

  private static String ranks(List<Integer> ranks) {
    return ranks.size() > RANKS_NAMED
        ? Words.count(ranks.size(), "rank")
        : (ranks.size() == 1 ? "Rank " : "Ranks ")
            + ranks.stream().map(String::valueOf).collect(joining(", "));
  }

  private static String advice(Reason reason) {
    return switch (reason) {
      case OTHER_CALL, OTHER_GROUP, SPLIT ->
          "Every rank must make the same collective calls in the same order. Look for a branch that"
              + " depends on the rank or its data; TORCH_DISTRIBUTED_DEBUG=DETAIL checks each call.";
      case NEVER_ENTERED, SILENT ->
          "Find what that rank was doing when the wait began, such as loading data, saving a"
              + " checkpoint or taking another branch, and read its node's kernel log from then. The"
              + " ranks that timed out or aborted only waited for it.";
      case STUCK ->
          "Take that process's stack with py-spy, and read its node's kernel log for GPU faults.";
      case ALL_WAITED ->
          "A GPU, the network or the collective library stalled, and nothing here says which. Give"
              + " the kernel logs of the job's nodes from when the wait began. "
              + RECORD_NEXT_TIME;
      case PARTIAL ->
          "Give the output of all ranks. One that timed out is usually a victim. "
              + RECORD_NEXT_TIME;
    };
  }
}
