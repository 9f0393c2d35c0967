package io.fabwatch.core.incident;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.WaitReport;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.RecentResults;
import io.fabwatch.core.text.Ids;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that one reporter printed of one signature in one time slot. A storm of ranks becomes a
 * summary or two per node before it reaches the job's single correlator.
 *
 * <p>A summary replaces the earlier one with its key, and adding events to it commutes. That is why
 * order, redelivery and restarts cannot change an incident.
 *
 * @param first the earliest event, as the sample of all
 * @param peers the peers named, up to a limit
 * @param arrived when its newest event arrived, by the wall clock
 */
public record EventSummary(
    String key,
    Event first,
    Instant last,
    long count,
    List<Integer> ranks,
    List<String> peers,
    Instant arrived) {

  public static final Comparator<EventSummary> EARLIEST_FIRST =
      comparing(EventSummary::first, Event.EARLIEST_FIRST);

  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");
  private static final String MISPLACED = "misplaced";
  private static final int RANKS_PER_LINE_LIMIT = 1024;
  private static final int SAMPLE_LIMIT = 2000;
  private static final int PEER_LIMIT = 64;
  private static final int RANKS_PER_HOSTLESS_SUMMARY = 128;

  /** A key is the three parts of a place, then minute, second and digest. */
  private static final int MINUTE_PART = 3;

  /** What tells apart the summaries of one place and time slot. */
  private record Series(
      String cluster,
      Subject subject,
      String signature,
      EventClass eventClass,
      @Nullable String code,
      @Nullable String device,
      String content) {
    String digest() {
      return Ids.digest(
          subject.key(cluster),
          signature,
          eventClass.name(),
          requireNonNullElse(code, ""),
          requireNonNullElse(device, ""),
          content);
    }
  }

  /** All of a job's ranks print the same. */
  private static final RecentResults<Series, String> DIGESTS =
      new RecentResults<>(256, Series::digest);

  public EventSummary {
    ranks = List.copyOf(ranks);
    peers = List.copyOf(peers);
  }

  public static EventSummary of(Event event, CorrelationPolicy policy, Instant now) {
    return new EventSummary(
        keyOf(event, policy),
        event.asSample(SAMPLE_LIMIT),
        event.time(),
        event.count(),
        ranksOf(event),
        event.peer() == null ? List.of() : List.of(event.peer()),
        now);
  }

  /** The prefix of the keys of one place's summaries in the minute of {@code event}. */
  public static String minuteKey(Event event) {
    return event.place() + Keys.of(Long.toString(event.time().getEpochSecond() / 60));
  }

  /** A launcher names several ranks at once, as in {@code 2,4-5}. */
  public static List<Integer> ranksOf(Event event) {
    Integer rank = WaitReport.rankOf(event);
    String list = event.details().get("ranks");
    return rank != null ? List.of(rank) : list != null ? ranksIn(list) : List.of();
  }

  public static List<Integer> ranksIn(String list) {
    return RANGE
        .matcher(list)
        .results()
        .flatMap(
            range ->
                IntStream.rangeClosed(
                        Integer.parseInt(range.group(1)),
                        Integer.parseInt(requireNonNullElse(range.group(2), range.group(1))))
                    .limit(RANKS_PER_LINE_LIMIT)
                    .boxed())
        .limit(RANKS_PER_LINE_LIMIT)
        .distinct()
        .sorted()
        .toList();
  }

  private static String keyOf(Event event, CorrelationPolicy policy) {
    // A job record can claim an event later, and jobs start and end on any second.
    int slot = event.subject().isJob() || event.host() == null ? policy.slotSeconds() : 1;
    Integer rank = WaitReport.rankOf(event);
    int rankGroup = event.host() == null && rank != null ? rank / RANKS_PER_HOSTLESS_SUMMARY : 0;
    // A link's state follows from the order of its events, so those are never added up.
    String content =
        PortEvent.is(event)
            ? event.id()
            : WaitReport.of(event) != null
                ? Keys.of(WaitReport.content(event))
                : Placement.is(event)
                    ? Keys.of(event.details().getOrDefault(Placement.COMMUNICATOR_SIZE, ""))
                    : event.details().getOrDefault(Event.WHOLE_JOB, "");
    return minuteKey(event)
        + Keys.of(
            Long.toString(event.time().getEpochSecond() % 60 / slot * slot),
            DIGESTS.get(
                new Series(
                    event.cluster(),
                    event.subject(),
                    event.signature(),
                    event.eventClass(),
                    event.code(),
                    event.device(),
                    rankGroup + content)));
  }

  /** The minute and second in a key, in a form that sorts by time. */
  public static String slotOf(String key) {
    List<String> parts = Keys.parts(key);
    return Keys.of(
        parts.get(MINUTE_PART),
        (parts.get(MINUTE_PART + 1).length() == 1 ? "0" : "") + parts.get(MINUTE_PART + 1));
  }

  /** What the summaries that differ only in their time slot have in common. */
  public String series() {
    return first.place() + Keys.parts(key).get(MINUTE_PART + 2);
  }

  public EventSummary plus(EventSummary other) {
    return new EventSummary(
        key,
        Event.EARLIEST_FIRST.compare(first, other.first) <= 0 ? first : other.first,
        last.isAfter(other.last) ? last : other.last,
        count + other.count,
        union(ranks, other.ranks, Integer.MAX_VALUE),
        union(peers, other.peers, PEER_LIMIT),
        arrived.isAfter(other.arrived) ? arrived : other.arrived);
  }

  /** The least members of two sorted sets. */
  private static <T extends Comparable<T>> List<T> union(List<T> some, List<T> more, int limit) {
    List<T> all = new ArrayList<>(some.size() + more.size());
    for (int i = 0, j = 0; (i < some.size() || j < more.size()) && all.size() < limit; ) {
      int order = i == some.size() ? 1 : j == more.size() ? -1 : some.get(i).compareTo(more.get(j));
      all.add(order <= 0 ? some.get(i) : more.get(j));
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return all;
  }

  public EventSummary heldBy(String job) {
    return new EventSummary(key, first.heldBy(job), last, count, ranks, peers, arrived);
  }

  /** Whether it is job output that names as its host a node which only other jobs held. */
  public boolean misplaced() {
    return first.details().containsKey(MISPLACED);
  }

  public EventSummary withMisplaced(boolean misplaced) {
    if (misplaced == misplaced()) {
      return this;
    }
    Event marked = first.withDetail(MISPLACED, misplaced ? "true" : null);
    return new EventSummary(key, marked, last, count, ranks, peers, arrived);
  }

  /** This summary as if its events had been labelled like {@code sample} from the start. */
  public EventSummary renamed(Event sample, CorrelationPolicy policy) {
    return new EventSummary(
        keyOf(sample, policy), sample.asSample(SAMPLE_LIMIT), last, count, ranks, peers, arrived);
  }

  public Instant time() {
    return first.time();
  }

  public String subjectKey() {
    return first.subject().key(first.cluster());
  }
}
