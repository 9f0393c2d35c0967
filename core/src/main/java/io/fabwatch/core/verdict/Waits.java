package io.fabwatch.core.verdict;

import static io.fabwatch.core.event.WaitReport.number;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.WaitReport;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Timeouts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What each rank of a hung job said of itself, in the first attempt that hung. */
final class Waits {
  static final String DEFAULT_GROUP = "0";

  /** The group of a wait whose lines name none, and whose ranks show that there are several. */
  static final String SOME_GROUP = "";

  /**
   * The collective in which a rank waited. What no line gives is null.
   *
   * @param enqueued the last collective that the rank queued in that group
   */
  record Wait(
      int rank,
      String group,
      @Nullable Integer groupRank,
      @Nullable Long seq,
      @Nullable String op,
      @Nullable String size,
      @Nullable Long enqueued,
      ResolvedSummary line) {

    boolean isRecorded() {
      return WaitReport.of(line.event()) == WaitReport.UNFINISHED;
    }

    /** Sends and receives are counted apart from collectives, and need not match each other. */
    boolean isPointToPoint() {
      return op != null
          && (op.startsWith("SEND") || op.startsWith("RECV") || op.equals("COALESCED"));
    }
  }

  /** The counters of a rank that did not time out itself. */
  record Progress(String group, long enqueued, long completed, ResolvedSummary line) {}

  /** The reports of the attempt, earliest first. */
  final List<ResolvedSummary> lines;

  final NavigableMap<Integer, Wait> waiting = new TreeMap<>();
  final NavigableMap<Integer, List<Progress>> progress = new TreeMap<>();
  final NavigableMap<Integer, ResolvedSummary> stuck = new TreeMap<>();

  /** Whether the lines give only numbers within groups, and the same number twice. */
  private boolean ambiguous;

  /** Whether a launcher's labels stand for nodes: no rank is below its number in a group. */
  private final boolean labelsAreNodes;

  /** {@code all} are a burst's summaries, earliest first. */
  Waits(List<ResolvedSummary> all) {
    labelsAreNodes = all.stream().anyMatch(line -> WaitReport.offset(line.event()).orElse(0) < 0);
    lines = firstAttempt(all);
    boolean oneGroup =
        labelsAreNodes
            || lines.stream().allMatch(line -> WaitReport.offset(line.event()).orElse(0) == 0);
    of(WaitReport.UNFINISHED).forEach(line -> addWaits(line, SOME_GROUP));
    of(WaitReport.TIMEOUT).forEach(line -> addWaits(line, oneGroup ? DEFAULT_GROUP : SOME_GROUP));
    of(WaitReport.COUNTERS).forEach(line -> addWaits(line, SOME_GROUP));
    of(WaitReport.DUMP).forEach(line -> addProgress(line, DEFAULT_GROUP));
    of(WaitReport.FINISHED).forEach(line -> addProgress(line, detail(line, WaitReport.GROUP, "")));
    of(WaitReport.STUCK).forEach(line -> ranksOf(line).forEach(rank -> stuck.put(rank, line)));
    stuck.keySet().removeAll(waiting.keySet());
  }

  List<ResolvedSummary> of(WaitReport kind) {
    return lines.stream().filter(line -> WaitReport.of(line.event()) == kind).toList();
  }

  boolean showHang() {
    Predicate<EventSummary> hang =
        Timeouts.showingHang(lines.stream().map(ResolvedSummary::summary).toList());
    return lines.stream().map(ResolvedSummary::summary).anyMatch(hang);
  }

  boolean ambiguous() {
    return ambiguous;
  }

  /** Whether a launcher printed one line for several ranks, so that silence proves nothing. */
  boolean folded() {
    return lines.stream().anyMatch(line -> line.event().details().containsKey(WaitReport.FOLDED));
  }

