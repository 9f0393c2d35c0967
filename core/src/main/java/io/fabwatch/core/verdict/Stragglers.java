package io.fabwatch.core.verdict;

import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.WaitReport;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.verdict.Waits.Progress;
import io.fabwatch.core.verdict.Waits.Wait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the ranks for which the others waited. A rank that waits anywhere is itself a victim. */
final class Stragglers {
  /** The operations to which every rank must bring the same number of elements. */
  private static final Set<String> EQUAL_SIZES =
      Set.of("ALLREDUCE", "BROADCAST", "REDUCE", "_ALLGATHER_BASE", "_REDUCE_SCATTER_BASE");

  /** Ranks are killed before they log, and logs get lost, so more silent hosts prove nothing. */
  private static final int MOST_SILENT_HOSTS = 2;

  private static final int USUAL_RANKS_PER_HOST = 8;

  /** How the ranks stand out; the last three blame none. */
  enum Reason {
    OTHER_CALL,
    OTHER_GROUP,
    NEVER_ENTERED,
    STUCK,
    SILENT,
    SPLIT,
    ALL_WAITED,
    PARTIAL
  }

  /**
   * What the waits show.
   *
   * @param group the one that the ranks held up, or else the one in which most waited
   * @param proof the lines about the ranks
   */
  record Result(
      Reason reason,
      List<Integer> ranks,
      @Nullable ProcessGroup group,
      List<ResolvedSummary> proof) {}

  private final Waits waits;
  private final RankHosts placement;
  private final List<ResolvedSummary> context;

  /** Those in which most ranks waited come first. */
  private final List<ProcessGroup> groups;

  /** The earliest collective of each group in which a rank waited. */
  private final Map<String, Long> awaited = new HashMap<>();

  /** The ranks that gave their counters in each group. */
  private final Map<String, List<Integer>> counted = new HashMap<>();

  /** The ranks that timed out, and those that other lines show to have been waiting. */
  private final Set<Integer> victims;

  Stragglers(Waits waits, RankHosts placement, List<ResolvedSummary> context) {
    this.waits = waits;
    this.placement = placement;
    this.context = context;
    groups =
        waits.byGroup().entrySet().stream()
            .map(group -> ProcessGroup.of(group.getKey(), group.getValue(), placement.size()))
            .sorted(Comparator.comparingInt(group -> -group.waits().size()))
            .toList();
    for (Wait wait : waits.waiting.values()) {
      if (wait.seq() != null && !wait.isPointToPoint()) {
        awaited.merge(wait.group(), wait.seq(), Math::min);
      }
    }
    victims = new HashSet<>(waits.waiting.keySet());
    waits.progress.forEach(
        (rank, counters) -> {
          counters.forEach(
              each -> counted.computeIfAbsent(each.group(), group -> new ArrayList<>()).add(rank));
          if (counters.stream().anyMatch(this::showsWaiting)) {
            victims.add(rank);
          }
        });
  }

  Result find() {
    if (waits.ambiguous()) {
      return blameless(Reason.PARTIAL);
    }
    return Stream.<Supplier<Optional<Result>>>of(
            this::otherCall,
            this::desync,
            this::stuck,
            this::absentFromSubgroup,
            this::behind,
            this::silent,
            this::otherGroup)
        .flatMap(step -> step.get().stream())
        .findFirst()
        .orElseGet(this::nobody);
  }

  private boolean showsWaiting(Progress counters) {
    Long seq = awaited.get(counters.group());
    return seq != null ? counters.enqueued() >= seq : counters.enqueued() > counters.completed();
  }

  /** The majority is taken to be right, so that one wrong rank does not make culprits of all. */
  private Optional<Result> otherCall() {
    for (ProcessGroup group : groups) {
      List<Wait> calls =
          group.atUsualSeq().stream()
              .filter(wait -> wait.seq() != null && wait.op() != null && !wait.isPointToPoint())
              .toList();
      if (calls.isEmpty() || group.name().equals(Waits.SOME_GROUP)) {
        continue;
      }
      // The watchdog and the flight recorder have different names for the same call.
      List<Wait> alike = ProcessGroup.largest(calls, Wait::isRecorded);
      List<Wait> most = ProcessGroup.largest(alike, Stragglers::call);
      List<Wait> odd = alike.stream().filter(w -> !call(w).equals(call(most.get(0)))).toList();
      if (!odd.isEmpty()) {
        boolean clear = most.size() > odd.size();
        return Optional.of(
            new Result(
                clear ? Reason.OTHER_CALL : Reason.SPLIT,
                clear ? odd.stream().map(Wait::rank).toList() : List.of(),
                group,
                odd.stream().map(Wait::line).toList()));
      }
    }
    return Optional.empty();
  }

