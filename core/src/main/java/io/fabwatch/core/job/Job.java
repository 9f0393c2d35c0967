package io.fabwatch.core.job;

import io.fabwatch.core.event.Subject;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.core.text.Ids;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job, as the scheduler recorded it. A requeued job has a record for each run.
 *
 * @param id the id that users see, such as {@code 4100_7} for an array task
 * @param rawId the id that the job's own processes print, where it differs
 * @param end null while the job runs
 * @param nodes a hostlist
 * @param failedNode the node whose failure ended the run, if the scheduler names one
 * @param scheduler the name of the scheduler that recorded it; older records have none
 */
public record Job(
    String cluster,
    String id,
    @Nullable String rawId,
    @Nullable String name,
    @Nullable String user,
    @Nullable String account,
    @Nullable String partition,
    @Nullable String state,
    Instant start,
    @Nullable Instant end,
    String nodes,
    @Nullable String failedNode,
    @Nullable String scheduler) {

  /** The longest from a node's death to the end of its job; Slurm takes five minutes to notice. */
  public static final Duration GIVING_UP = Duration.ofMinutes(10);

  /** A run whose record does not say which scheduler wrote it. */
  public Job(
      String cluster,
      String id,
      @Nullable String rawId,
      @Nullable String name,
      @Nullable String user,
      @Nullable String account,
      @Nullable String partition,
      @Nullable String state,
      Instant start,
      @Nullable Instant end,
      String nodes,
      @Nullable String failedNode) {
    this(
        cluster,
        id,
        rawId,
        name,
        user,
        account,
        partition,
        state,
        start,
        end,
        nodes,
        failedNode,
        null);
  }

  /** The same for every record of this run, and different for every other run. */
  public String runId() {
    return Ids.of(start, cluster, id);
  }

  /**
   * The id under which its evidence is gathered. A heterogeneous job's parts share their leader's.
   */
  public String subject() {
    return id.replaceFirst("\\+.*", "");
  }

  /** Whether a record of a run's start came after the record of its end, which must stand. */
  public static boolean undoesFinish(@Nullable Instant knownEnd, @Nullable Instant laterEnd) {
    return knownEnd != null && laterEnd == null;
  }

  /** The other ids by which logs may name it. */
  public List<String> aliases() {
    return Stream.of(id, rawId)
        .filter(Objects::nonNull)
        .filter(alias -> !alias.equals(subject()))
        .distinct()
        .toList();
  }

  public List<String> hosts() {
    return Hostlist.expand(nodes).stream()
        .map(Hosts::canonical)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /**
   * Its claims on its nodes' events, and on hostless lines that name it by an alias or in their
   * file's name.
   */
  public List<Allocation> allocations(UnaryOperator<String> nodeOfHost) {
    List<String> aliases = aliases();
    String subject = subject();
    return Stream.concat(
            hosts().stream().map(host -> new Subject(Subject.Kind.NODE, nodeOfHost.apply(host))),
            Stream.concat(aliases.stream(), Stream.of(subject)).map(Subject::job))
        .map(place -> new Allocation(place.key(cluster), subject, aliases, start, end))
        .toList();
  }

  /** This run with the nodes of the other parts of its heterogeneous job. */
  public Job withParts(List<Job> runs) {
    List<String> parts = runs.stream().filter(this::startedWith).map(Job::nodes).toList();
    // Each record was within the limit, and their sum must not stop whoever expands it.
    String all =
        parts.stream().mapToLong(Hostlist::count).sum() > Hostlist.LIMIT
            ? nodes
            : String.join(",", parts);
    return new Job(
        cluster,
        id,
        rawId,
        name,
        user,
        account,
        partition,
        state,
        start,
        end,
        all,
        failedNode,
        scheduler);
  }

  /** Whether the scheduler records that a node failed under it. */
  public boolean lostNode() {
    return failedNode != null || JobStates.NODE_FAIL.equals(state);
  }

  /** Whether a time limit, a person or another job's priority ended it. */
  public boolean wasStopped() {
    return state != null && JobStates.STOPPED.contains(state) && !lostNode();
  }

  /** Parts are started one after another, which can take them past a second. */
  private boolean startedWith(Job run) {
    return run.start.equals(start)
        || (!run.id.equals(id) && Duration.between(run.start, start).abs().toMinutes() == 0);
  }

  /** Whether it ended badly within minutes of {@code time}. */
  public boolean failedSoonAfter(Instant time) {
    return end != null
        && end.isBefore(time.plus(GIVING_UP))
        && (lostNode() || JobStates.FAILED.equals(state));
  }
}
