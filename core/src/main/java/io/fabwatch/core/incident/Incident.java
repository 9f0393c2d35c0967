package io.fabwatch.core.incident;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.core.state.Keys;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One burst of fabric errors, and the verdict on it.
 *
 * @param parent the id of the fabric incident that explains this one
 * @param nodes the reporters of fabric events, as a hostlist
 * @param page whether the evidence deserves on-call
 * @param user the job's owner, when a job record is known
 * @param jobNodeCount the job's size, when a job record is known
 * @param burstRules the ids of the site's own rules that it meets
 * @param formerIds void ids that now mean this incident. They alone depend on the order in which
 *     its evidence came
 * @param down its suspects, for as long as the fabric's own records show them down
 * @param repeats of a recurrence, how many incidents it counts; 0 for any other incident
 * @param pageAlone of a recurrence's child, what {@code page} would be without that parent; null
 *     for any other incident
 */
public record Incident(
    String id,
    String cluster,
    Scope scope,
    List<String> jobs,
    @Nullable String parent,
    State state,
    Instant start,
    Instant end,
    int nodeCount,
    int rankCount,
    String nodes,
    List<SignatureCount> signatures,
    boolean page,
    Verdict verdict,
    @Nullable String user,
    @Nullable Integer jobNodeCount,
    List<String> burstRules,
    List<String> formerIds,
    List<String> down,
    int repeats,
    @Nullable Boolean pageAlone) {

  /** Whether an incident is about one job or about the fabric itself. */
  public enum Scope {
    JOB,
    FABRIC
  }

  /** An incident is open while its evidence keeps arriving. */
  public enum State {
    OPEN,
    CLOSED
  }

  /** How often one kind of message was printed. */
  public record SignatureCount(String signature, @Nullable String code, long count) {
    private static final int LIMIT = 100;

    /** A node's failure has one code here, whoever reported it. */
    public static SignatureCount of(EventSummary summary) {
      Event event = summary.first();
      return new SignatureCount(
          event.signature(),
          event.nodeFailure() ? JobStates.NODE_FAIL : event.code(),
          summary.count());
    }

    /** One count for each kind, the most frequent first. */
    public static List<SignatureCount> sum(Stream<SignatureCount> counts) {
      Map<String, SignatureCount> sums = new TreeMap<>();
      counts.forEach(
          each ->
              sums.merge(
                  Keys.of(each.signature, requireNonNullElse(each.code, "")),
                  each,
                  (a, b) -> new SignatureCount(a.signature, a.code, a.count + b.count)));
      return sums.values().stream()
          .sorted(Comparator.comparingLong(SignatureCount::count).reversed())
          .limit(LIMIT)
          .toList();
    }
  }

  public static final Comparator<Incident> NEWEST_FIRST =
      comparing(Incident::start).thenComparing(Incident::id).reversed();

  /** The oldest are kept, since a page is most likely to have linked to those. */
  private static final int FORMER_IDS = 1000;

  public Incident {
    jobs = List.copyOf(jobs);
    signatures = List.copyOf(signatures);
    burstRules = List.copyOf(burstRules);
    formerIds = List.copyOf(formerIds);
    down = List.copyOf(down);
  }

  /** An incident as its evidence alone gives it. */
  public Incident(
      String id,
      String cluster,
      Scope scope,
      List<String> jobs,
      @Nullable String parent,
      State state,
      Instant start,
      Instant end,
      int nodeCount,
      int rankCount,
      String nodes,
      List<SignatureCount> signatures,
      boolean page,
      Verdict verdict,
      @Nullable String user,
      @Nullable Integer jobNodeCount,
      List<String> burstRules) {
    this(
        id,
        cluster,
        scope,
        jobs,
        parent,
        state,
        start,
        end,
        nodeCount,
        rankCount,
        nodes,
        signatures,
        page,
        verdict,
        user,
        jobNodeCount,
        burstRules,
        List.of(),
        List.of(),
        0,
        null);
  }

  /** This incident as the child of another, which pages in its place. */
  public Incident under(String parentId) {
    return with(parentId, false, formerIds, pageAlone);
  }

  /**
   * This incident as the child of a recurrence, which pages in its place but does not excuse it.
   */
  public Incident repeatUnder(String parentId) {
    return with(parentId, false, formerIds, alone().page);
  }

  /** Whether it is the parent of incidents that keep pointing at one component. */
  public boolean isRecurrence() {
    return repeats > 0;
  }

  /** This incident as it would be if no recurrence were its parent. */
  public Incident alone() {
    return pageAlone == null ? this : with(null, pageAlone, formerIds, null);
  }

  /** What to count: a recurrence only sums up its children, so it must change no figure. */
  public static List<Incident> withoutRecurrences(List<Incident> incidents) {
    return incidents.stream().filter(each -> !each.isRecurrence()).map(Incident::alone).toList();
  }

  /** Whether it is a fault of some equipment from which no job is known to have suffered. */
  public boolean isHarmless() {
    Incident own = alone();
    return verdict.kind().blamesEquipment() && !own.page && own.parent == null;
  }

  /**
   * As {@link #under(String)}. A hang's own verdict would blame the ranks that seem late, so it
   * takes its parent's.
   */
  public Incident under(Incident cause) {
    if (verdict.kind() != Verdict.Kind.HANG) {
      return under(cause.id);
    }
    Verdict explained =
        new Verdict(
            cause.verdict.kind(),
            cause.verdict.suspects(),
            Verdict.Confidence.MEDIUM,
            "A collective timed out after a fault in the fabric on the job's nodes or between them.",
            verdict.evidence().stream()
                .map(
                    line ->
                        line.role() == Verdict.Role.CAUSE ? line.as(Verdict.Role.CASCADE) : line)
                .toList(),
            "The parent incident says what to repair. The job can then be run again.");
    return with(state, explained, down).under(cause.id);
  }

  /** This incident with a sentence on the state of its suspects. It is open while any is down. */
  public Incident withPartsDown(List<String> parts, String sentence) {
    Verdict told =
        new Verdict(
            verdict.kind(),
            verdict.suspects(),
            verdict.confidence(),
            verdict.summary() + " " + sentence,
            verdict.evidence(),
            verdict.advice());
    return with(parts.isEmpty() ? state : State.OPEN, told, parts);
  }

  /** This incident as part of the past, in which nothing is down. */
  public Incident closed() {
    return with(State.CLOSED, verdict, List.of());
  }

  /** This incident with these former ids, and no others. */
  public Incident formerly(Stream<String> ids) {
    return with(
        parent,
        page,
        ids.filter(other -> !other.equals(id)).distinct().limit(FORMER_IDS).toList(),
        pageAlone);
  }

  /** This incident as the successor of others, whose ids then lead to it. */
  public Incident replacing(List<Incident> others) {
    return formerly(
        Stream.concat(
            formerIds.stream(),
            others.stream()
                .flatMap(other -> Stream.concat(other.formerIds.stream(), Stream.of(other.id)))));
  }

  private Incident with(
      @Nullable String parentId, boolean pages, List<String> ids, @Nullable Boolean pagesAlone) {
    return new Incident(
        id,
        cluster,
        scope,
        jobs,
        parentId,
        state,
        start,
        end,
        nodeCount,
        rankCount,
        nodes,
        signatures,
        pages,
        verdict,
        user,
        jobNodeCount,
        burstRules,
        ids,
        down,
        repeats,
        pagesAlone);
  }

  private Incident with(State newState, Verdict newVerdict, List<String> nowDown) {
    return new Incident(
        id,
        cluster,
        scope,
        jobs,
        parent,
        newState,
        start,
        end,
        nodeCount,
        rankCount,
        nodes,
        signatures,
        page,
        newVerdict,
        user,
        jobNodeCount,
        burstRules,
        formerIds,
        nowDown,
        repeats,
        pageAlone);
  }

  /** Whether the two are at most {@code slack} apart in time. */
  public boolean isNear(Incident other, Duration slack) {
    return !start.isAfter(other.end.plus(slack)) && !other.start.isAfter(end.plus(slack));
  }

  public boolean sharesNodes(Incident other) {
    return !nodes.isEmpty()
        && !other.nodes.isEmpty()
        && !Collections.disjoint(
            new HashSet<>(Hostlist.expand(nodes)), Hostlist.expand(other.nodes));
  }

  /** False for a GPU's fault, and for a node that failed with no fabric error. */
  public boolean concernsFabric() {
    if (!verdict.kind().blamesNodes() || signatures.isEmpty()) {
      return true;
    }
    return signatures.stream().noneMatch(kind -> Event.isGpuFault(kind.code()))
        && !signatures.stream().allMatch(kind -> JobStates.NODE_FAIL.equals(kind.code()));
  }
}
