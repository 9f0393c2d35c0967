package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Notification;
import io.fabwatch.alerts.paging.PagingPolicy;
import io.fabwatch.alerts.paging.PendingNotifications;
import io.fabwatch.core.page.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends one receiver's pending notifications on a thread of its own, so that no receiver waits for
 * another.
 */
public final class NotificationSender {
  private static final Logger LOG = LoggerFactory.getLogger(NotificationSender.class);
  private static final Duration IDLE = Duration.ofMillis(200);
  private static final Duration FIRST_BACKOFF = Duration.ofSeconds(1);
  private static final Duration LONGEST_BACKOFF = Duration.ofSeconds(30);

  /** A receipt on its way to the pages topic. */
  public record Delivery(String page, String receiver, Page.Receipt receipt) {}

  private final ReceiverClient client;
  private final String name;
  private final PendingNotifications pending;
  private final Supplier<List<Page>> pages;
  private final Consumer<Delivery> deliveries;
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final Thread thread;
  private Duration backoff = FIRST_BACKOFF;

  public NotificationSender(
      ReceiverClient client,
      PagingPolicy policy,
      Supplier<List<Page>> pages,
      Consumer<Delivery> deliveries) {
    this.client = client;
    this.pages = pages;
    this.deliveries = deliveries;
    name = client.receiver.name();
    pending = new PendingNotifications(name, client.receiver.kind().audience, policy);
    thread = new Thread(this::run, "alerts to " + name);
    thread.setDaemon(true);
  }

  public void start() {
    thread.start();
  }

  boolean isAlive() {
    return thread.isAlive();
  }

  /** Lets the requests under way finish, since a receipt that is missed means a second page. */
  public static void stopAll(List<NotificationSender> senders) throws InterruptedException {
    senders.forEach(sender -> sender.stopping.countDown());
    Instant deadline = Instant.now().plusSeconds(2);
    for (NotificationSender sender : senders) {
      sender.thread.join(Math.max(1, Duration.between(Instant.now(), deadline).toMillis()));
      sender.thread.interrupt();
    }
  }

  private void run() {
    try {
      Instant restsUntil = Instant.EPOCH;
      Duration pause = Duration.ZERO;
      while (!stopping.await(pause.toMillis(), TimeUnit.MILLISECONDS)) {
        List<Notification> due = pending.due(pages.get(), Instant.now());
        client.setPending(due.size());
        Optional<Notification> next = pending.next(due, Instant.now());
        if (next.isEmpty() || Instant.now().isBefore(restsUntil)) {
          pause = IDLE;
        } else {
          Duration rest = deliver(next.get());
          restsUntil = Instant.now().plus(rest);
          pause = Duration.ZERO;
        }
      }
    } catch (InterruptedException e) {
      LOG.debug("{} was still being told when delivery stopped", name);
    } finally {
      client.setPending(0);
    }
  }

  /** Returns how long to leave the receiver alone. */
  private Duration deliver(Notification notification) throws InterruptedException {
    ReceiverClient.Answer answer = client.post(notification);
    String page = notification.page().id();
    if (answer.outcome() == ReceiverClient.Outcome.FAILED) {
      pending.failed(notification);
      Duration pause = Collections.max(List.of(backoff, answer.retryAfter()));
      backoff = Collections.min(List.of(backoff.multipliedBy(2), LONGEST_BACKOFF));
      LOG.warn(
          "{} did not take {}: {}; retrying in {} s",
          name,
          page,
          answer.detail(),
          pause.toSeconds());
      return pause;
    }
    backoff = FIRST_BACKOFF;
    if (answer.outcome() == ReceiverClient.Outcome.REFUSED) {
      Duration pause = pending.refused(notification, Instant.now());
      LOG.warn(
          "{} refused {}: {}; retrying that message in {} s",
          name,
          page,
          answer.detail(),
          pause.toSeconds());
      return Duration.ZERO;
    }
    deliveries.accept(new Delivery(page, name, pending.settled(notification, Instant.now())));
    return Duration.ZERO;
  }
}
