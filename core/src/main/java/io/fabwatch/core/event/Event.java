package io.fabwatch.core.event;

import static java.util.Comparator.comparing;

import io.fabwatch.core.text.Texts;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One recognised message, which may span several lines. What the message does not say is null.
 *
 * @param source the host and file that it was shipped from
 * @param sequence grows along its source, whose lines often share a time or have none
 * @param system whether it is from a node's own log, which users cannot write to
 * @param file the file that was read, or the one that a shipper named
 * @param time the time on which the event is correlated
 * @param lineTime the time that the message itself prints
 * @param signature the id of the rule that recognised it
 * @param host the reporter, which is often a victim
 * @param peer the far end, as the message names it
 * @param count how many occurrences it stands for; above 1 where a launcher folded repeats
 * @param details what else the rule captured or set
 * @param labels the reporter's inventory at {@code time}
 */
public record Event(
    String id,
    String cluster,
    Subject subject,
    String source,
    long sequence,
    boolean system,
    @Nullable String file,
    @Nullable Long line,
    @Nullable Long lastLine,
    Instant time,
    TimeSource timeSource,
    @Nullable Instant lineTime,
    EventClass eventClass,
    String signature,
    @Nullable String code,
    @Nullable String host,
    @Nullable Integer rank,
    @Nullable String job,
    @Nullable String step,
    @Nullable String device,
    @Nullable String peer,
    int count,
    String message,
    Map<String, String> details,
    Map<String, String> labels) {

  /** The detail that holds the job id which a line prints, where its file is another id's. */
  public static final String NAMED_JOB = "named_job";

  /** The detail of job output that has the words of a system log, as a copy of dmesg does. */
  public static final String QUOTED = "quoted";

  /** The detail of a line in a program's own words, which can hold secrets. It gives the kind. */
  public static final String WHY = "why";

  /** The detail of a line that cancels a whole job, and not only one of its steps. */
  public static final String WHOLE_JOB = "whole_job";

  /** The detail of a scheduler's notice that can stand before output that is older. */
  public static final String OUT_OF_ORDER = "out_of_order";

  /** The detail of a node failure that is logged whether or not the node holds a job. */
  public static final String NODE_STATE = "node_state";

  /** A total order, so that "the first event" does not depend on the order of arrival. */
  public static final Comparator<Event> EARLIEST_FIRST =
      comparing(Event::time)
          .thenComparing(Event::source)
          .thenComparingLong(Event::sequence)
          .thenComparing(Event::id);

  public Event {
    details = Map.copyOf(details);
    labels = Map.copyOf(labels);
  }

  /** Whether it is a fabric error. */
  public boolean fabric() {
    return eventClass.fabric() && !warning() && !gpuFault();
  }

  /** Whether it can start an incident. What else its job printed decides whether it does. */
  public boolean startsIncident() {
    return fabric() || (system && gpuFault()) || nodeFailure() || WaitReport.showsHang(this);
  }

  /**
   * Whether it reports broken GPU hardware. That includes NVLink, which is no part of the fabric.
   */
  public boolean gpuFault() {
    return isGpuFault(code) && !warning();
  }

  public static boolean isGpuFault(@Nullable String code) {
    return code != null && code.startsWith("GPU_");
  }

  /** Whether a launcher or the scheduler says that a node was lost. */
  public boolean nodeFailure() {
    return eventClass == EventClass.LAUNCHER
        && (Fate.of(this) == Fate.NODE_FAILED
            || details.getOrDefault("reason", "").contains("NODE FAILURE"));
  }

  /**
   * Within a source the order of lines is known, while printed times are coarse or borrowed. A
   * shipper's stamps outrank its offsets, which can start again.
   */
  public boolean precedes(Event other) {
    boolean stampedApart =
        timeSource == TimeSource.SHIPPER
            && other.timeSource == TimeSource.SHIPPER
            && !time.equals(other.time);
    return (source.equals(other.source) && !stampedApart)
        ? sequence < other.sequence
        : time.isBefore(other.time);
  }

  /** Whether the job or node carries on after it, unharmed or only slowed. */
  public boolean warning() {
    return Effect.of(this) != Effect.FAILURE;
  }

  /** Whether a job printed it, so that it is only that job's claim about itself. */
  public boolean jobOutput() {
    return !system && subject.isJob();
  }

  /** This event as part of the job that claims it. */
  public Event heldBy(String holder) {
    return new EventBuilder(this).subject(Subject.job(holder)).job(holder).build();
  }

  /** This event with its reporter as the inventory knows it. */
  public Event reportedBy(String node, @Nullable String nic, Map<String, String> inventory) {
    Subject renamed =
        subject.kind() == Subject.Kind.NODE ? new Subject(Subject.Kind.NODE, node) : subject;
    return new EventBuilder(this).subject(renamed).host(node).device(nic).labels(inventory).build();
  }

  /** This event with a detail set, or removed if {@code value} is null. */
  public Event withDetail(String name, @Nullable String value) {
    Map<String, String> changed = new HashMap<>(details);
    changed.compute(name, (key, old) -> value);
    return new EventBuilder(this).details(changed).build();
  }

  /** This event made small, to stand for many: no labels, and at most {@code limit} characters. */
  public Event asSample(int limit) {
    if (labels.isEmpty() && message.length() <= limit) {
      return this;
    }
    return new EventBuilder(this).message(Texts.cut(message, limit)).labels(Map.of()).build();
  }

  /** Events with the same place are tallied together: their node's, or else their subject's. */
  public String place() {
    return (host != null
            ? new Subject(Subject.Kind.NODE, host)
            : OutputNames.possibleJob(subject).orElse(subject))
        .key(cluster);
  }
}
