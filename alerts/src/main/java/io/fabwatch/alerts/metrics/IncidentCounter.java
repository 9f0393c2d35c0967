package io.fabwatch.alerts.metrics;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Failures;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the gauges up with the incidents topic. It needs no leader: every process counts alike. */
public final class IncidentCounter {
  private static final Logger LOG = LoggerFactory.getLogger(IncidentCounter.class);
  private static final Duration PAUSE = Duration.ofSeconds(5);

  private final KafkaConnection connection;
  private final IncidentGauges gauges;
  private final CountDownLatch stopped = new CountDownLatch(1);

  public IncidentCounter(KafkaConnection connection, IncidentGauges gauges) {
    this.connection = connection;
    this.gauges = gauges;
  }

  /** Runs until {@link #stop}. */
  public void run() throws InterruptedException {
    try (TopicReader reader = new TopicReader(connection, Topic.INCIDENTS)) {
      do {
        try {
          if (reader.catchUp(this::take, () -> stopped.getCount() > 0)) {
            gauges.publish(Instant.now());
          }
        } catch (KafkaException | RegistryException e) {
          LOG.warn("incidents are not counted for now: {}", Failures.describe(e));
        }
      } while (!stopped.await(PAUSE.toMillis(), TimeUnit.MILLISECONDS));
    }
  }

  public void stop() {
    stopped.countDown();
  }

  private void take(TopicReader.Entry entry) {
    gauges.revise(entry.key(), (Incident) entry.value(), Instant.now());
  }
}
