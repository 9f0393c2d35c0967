package io.fabwatch.ingest.publish;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.OverwrittenSerials;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.SerialChanges;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.text.Failures;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows the repairs and the inventory. It records the serial numbers that an import overwrites,
 * and puts every repair into the logs, where it ends its part's open fault. Both are harmless to
 * repeat, so every instance may do it, and a restart needs no state.
 */
public final class RepairRelay {
  private static final Logger LOG = LoggerFactory.getLogger(RepairRelay.class);
  private static final Duration STEP = Duration.ofSeconds(1);
  private static final Duration RETRY = Duration.ofSeconds(10);

  /** No fault that began before an older repair is still open. */
  private static final Duration OLDEST = Duration.ofDays(30);

  private final KafkaConnection connection;
  private final String defaultCluster;
  private final CountDownLatch stopped = new CountDownLatch(1);
  private final Map<String, Repair> recorded = new HashMap<>();
  private final Map<String, Nic> withSerials = new HashMap<>();
  private final OverwrittenSerials overwritten = new OverwrittenSerials();
  private final Set<String> relayed = new HashSet<>();
  private boolean changed;

  public RepairRelay(KafkaConnection connection, String defaultCluster) {
    this.connection = connection;
    this.defaultCluster = defaultCluster;
  }

  /** Runs until {@link #stop}. */
  public void run() throws InterruptedException {
    try (TopicReader reader = new TopicReader(connection, Topic.INVENTORY, Topic.REPAIRS)) {
      Duration pause;
      do {
        try {
          if (reader.catchUp(this::take, () -> stopped.getCount() > 0) && changed) {
            publish(Instant.now());
            changed = false;
          }
          pause = STEP;
        } catch (KafkaException | RegistryException e) {
          LOG.warn("repairs end no fault for now: {}", Failures.describe(e));
          pause = RETRY;
        }
      } while (!stopped.await(pause.toMillis(), TimeUnit.MILLISECONDS));
    }
  }

  public void stop() {
    stopped.countDown();
  }

  private void take(TopicReader.Entry entry) {
    if (entry.value() instanceof Repair repair) {
      recorded.putIfAbsent(repair.id(), repair);
      changed = true;
    } else if (entry.value() instanceof Nic row && !SerialChanges.serials(row).isEmpty()) {
      withSerials.put(entry.key(), row);
      overwritten.add(row, entry.time());
      changed = true;
    } else if (entry.topic() == Topic.INVENTORY) {
      withSerials.remove(entry.key());
    }
  }

  private void publish(Instant now) {
    List<Repair> unrecorded =
        overwritten.repairs().stream()
            .filter(repair -> !recorded.containsKey(repair.id()))
            .toList();
    List<Repair> unrelayed =
        Stream.concat(recorded.values().stream(), SerialChanges.in(withSerials.values()).stream())
            .filter(
                repair ->
                    !relayed.contains(repair.id()) && repair.time().isAfter(now.minus(OLDEST)))
            .toList();
    if (unrecorded.isEmpty() && unrelayed.isEmpty()) {
      return;
    }
    try (Publisher publisher = new Publisher(connection)) {
      unrecorded.forEach(publisher::repair);
      for (Repair repair : unrelayed) {
        String cluster = requireNonNullElse(repair.cluster(), defaultCluster);
        publisher.line(PortEvent.repairLine(cluster, repair.component(), repair.time()));
      }
      publisher.flush();
    }
    unrelayed.forEach(repair -> relayed.add(repair.id()));
  }
}
