package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.alerts.paging.PagingPolicy;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Failures;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs the pager while this process is the leader: read, decide, save, and only then let the
 * senders see the result. A crash can thus repeat a message under the same id, but never lose one.
 */
public final class AlertDispatcher {
  private static final Logger LOG = LoggerFactory.getLogger(AlertDispatcher.class);
  private static final Duration STEP = Duration.ofMillis(250);
  private static final Duration RETRY = Duration.ofSeconds(5);

  private final KafkaConnection connection;
  private final PagingPolicy policy;
  private final boolean draining;
  private final List<ReceiverClient> endpoints;
  private final CountDownLatch stopped = new CountDownLatch(1);

  /** Not yet saved. They outlive a term as leader that Kafka cut short. */
  private final Queue<NotificationSender.Delivery> deliveries = new ConcurrentLinkedQueue<>();

  private volatile List<Page> saved = List.of();
  private volatile boolean deciding;

  /** With {@code draining}, it also pages when draining stops at its budget. */
  public AlertDispatcher(
      KafkaConnection connection, AlertSettings settings, boolean draining, MeterRegistry meters) {
    this.connection = connection;
    policy = settings.policy();
    this.draining = draining;
    endpoints =
        settings.receivers().stream()
            .map(each -> new ReceiverClient(each, settings, meters))
            .toList();
    Gauge.builder("fabwatch.alerts.active", () -> deciding ? 1 : 0)
        .description("1 in the process that decides and delivers")
        .register(meters);
    Gauge.builder("fabwatch.alerts.firing", () -> saved.stream().filter(Page::isFiring).count())
        .register(meters);
  }

  /** The consumer group, and the transactional id. */
  public static String name(KafkaConnection connection) {
    return connection.prefix() + ".alerts";
  }

  /** Runs until {@link #stop}. */
  public void run() throws InterruptedException {
    try (LeaderElection election = new LeaderElection(connection, Topic.PAGES, name(connection))) {
      while (isRunning()) {
        try {
          if (election.take(STEP)) {
            serve(election);
          }
        } catch (KafkaException | RegistryException e) {
          waitOut(e);
        }
      }
    }
  }

  /** Empty unless this is the process that decides and delivers. */
  public Optional<DeliveryStatus> status(Instant now) {
    return deciding
        ? Optional.of(
            new DeliveryStatus(now, endpoints.stream().map(ReceiverClient::status).toList()))
        : Optional.empty();
  }

  public void stop() {
    stopped.countDown();
  }

  private boolean isRunning() {
    return stopped.getCount() > 0;
  }

  private void serve(LeaderElection election) throws InterruptedException {
    try (PageStore store = new PageStore(connection)) {
      Pager pager = new Pager(policy, store.load());
      List<NotificationSender> senders = new ArrayList<>();

      try (PagerInputs inputs = new PagerInputs(connection, pager, draining)) {
        while (isRunning() && election.keep(STEP)) {
          deciding = catchUp(inputs, election);
          if (deciding) {
            save(pager, store, () -> pager.tick(Instant.now().truncatedTo(ChronoUnit.MILLIS)));
            saved = pager.pages();
            staff(senders);
          }
        }
      } finally {
        deciding = false;
        NotificationSender.stopAll(senders);
        saved = List.of();
      }
      save(pager, store, pager::takeChanges);
    }
  }

  /** While Kafka is away nothing is decided, but the senders go on with what was. */
  private boolean catchUp(PagerInputs inputs, LeaderElection election) throws InterruptedException {
    try {
      return inputs.catchUp(() -> isRunning() && election.keep(Duration.ZERO));
    } catch (RetriableException | RegistryException e) {
      waitOut(e);
      return false;
    }
  }

  private void save(Pager pager, PageStore store, Supplier<Pager.Changes> changes) {
    List<NotificationSender.Delivery> taken = List.copyOf(deliveries);
    taken.forEach(each -> pager.received(each.page(), each.receiver(), each.receipt()));
    store.save(changes.get());
    taken.forEach(deliveries::remove);
  }

  private void staff(List<NotificationSender> senders) {
    if (senders.isEmpty()) {
      LOG.info("delivering alerts to {}", endpoints.stream().map(each -> each.receiver).toList());
      endpoints.forEach(
          each -> senders.add(new NotificationSender(each, policy, () -> saved, deliveries::add)));
      senders.forEach(NotificationSender::start);
    } else if (!senders.stream().allMatch(NotificationSender::isAlive)) {
      throw new IllegalStateException("delivery to a receiver has failed for good");
    }
  }

  private void waitOut(RuntimeException failure) throws InterruptedException {
    deciding = false;
    LOG.warn("no alerts are decided for now: {}", Failures.describe(failure));
    if (!stopped.await(RETRY.toMillis(), TimeUnit.MILLISECONDS)) {
      LOG.debug("trying again");
    }
  }
}