  static String call(Wait wait) {
    String op = Objects.toString(wait.op(), "a collective");
    return EQUAL_SIZES.contains(op) && wait.size() != null
        ? op + " of " + wait.size() + " elements"
        : op;
  }

  /** A desync report numbers ranks within a group that it does not name. */
  private Optional<Result> desync() {
    List<ResolvedSummary> reports = waits.of(WaitReport.DESYNC);
    if (groups.size() > 1 || (groups.size() == 1 && groups.get(0).members().isEmpty())) {
      return Optional.empty();
    }
    ProcessGroup group = groups.isEmpty() ? null : groups.get(0);
    List<Integer> ranks =
        reports.stream()
            .flatMap(
                report ->
                    EventSummary.ranksIn(
                        report.event().details().getOrDefault(WaitReport.LAGGING, ""))
                        .stream())
            .flatMap(
                rank ->
                    group == null || group.isDefault()
                        ? Stream.of(rank)
                        : group.members().stream().skip(rank).limit(1))
            .filter(rank -> !waits.waiting.containsKey(rank))
            .distinct()
            .sorted()
            .toList();
    return blame(Reason.NEVER_ENTERED, ranks, group, reports);
  }

  /** A rank that waits inside a CUDA call has a stuck watchdog too, so only a few stand out. */
  private Optional<Result> stuck() {
    List<Integer> ranks = List.copyOf(waits.stuck.keySet());
    return isFew(ranks) && ranks.size() * 2 <= Math.max(2, placement.size())
        ? blame(Reason.STUCK, ranks, largest(), List.copyOf(waits.stuck.values()))
        : Optional.empty();
  }

  /** The default group's counters say nothing here, since ranks that wait elsewhere lag in it. */
  private Optional<Result> absentFromSubgroup() {
    List<ProcessGroup> held =
        groups.stream()
            .filter(group -> !group.isDefault() && !victims.containsAll(absentFrom(group)))
            .toList();
    List<Integer> ranks =
        held.stream()
            .flatMap(group -> absentFrom(group).stream())
            .filter(rank -> !victims.contains(rank))
            .distinct()
            .sorted()
            .toList();
    if (ranks.isEmpty() || !isFew(ranks) || waits.folded()) {
      return Optional.empty();
    }
    boolean heard = waits.progress.keySet().containsAll(ranks);
    return blame(
        heard ? Reason.NEVER_ENTERED : Reason.SILENT, ranks, held.get(0), countersOf(ranks));
  }

  private List<Integer> absentFrom(ProcessGroup group) {
    return Stream.concat(
            group.absent().stream(), counted.getOrDefault(group.name(), List.of()).stream())
        .toList();
  }

  /** Ranks whose counters stop short of the collective in which the others wait. */
  private Optional<Result> behind() {
    if (groups.size() != 1) {
      return Optional.empty();
    }
    ProcessGroup group = groups.get(0);
    Wait usual = group.usual();
    Long seq = usual.seq();
    if (seq == null || usual.isPointToPoint()) {
      return Optional.empty();
    }
    List<Integer> ranks =
        counted.getOrDefault(group.name(), List.of()).stream()
            .filter(rank -> !victims.contains(rank))
            .distinct()
            .toList();
    if (!ranks.isEmpty() || !victims.containsAll(group.absent())) {
      return blame(Reason.NEVER_ENTERED, ranks, group, countersOf(ranks));
    }
    List<Wait> late =
        group.waits().stream().filter(w -> w.enqueued() != null && w.enqueued() < seq).toList();
    return blame(
        Reason.NEVER_ENTERED,
        late.stream().map(Wait::rank).toList(),
        group,
        late.stream().map(Wait::line).toList());
  }

