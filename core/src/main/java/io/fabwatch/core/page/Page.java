package io.fabwatch.core.page;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One wake-up, or one ticket. Its id never changes, although incidents come and go beneath it.
 *
 * @param incident the latest revision of the incident that it speaks of
 * @param members the ids of the incidents that it stands for, which therefore page no more
 * @param resolution null while it fires; a ticket is born resolved
 * @param receipts what each receiver has taken, by the receiver's name
 * @param hurt the jobs and users of all those incidents
 * @param raisedAs the verdict's kind when it was raised; null if that was not recorded
 */
public record Page(
    String id,
    Route route,
    Instant raised,
    Incident incident,
    List<String> members,
    @Nullable Resolution resolution,
    Map<String, Receipt> receipts,
    Hurt hurt,
    FollowUp followUp,
    Verdict.@Nullable Kind raisedAs) {

  /** Who hears of an incident. */
  public enum Route {
    ON_CALL,
    TICKET;

    public static Route of(Incident incident) {
      return incident.page() ? ON_CALL : TICKET;
    }
  }

  /** Why a page stopped firing. */
  public static final class Cause extends Word {
    public static final Cause CLOSED = new Cause("closed");
    public static final Cause OVERTURNED = new Cause("overturned");
    public static final Cause MERGED = new Cause("merged");
    public static final Cause MUTED = new Cause("muted");
    public static final Cause WITHDRAWN = new Cause("withdrawn");
    public static final Cause BY_HAND = new Cause("by-hand");
    public static final Cause REPAIRED = new Cause("repaired");

    private Cause(String text) {
      super(text);
    }
  }

  /**
   * The end of a page, with a sentence for whoever was woken.
   *
   * @param memberCount how many members the page had by then; null if that was not recorded
   */
  public record Resolution(
      Instant time, Cause cause, String reason, @Nullable Integer memberCount) {}

  /**
   * A receiver has known since {@code time} that a page fires, or that it is over.
   *
   * @param hurtJobs how many jobs it was last told of; null if that was not recorded
   * @param acknowledged whether it was told that an operator has acknowledged the page
   */
  public record Receipt(
      boolean firing,
      Instant time,
      Verdict.Kind verdict,
      @Nullable Integer hurtJobs,
      boolean acknowledged) {}

  /**
   * What operators have done that receivers are told of.
   *
   * @param acknowledgement the first, of any of the page's incidents
   * @param failedRepair an earlier repair of its suspect, which did not hold
   */
  public record FollowUp(@Nullable Action acknowledgement, @Nullable Repair failedRepair) {
    public static final FollowUp NONE = new FollowUp(null, null);
  }

  /** Jobs, and those of their users that a job record names. Both are sorted. */
  public record Hurt(List<String> jobs, List<String> users) {
    public Hurt {
      jobs = List.copyOf(jobs);
      users = List.copyOf(users);
    }

    public static Hurt by(List<Incident> incidents) {
      return new Hurt(
          incidents.stream().flatMap(each -> each.jobs().stream()).distinct().sorted().toList(),
          incidents.stream()
              .flatMap(each -> Stream.ofNullable(each.user()))
              .distinct()
              .sorted()
              .toList());
    }
  }

  /** Those that still fire come last. */
  public static final Comparator<Page> BY_END =
      Comparator.comparing(Page::end).thenComparing(Page::id);

  public Page {
    members = List.copyOf(members);
    receipts = Map.copyOf(receipts);
  }

  public static Page raise(Incident incident, Instant now) {
    Route route = Route.of(incident);
    String id = Ids.of(now, Words.of(route), incident.id(), now.toString());
    return new Page(
        id,
        route,
        now,
        incident,
        List.of(incident.id()),
        null,
        Map.of(),
        Hurt.by(List.of(incident)),
        FollowUp.NONE,
        incident.verdict().kind());
  }

  public boolean isFiring() {
    return resolution == null;
  }

  private Instant end() {
    return resolution == null ? Instant.MAX : resolution.time();
  }

  /** On-call was told to disregard any other page, so its incidents may page afresh. */
  public boolean stands() {
    return resolution == null || resolution.cause() == Cause.CLOSED || wasEndedByOperator();
  }

  public boolean wasEndedByOperator() {
    return resolution != null
        && (resolution.cause() == Cause.BY_HAND || resolution.cause() == Cause.REPAIRED);
  }

  /** The members that on-call has been told are over; any others joined it afterwards. */
  public List<String> resolvedMembers() {
    return resolution == null
        ? List.of()
        : members.subList(0, requireNonNullElse(resolution.memberCount(), members.size()));
  }

  public Page listing(Hurt latest) {
    return new Page(
        id, route, raised, incident, members, resolution, receipts, latest, followUp, raisedAs);
  }

  public Page followedUp(FollowUp latest) {
    return new Page(
        id, route, raised, incident, members, resolution, receipts, hurt, latest, raisedAs);
  }

  public Page about(Incident latest) {
    return new Page(
        id, route, raised, latest, members, resolution, receipts, hurt, followUp, raisedAs);
  }

  public Page joinedBy(Incident other) {
    List<String> all = Stream.concat(members.stream(), Stream.of(other.id())).toList();
    return new Page(
        id, route, raised, incident, all, resolution, receipts, hurt, followUp, raisedAs);
  }

  public Page resolved(Instant now, Cause cause, String reason) {
    Resolution end = new Resolution(now, cause, reason, members.size());
    return new Page(id, route, raised, incident, members, end, receipts, hurt, followUp, raisedAs);
  }

  public Page received(String receiver, Receipt receipt) {
    Map<String, Receipt> all = new HashMap<>(receipts);
    all.merge(receiver, receipt, (old, next) -> next.time().isBefore(old.time()) ? old : next);
    return new Page(
        id, route, raised, incident, members, resolution, all, hurt, followUp, raisedAs);
  }
}