  /**
   * A restarted job cannot hang again in less than a timeout. Where lines have no time of their
   * own, it shows in ranks that time out again after the workers have ended.
   */
  private List<ResolvedSummary> firstAttempt(List<ResolvedSummary> all) {
    List<ResolvedSummary> attempt = new ArrayList<>();
    Set<Integer> timedOut = new HashSet<>();
    Set<String> seqs = new HashSet<>();
    Instant end = Instant.MAX;
    boolean exited = false;
    for (ResolvedSummary line : all) {
      WaitReport kind = WaitReport.of(line.event());
      if (kind == null) {
        exited |=
            !timedOut.isEmpty() && (line.fate() == Fate.ABORTED || line.fate() == Fate.EXITED);
        continue;
      }
      if (kind == WaitReport.TIMEOUT) {
        boolean again =
            seqs.add(detail(line, WaitReport.SEQ, ""))
                && exited
                && ranksOf(line).stream().anyMatch(timedOut::contains);
        if (again || line.event().time().isAfter(end)) {
          break;
        }
        if (timedOut.isEmpty()) {
          end = line.event().time().plus(WaitReport.waited(line.event()));
        }
        timedOut.addAll(ranksOf(line));
      }
      attempt.add(line);
    }
    return attempt;
  }

  /** The timeout line has the operation, and the counter line after it has the group. */
  private void addWaits(ResolvedSummary line, String unnamed) {
    Event event = line.event();
    Long seq = number(event, WaitReport.SEQ).orElse(null);
    String group = event.details().get(WaitReport.GROUP);
    Optional<Integer> offset = WaitReport.offset(event);
    boolean onlyGroupRanks =
        event.details().containsKey(WaitReport.GROUP_RANK)
            && (group != null || !event.details().containsKey(WaitReport.REPEATED))
            && (event.rank() == null || labelsAreNodes)
            && !DEFAULT_GROUP.equals(group);
    for (int rank : ranksOf(line)) {
      Wait known = waiting.get(rank);
      if (onlyGroupRanks
          && known != null
          && known.line().event().signature().equals(event.signature())) {
        ambiguous = true;
      }
      if (known != null && !(group != null && Objects.equals(known.seq(), seq))) {
        continue;
      }
      waiting.put(
          rank,
          new Wait(
              rank,
              group != null ? group : unnamed,
              offset.map(by -> labelsAreNodes ? rank : rank - by).orElse(null),
              seq,
              known != null ? known.op() : event.details().get(WaitReport.OP),
              known != null ? known.size() : event.details().get(WaitReport.SIZE),
              number(event, WaitReport.ENQUEUED).orElse(null),
              known != null ? known.line() : line));
    }
    ambiguous |=
        onlyGroupRanks
            && (group != null || line.summary().count() >= 2L * line.summary().ranks().size());
  }

  private void addProgress(ResolvedSummary line, String group) {
    Optional<Long> enqueued = number(line.event(), WaitReport.ENQUEUED);
    Optional<Long> completed = number(line.event(), WaitReport.COMPLETED);
    if (enqueued.isPresent() && completed.isPresent()) {
      Progress counters = new Progress(group, enqueued.get(), completed.get(), line);
      ranksOf(line)
          .forEach(rank -> progress.computeIfAbsent(rank, key -> new ArrayList<>()).add(counters));
    }
  }

  private List<Integer> ranksOf(ResolvedSummary line) {
    int offset = labelsAreNodes ? WaitReport.offset(line.event()).orElse(0) : 0;
    return line.summary().ranks().stream().map(rank -> rank - offset).toList();
  }

  private static String detail(ResolvedSummary line, String name, String otherwise) {
    return line.event().details().getOrDefault(name, otherwise);
  }

  /** The waits of each group. */
  Map<String, List<Wait>> byGroup() {
    Map<String, List<Wait>> groups = new TreeMap<>();
    waiting.values().forEach(w -> groups.computeIfAbsent(w.group(), g -> new ArrayList<>()).add(w));
    return groups;
  }
}