  /** Of the ranks that report no wait, those that also met no error later are the likelier. */
  private Optional<Result> silent() {
    if (groups.isEmpty() || waits.folded()) {
      return Optional.empty();
    }
    List<Integer> idle = idle();
    Set<Integer> cutOff =
        context.stream()
            .filter(line -> line.event().fabric())
            .flatMap(line -> line.ranks().stream())
            .collect(Collectors.toSet());
    List<Integer> mute = idle.stream().filter(rank -> !cutOff.contains(rank)).toList();
    // Gloo's waiters lose their connections as soon as the first one gives up; NCCL's do not.
    boolean cutOffWaited = groups.get(0).usual().op() == null;
    List<Integer> ranks = mute.isEmpty() && !cutOffWaited ? idle : mute;
    // One node's log of a job on two looks just like the other node's silence.
    boolean logged = ranks.stream().allMatch(rank -> placement.printed(rank) != null);
    boolean minority = ranks.size() * 2 < placement.size() + (logged ? 1 : 0);
    return isFew(ranks) && minority
        ? blame(Reason.SILENT, ranks, largest(), countersOf(ranks))
        : Optional.empty();
  }

  /** A rank that aborted after the first timeout was ended by its watchdog: its line was lost. */
  private List<Integer> idle() {
    Set<Integer> aborted =
        context.stream()
            .filter(line -> line.fate() == Fate.ABORTED)
            .filter(line -> line.event().details().containsKey(RankHosts.LOCAL_RANK))
            .flatMap(line -> line.summary().ranks().stream())
            .filter(rank -> !waits.progress.containsKey(rank))
            .collect(Collectors.toSet());
    List<Integer> idle =
        IntStream.range(0, placement.size()).filter(r -> !victims.contains(r)).boxed().toList();
    List<Integer> unaborted = idle.stream().filter(rank -> !aborted.contains(rank)).toList();
    return unaborted.isEmpty() && idle.size() == 1 ? idle : unaborted;
  }

  /** Groups wait for each other, and the one that misses the fewest shows who went astray. */
  private Optional<Result> otherGroup() {
    List<ProcessGroup> laidOut =
        groups.stream()
            .filter(group -> !group.members().isEmpty())
            .sorted(Comparator.comparingInt(group -> group.absent().size()))
            .toList();
    if (laidOut.isEmpty()) {
      return Optional.empty();
    }
    ProcessGroup group = laidOut.get(0);
    List<Integer> ranks = group.absent();
    boolean alone =
        laidOut.stream()
            .map(ProcessGroup::absent)
            .allMatch(other -> other.size() > ranks.size() || other.equals(ranks));
    List<ResolvedSummary> proof = new ArrayList<>(countersOf(ranks));
    ranks.stream()
        .map(waits.waiting::get)
        .filter(Objects::nonNull)
        .forEach(wait -> proof.add(wait.line()));
    boolean elsewhere =
        group.isDefault() ? waits.waiting.keySet().containsAll(ranks) : victims.containsAll(ranks);
    return alone && elsewhere && isFew(ranks) && ranks.size() < group.waits().size()
        ? blame(Reason.OTHER_GROUP, ranks, group, proof)
        : Optional.empty();
  }

  private Result nobody() {
    return groups.stream()
        .filter(group -> !group.isDefault() && group.members().size() > 1)
        .filter(group -> group.absent().isEmpty())
        .findFirst()
        .map(group -> new Result(Reason.ALL_WAITED, List.of(), group, List.of()))
        .orElseGet(
            () ->
                blameless(
                    victims.size() > 1 && idle().isEmpty() ? Reason.ALL_WAITED : Reason.PARTIAL));
  }

  private Result blameless(Reason reason) {
    return new Result(reason, List.of(), largest(), List.of());
  }

  private @Nullable ProcessGroup largest() {
    return groups.isEmpty() ? null : groups.get(0);
  }

  private boolean isFew(Collection<Integer> ranks) {
    long unplaced = ranks.stream().filter(rank -> placement.host(rank) == null).count();
    int hosts = placement.hosts(ranks).size();
    return unplaced <= USUAL_RANKS_PER_HOST
        && hosts <= MOST_SILENT_HOSTS
        && (hosts <= 1 || ranks.size() * 4 <= placement.size());
  }

  private List<ResolvedSummary> countersOf(List<Integer> ranks) {
    return ranks.stream()
        .flatMap(rank -> waits.progress.getOrDefault(rank, List.of()).stream())
        .map(Progress::line)
        .toList();
  }

  private static Optional<Result> blame(
      Reason reason,
      List<Integer> ranks,
      @Nullable ProcessGroup group,
      List<ResolvedSummary> proof) {
    return ranks.isEmpty()
        ? Optional.empty()
        : Optional.of(new Result(reason, ranks, group, proof));
  }
}
