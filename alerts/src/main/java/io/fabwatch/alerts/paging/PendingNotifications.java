package io.fabwatch.alerts.paging;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.page.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one receiver is owed: the difference between the pages and what it has taken. So an outage
 * leaves at most two notifications for each page, and no queue that could overflow.
 */
public final class PendingNotifications {
  /** How a receiver treats what it is told. */
  public enum Audience {
    /** Forgets unless reminded, and passes on only what fires for a while, like Alertmanager. */
    FORGETFUL,
    ON_CALL,
    TICKETS
  }

  /** Alertmanager ignores an end that lies in its own future, so an end is repeated too. */
  private static final int REMINDERS_OF_AN_END = 5;

  private static final Duration FIRST_RETRY = Duration.ofSeconds(1);
  private static final Duration LONGEST_RETRY = Duration.ofSeconds(30);

  private record Refusal(Instant time, Duration pause) {}

  private final String receiver;
  private final Audience audience;
  private final PagingPolicy policy;
  private final Map<String, Page.Receipt> receipts = new HashMap<>();
  private final Map<String, Instant> lastTold = new HashMap<>();
  private final Map<String, Integer> failures = new HashMap<>();
  private final Map<String, Refusal> refusals = new HashMap<>();

  public PendingNotifications(String receiver, Audience audience, PagingPolicy policy) {
    this.receiver = receiver;
    this.audience = audience;
    this.policy = policy;
  }

  /** In the pages' order, but what has failed goes last, so that it cannot block the rest. */
  public List<Notification> due(List<Page> pages, Instant now) {
    Set<String> ids = pages.stream().map(Page::id).collect(Collectors.toSet());
    Stream.of(receipts, lastTold, failures, refusals).forEach(map -> map.keySet().retainAll(ids));
    return pages.stream()
        .filter(page -> (page.route() == Page.Route.TICKET) == (audience == Audience.TICKETS))
        .flatMap(page -> owed(page, now).map(status -> new Notification(status, page)).stream())
        .sorted(
            Comparator.comparingInt(
                notification -> failures.getOrDefault(notification.page().id(), 0)))
        .toList();
  }

  /** Notes that a notification needs no more sending, and returns the receipt to save. */
  public Page.Receipt settled(Notification notification, Instant now) {
    Page page = notification.page();
    Instant since =
        receipt(page)
            .filter(old -> old.firing() == notification.isFiring())
            .map(Page.Receipt::time)
            .orElse(now);
    Page.Receipt receipt =
        new Page.Receipt(
            notification.isFiring(),
            since,
            kind(page),
            page.hurt().jobs().size(),
            isAcknowledged(page));
    receipts.put(page.id(), receipt);
    lastTold.put(page.id(), now);
    failures.remove(page.id());
    refusals.remove(page.id());
    return receipt;
  }

  public void failed(Notification notification) {
    failures.merge(notification.page().id(), 1, Integer::sum);
  }

  /**
   * Notes an answer that blames the notification. Receivers give such answers for faults of their
   * own too, so it stays due, and returns how long it alone must wait.
   */
  public Duration refused(Notification notification, Instant now) {
    failed(notification);
    Refusal last = refusals.get(notification.page().id());
    Duration pause =
        last == null
            ? FIRST_RETRY
            : Collections.min(List.of(last.pause().multipliedBy(2), LONGEST_RETRY));
    refusals.put(notification.page().id(), new Refusal(now, pause));
    return pause;
  }

  /** The first of these notifications that is not waiting out a refusal. */
  public Optional<Notification> next(List<Notification> due, Instant now) {
    return due.stream()
        .filter(
            notification -> {
              Refusal last = refusals.get(notification.page().id());
              return last == null || !now.isBefore(last.time().plus(last.pause()));
            })
        .findFirst();
  }

  private Optional<Notification.Status> owed(Page page, Instant now) {
    Page.Receipt receipt = receipt(page).orElse(null);
    if (receipt == null) {
      return first(page, now);
    }
    boolean rested =
        !now.isBefore(lastTold.getOrDefault(page.id(), Instant.EPOCH).plus(policy.resend()));
    boolean remind = rested && audience == Audience.FORGETFUL;
    boolean hurtMore = rested && hasHurtMore(page, receipt);
    boolean taken = isAcknowledged(page) && !receipt.acknowledged();
    if (!receipt.firing()) {
      Instant last = receipt.time().plus(policy.resend().multipliedBy(REMINDERS_OF_AN_END));
      return when(
          taken || hurtMore || (remind && now.isBefore(last)), Notification.Status.RESOLVED);
    }
    if (!page.isFiring()) {
      boolean lingers =
          audience == Audience.FORGETFUL
              && page.stands()
              && now.isBefore(receipt.time().plus(policy.resend()));
      return when(!lingers, Notification.Status.RESOLVED);
    }
    if (taken) {
      return Optional.of(Notification.Status.ACKNOWLEDGED);
    }
    return receipt.verdict() != kind(page) || hurtMore
        ? Optional.of(Notification.Status.UPDATED)
        : when(remind, Notification.Status.FIRING);
  }

  /**
   * A real fault is announced even if it is over. A false alarm is only called off, in case an
   * attempt that seemed to fail got through.
   */
  private Optional<Notification.Status> first(Page page, Instant now) {
    if (audience == Audience.TICKETS) {
      return Optional.of(Notification.Status.TICKET);
    }
    Page.Resolution resolution = page.resolution();
    if (resolution == null) {
      return Optional.of(Notification.Status.FIRING);
    }
    Instant last = Collections.min(List.of(page.incident().end(), resolution.time()));
    return when(
        !last.plus(policy.maxAge()).isBefore(now),
        page.stands() ? Notification.Status.FIRING : Notification.Status.RESOLVED);
  }

  /** One user's array or retries grow a page too, but tell on-call nothing new. */
  private static boolean hasHurtMore(Page page, Page.Receipt receipt) {
    Integer told = receipt.hurtJobs();
    return PageDeduplication.blames(page.incident())
        && told != null
        && told < page.hurt().jobs().size();
  }

  private Optional<Page.Receipt> receipt(Page page) {
    return Optional.ofNullable(receipts.get(page.id()))
        .or(() -> Optional.ofNullable(page.receipts().get(receiver)));
  }

  private static boolean isAcknowledged(Page page) {
    return page.followUp().acknowledgement() != null;
  }

  private static Verdict.Kind kind(Page page) {
    return page.incident().verdict().kind();
  }

  private static Optional<Notification.Status> when(boolean owed, Notification.Status status) {
    return owed ? Optional.of(status) : Optional.empty();
  }
}
