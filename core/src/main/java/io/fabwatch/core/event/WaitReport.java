package io.fabwatch.core.event;

import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a message says about ranks that wait in a collective: its detail {@code wait}. */
public enum WaitReport {
  /** The rank gave up waiting. */
  TIMEOUT(true),
  /** A group's counters at a rank that timed out or met an error. */
  COUNTERS(false),
  /** Some rank timed out, and this one answers with the counters of its default group. */
  DUMP(true),
  /** The rank's own watchdog made no progress. */
  STUCK(true),
  /** A desync report lists the ranks that did not join. */
  DESYNC(true),
  /** A flight recorder holds this collective of the rank as unfinished. */
  UNFINISHED(true),
  /** A flight recorder holds no unfinished collective of the rank in this group. */
  FINISHED(false),
  /** RAS found that ranks have launched different numbers of operations, as healthy ones do. */
  RAS_MISMATCH(false),
  /** RAS gives the count of a further set of ranks. */
  RAS_COUNT(false),
  /** RAS lists one rank of such a set. */
  RAS_RANK(false),
  /** RAS lists a process that does not answer. */
  RAS_SILENT(false),
  /** RAS has given a process up. */
  RAS_DEAD(true);

  /** The detail by which a rule names the report. */
  public static final String DETAIL = "wait";

  public static final String GROUP = "group";
  public static final String GROUP_RANK = "group_rank";
  public static final String MEMBERS = "members";
  public static final String SEQ = "seq";
  public static final String OP = "op";
  public static final String SIZE = "size";
  public static final String ENQUEUED = "enqueued";
  public static final String COMPLETED = "completed";
  public static final String LAGGING = "lagging";
  public static final String REPEATED = "repeated";
  public static final String FOLDED = "folded";

  private static final String TIMEOUT_MS = "timeout_ms";
  private static final List<String> TELLING =
      List.of(GROUP, SEQ, OP, SIZE, ENQUEUED, COMPLETED, LAGGING, FOLDED, TIMEOUT_MS);

  /** PyTorch's default, for the lines that print none. */
  private static final Duration USUAL_TIMEOUT = Duration.ofMinutes(10);

  private final boolean showsHang;

  WaitReport(boolean showsHang) {
    this.showsHang = showsHang;
  }

  public static @Nullable WaitReport of(Event event) {
    String word = event.details().get(DETAIL);
    WaitReport report = word == null ? null : Words.parse(WaitReport.class, word).orElse(null);
    // The first count completes a mismatch's message, and only that message names a communicator.
    return report == RAS_COUNT && event.details().containsKey(GROUP) ? RAS_MISMATCH : report;
  }

  public static boolean showsHang(Event event) {
    WaitReport report = of(event);
    return report != null && report.showsHang;
  }

  public static boolean printsTimeout(Event event) {
    return number(event, TIMEOUT_MS).isPresent();
  }

  /** How long before the message the wait began. */
  public static Duration waited(Event event) {
    return number(event, TIMEOUT_MS).map(Duration::ofMillis).orElse(USUAL_TIMEOUT);
  }

  /** The rank that a summary counts: the job's, or else the only one that the line prints. */
  public static @Nullable Integer rankOf(Event event) {
    return event.rank() != null || of(event) == null
        ? event.rank()
        : number(event, GROUP_RANK).map(Long::intValue).orElse(null);
  }

  /** By how much the rank exceeds its number in the group; empty unless the line gives both. */
  public static Optional<Integer> offset(Event event) {
    Integer rank = event.rank();
    return rank == null
        ? Optional.empty()
        : number(event, GROUP_RANK).map(inGroup -> rank - inGroup.intValue());
  }

  /** Reports share a summary only if they say the same, since it keeps one of them as a sample. */
  public static String content(Event event) {
    WaitReport report = of(event);
    if (report == RAS_COUNT || report == RAS_RANK || report == RAS_SILENT || report == RAS_DEAD) {
      return event.id();
    }
    return TELLING.stream()
        .map(name -> event.details().getOrDefault(name, ""))
        .collect(Collectors.joining(" ", "", " " + offset(event).map(String::valueOf).orElse("")));
  }

  public static Optional<Long> number(Event event, String detail) {
    try {
      return Optional.ofNullable(event.details().get(detail)).map(Long::valueOf);
    } catch (NumberFormatException e) {
      return Optional.empty(); // A site's rule can capture anything.
    }
  }
}
