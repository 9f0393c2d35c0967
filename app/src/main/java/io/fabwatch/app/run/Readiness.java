package io.fabwatch.app.run;

import io.fabwatch.console.http.ReadinessCheck;
import io.fabwatch.core.text.Failures;
import io.fabwatch.sinkelastic.query.HeartbeatQueries;
import io.fabwatch.streams.state.StageLag;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether records flow end to end: the lines that were in Kafka when this process started, and all
 * but the latest since, must have passed every task of every stage, and a heartbeat that says so
 * must be searchable.
 */
public final class Readiness implements ReadinessCheck {
  private final Instant started;
  private final @Nullable HeartbeatQueries store;
  private final StageLag stages = new StageLag();
  private volatile boolean streamsReady;

  /** A process with no {@code store} runs only the topology, and can vouch only for that. */
  public Readiness(
      Instant started,
      boolean runsStreams,
      @Nullable HeartbeatQueries store,
      MeterRegistry meters) {
    this.started = started;
    this.store = store;
    streamsReady = !runsStreams;
    if (store != null) {
      Gauge.builder("fabwatch.heartbeat.age", () -> ageInSeconds(store))
          .baseUnit("seconds")
          .description("Age of the stalest heartbeat in Elasticsearch")
          .register(meters);
    }
  }

  /** Where this process's tasks tell how far they have come. */
  public StageLag stages() {
    return stages;
  }

  public void streamsRunning(boolean running) {
    streamsReady = running;
  }

  @Override
  public Optional<String> obstacle(Instant now) {
    if (!streamsReady) {
      return Optional.of("the stream processor is not running yet");
    }
    Optional<String> slowTask = stages.slowest().flatMap(task -> obstacle(task, now));
    if (slowTask.isPresent() || store == null) {
      return slowTask;
    }
    try {
      Instant beat = store.oldest().orElse(Instant.MIN);
      if (beat.isBefore(started)) {
        return Optional.of("no heartbeat has reached Elasticsearch since this process started");
      }
      return beat.plus(TOO_OLD).isBefore(now)
          ? Optional.of(
              "the last heartbeat in Elasticsearch is "
                  + Duration.between(beat, now).toSeconds()
                  + " s old")
          : Optional.empty();
    } catch (IOException e) {
      return Optional.of(Failures.describe(e));
    }
  }

  private Optional<String> obstacle(StageLag.Task task, Instant now) {
    String name = "task " + task.partition() + " of the " + task.stage() + " stage";
    if (task.readUpTo().isBefore(started)) {
      return Optional.of(name + " has not caught up with the logs since this process started");
    }
    return task.readUpTo().plus(TOO_OLD).isBefore(now)
        ? Optional.of(
            name
                + " is "
                + Duration.between(task.readUpTo(), now).toSeconds()
                + " s behind the logs")
        : Optional.empty();
  }

  private static double ageInSeconds(HeartbeatQueries store) {
    try {
      return store
          .oldest()
          .map(beat -> Duration.between(beat, Instant.now()).toMillis() / 1000.0)
          .orElse(Double.NaN);
    } catch (IOException e) {
      return Double.NaN;
    }
  }
}
