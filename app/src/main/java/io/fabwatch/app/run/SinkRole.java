package io.fabwatch.app.run;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.config.RetentionConfig;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.schemas.topic.ConsumerLag;
import io.fabwatch.schemas.topic.DeadLetters;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.admin.Retention;
import io.fabwatch.sinkelastic.sink.Sink;
import io.fabwatch.streams.state.DeadLetterCounter;
import io.micrometer.core.instrument.Counter;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Stores the output topics and backfilled history in Elasticsearch, and drops what is too old. */
final class SinkRole {
  private static final Logger LOG = LoggerFactory.getLogger(SinkRole.class);
  private static final Duration SWEEP = Duration.ofHours(1);

  private final String instanceId;
  private final Duration gap;
  private final Map<Topic, Duration> lifetimes;

  SinkRole(Config config) {
    instanceId =
        new ServerConfig(config).streams().instanceId() + "-" + HttpConfig.of(config).port();
    gap = config.duration(ConfigKey.GAP);
    lifetimes = RetentionConfig.of(config);
  }

  void start(RoleContext shared) {
    shared.topics().ensure(EnumSet.allOf(Topic.class));
    shared.connection().prepare(Topic.DEAD_LETTERS);
    DeadLetters deadLetters = shared.lifecycle().own(new DeadLetters(shared.connection()));
    Counter refused = DeadLetterCounter.of(shared.meters(), "sink");
    Sink.Setup setup =
        new Sink.Setup(
            shared.connection(),
            instanceId,
            shared.elastic(),
            shared.indices(),
            gap,
            deadLetters.andThen(letter -> refused.increment()),
            shared.meters());
    Sink live = Sink.live(setup);
    shared.lifecycle().spawn("sink", live::run, thread -> live.stop());
    Sink backfill = Sink.backfill(setup, live);
    shared.lifecycle().spawn("backfill sink", backfill::run, thread -> backfill.stop());
    for (Sink sink : List.of(live, backfill)) {
      new ConsumerLag(sink::metrics).export("sink", sink.topics(), shared.meters());
    }
    Retention retention = new Retention(shared.elastic(), shared.indices(), lifetimes);
    shared.lifecycle().spawn("retention", () -> sweep(retention));
    shared
        .lifecycle()
        .spawn("loss indexer", new LossIndexer(shared.elastic(), shared.indices())::run);
  }

  private static void sweep(Retention retention) throws InterruptedException {
    while (true) {
      try {
        retention.sweep(Instant.now());
      } catch (IOException e) {
        LOG.warn("retention will be tried again in an hour: {}", e.getMessage());
      }
      Thread.sleep(SWEEP.toMillis());
    }
  }
}
