package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.alerts.paging.PagingPolicy;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Failures;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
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
 * Runs the pager while this process holds the seat: read, decide, save, and only then let the
 * couriers see the result. A crash can thus repeat a message under the same id, but never lose one.
 */
public final class Dispatcher {
  private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
  private static final Duration STEP = Duration.ofMillis(250);
  private static final Duration RETRY = Duration.ofSeconds(5);

  private final KafkaConnection connection;
  private final PagingPolicy policy;
  private final List<Endpoint> endpoints;
  private final CountDownLatch stopped = new CountDownLatch(1);

  /** Not yet saved. They outlive a turn that Kafka cut short. */
  private final Queue<Courier.Acknowledgement> acknowledgements = new ConcurrentLinkedQueue<>();

  private volatile List<Page> saved = List.of();
  private volatile boolean deciding;

  public Dispatcher(KafkaConnection connection, AlertSettings settings, MeterRegistry meters) {
    this.connection = connection;
    policy = settings.policy();
    endpoints =
        settings.receivers().stream().map(each -> new Endpoint(each, settings, meters)).toList();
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
    try (Seat seat = new Seat(connection)) {
      while (isRunning()) {
        try {
          if (seat.take(STEP)) {
            serve(seat);
          }
        } catch (KafkaException | RegistryException e) {
          waitOut(e);
        }
      }
    }
  }

  public void stop() {
    stopped.countDown();
  }

  private boolean isRunning() {
    return stopped.getCount() > 0;
  }

  private void serve(Seat seat) throws InterruptedException {
    try (PageStore store = new PageStore(connection)) {
      Pager pager = new Pager(policy, store.load());
      List<Courier> couriers = new ArrayList<>();

      try (Inputs inputs = new Inputs(connection, pager)) {
        while (isRunning() && seat.keep(STEP)) {
          deciding = catchUp(inputs, seat);
          if (deciding) {
            save(pager, store, () -> pager.tick(Instant.now().truncatedTo(ChronoUnit.MILLIS)));
            saved = pager.pages();
            staff(couriers);
          }
        }
      } finally {
        deciding = false;
        Courier.dismiss(couriers);
        saved = List.of();
      }
      save(pager, store, pager::takeChanges);
    }
  }

  /** While Kafka is away nothing is decided, but the couriers go on with what was. */
  private boolean catchUp(Inputs inputs, Seat seat) throws InterruptedException {
    try {
      return inputs.catchUp(() -> isRunning() && seat.keep(Duration.ZERO));
    } catch (RetriableException | RegistryException e) {
      waitOut(e);
      return false;
    }
  }

  private void save(Pager pager, PageStore store, Supplier<Pager.Changes> changes) {
    List<Courier.Acknowledgement> taken = List.copyOf(acknowledgements);
    taken.forEach(each -> pager.acknowledge(each.page(), each.receiver(), each.receipt()));
    store.save(changes.get());
    taken.forEach(acknowledgements::remove);
  }

  private void staff(List<Courier> couriers) {
    if (couriers.isEmpty()) {
      LOG.info("delivering alerts to {}", endpoints.stream().map(each -> each.receiver).toList());
      endpoints.forEach(
          each -> couriers.add(new Courier(each, policy, () -> saved, acknowledgements::add)));
      couriers.forEach(Courier::start);
    } else if (!couriers.stream().allMatch(Courier::isAlive)) {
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
